"""The colors and emblems of a deck's faces. They come from the sources, so every language has the same."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rulepress.icons.drawing import parse_icon
from rulepress.icons.tones import INK, WHITE
from rulepress.model import markup
from rulepress.model.components import Card
from rulepress.model.content import Fields, Tree, Value, text_of
from rulepress.model.keys import NO_KEY, Key
from rulepress.model.names import slug
from rulepress.model.problems import Place, ProblemError, suggestion
from rulepress.model.theme import Theme, mix
from rulepress.read.colors import color_word, parse_color
from rulepress.read.components.common import GameContext
from rulepress.read.icons import add_icon
from rulepress.read.labeled_fields import LabeledField
from rulepress.read.settings import Settings
from rulepress.read.shapes import ICON
from rulepress.read.symbols import distinct, distinct_icons, symbol_for

# What follows one of these is a subtype, as in “Creature — Dragon”.
_SUBTYPE = re.compile(r"\s+[-–/]\s+|[—:,(·•]")
_PLAIN_FRONT = "blue"
_SUITS = {"♥": "hearts", "♦": "diamonds", "♣": "clubs", "♠": "spades"}


class Marking(NamedTuple):
    """What tells a type from the others: a color as #rrggbb, and a picture's name. Either may be empty."""

    color: str
    picture: str


class LookChooser:
    """A chooser of the colors and pictures that a design shows beside a deck's content."""

    def __init__(self, context: GameContext, theme: Theme, place: Place) -> None:
        self._context = context
        self._theme = theme
        self._place = place

    def _stated(self, settings: Settings, key: Key) -> Marking:
        """The `color` and `icon` among some settings."""
        node = settings.node("icon")
        icon = self._context.records.read(node, ICON, key / "icon") if node else ""
        return Marking(settings.get("color", self._color, ""), _picture_name(icon))

    def badge(self, stat: LabeledField, deck: Key, position: int) -> Fields:
        """A stat's color, and its icon if its name calls for one."""
        name, label = stat.name, stat.label.text if isinstance(stat.label, Value) else ""
        stated = self._stated(stat.settings, deck / "stats" / name)
        symbol = max(symbol_for(name), symbol_for(label), key=lambda symbol: bool(symbol.icon))
        spare = list(self._theme.colors.values())
        color = stated.color or self._theme.colors.get(symbol.color) or spare[-1 - position % len(spare)]
        picture = stated.picture or self._term_icon(name) or self._library(symbol.icon)
        return {"color": self._theme.shades(color), "icon": self._value(picture)}

    def icon(self, name: str) -> Tree:
        """One of our own family, for a template."""
        return self._value(self._library(name))

    def plain_look(self, deck: Fields) -> Fields:
        """The look of a simple back, which must tell nothing about its card."""
        color = text_of(deck, "color") or self._theme.palette["accent"]
        return self._look(color, _picture_name(deck.get("icon", "")), "")

    def face_looks(
        self, deck_key: Key, deck: Fields, cards: Iterable[Card], types: Settings
    ) -> dict[Key, Fields]:
        faces = {key: face for card in cards for key, face in card.faces.items()}
        markings = self._markings(deck_key, list(faces.values()), types)
        # Not the color of the backs, so that a bare front is not taken for one.
        plain = Marking(text_of(deck, "color") or self._theme.colors[_PLAIN_FRONT], "")
        chosen: dict[Key, Marking] = {}
        looks: dict[Key, Fields] = {}
        for key, face in faces.items():
            typed = markings.get(_kind_name(_kind(face)), Marking("", ""))
            # A second face keeps what it does not change of its front.
            front = chosen.get(key.parent, plain)
            color, emblem = chosen[key] = Marking(
                text_of(face, "color") or typed.color or front.color,
                _picture_name(face.get("icon", "")) or typed.picture or front.picture,
            )
            emblem = emblem or _picture_name(deck.get("icon", ""))
            emblem = emblem or self._library(symbol_for(text_of(face, "title")).icon)
            looks[key] = self._look(color, emblem, typed.picture)
            for half, rows in _rows_by_half(face).items():
                looks[key][half] = [self._row_look(row, markings, color) for row in rows]
        return looks

    def _look(self, color: str, emblem: str, symbol: str) -> Fields:
        is_file = bool(emblem) and self._context.pictures.found[emblem].data is None
        return {
            "color": self._theme.shades(color),
            "emblem": self._value(self._colored(emblem, mix(color, WHITE, 0.18))),
            "emblem-is-file": "yes" if is_file else "",
            "symbol": self._value(self._colored(symbol, self._theme.palette["tint"])),
            "dark-symbol": self._value(self._colored(symbol, color)),
        }

    def _row_look(self, row: Fields, markings: dict[str, Marking], card_color: str) -> Fields:
        action = row.get("action", "")
        color = text_of(row, "color") or markings.get(_kind_name(action), Marking(card_color, "")).color
        picture = (
            _picture_name(row.get("icon", "")) or markings.get(_kind_name(action), Marking("", "")).picture
        )
        return {"color": self._theme.shades(color), "icon": self._value(self._colored(picture, color))}

    def _markings(self, deck: Key, faces: list[Fields], types: Settings) -> dict[str, Marking]:
        """By the name of each type, suit and action. Only types and suits are given a symbol unasked."""
        kinds = _by_name(map(_kind, faces))
        actions = _by_name(row.get("action", "") for face in faces for row in _all_rows(face))
        stated = dict(self._stated_types(deck, types, [*kinds, *actions]))
        found = {}
        for group in (actions, kinds):
            own = {name: self._own_marking(name, value, stated) for name, value in group.items()}
            wishes = {name: symbol_for(name) for name in group}
            colors = self._theme.colors
            spare = [*colors.values()]
            # Past the theme's own colors, darker ones follow.
            spare += [mix(color, INK, 0.45) for color in spare] if len(group) > len(spare) else []
            given_colors = distinct(
                {name: colors.get(wishes[name].color, "") for name in group if not own[name].color},
                spare,
                (marking.color for marking in own.values()),
            )
            given_icons = distinct_icons(
                {name: wishes[name].icon for name in group if not own[name].picture and group is kinds},
                (marking.picture.removeprefix("icon:") for marking in own.values()),
            )
            for name, (color, picture) in own.items():
                picture = picture or self._library(given_icons.get(name, ""))
                found[name] = Marking(color or given_colors[name], picture)
        return found

    def _own_marking(self, name: str, value: Value, stated: dict[str, Marking]) -> Marking:
        """What `types` says, else the color that it names, and the icon of the term that it starts with."""
        color, picture = stated.get(name, Marking("", ""))
        first = next(iter(markup.tokens(value.text)), markup.Token())
        term = first.term if (not first.figure and not first.icon_only) or value.kind == "choice" else ""
        word = color_word(name)
        return Marking(color or (word and self._color(word)), picture or self._term_icon(term or name))

    def _stated_types(self, deck: Key, types: Settings, used: list[str]) -> Iterator[tuple[str, Marking]]:
        for typed, node in types.nodes.items():
            name = _name(typed)
            if name not in used:
                message = f"no card has the type “{typed}”. {suggestion(name, used)}".strip()
                self._context.records.warn(node.key_place or node.place, message, deck)
            if isinstance(node.value, str):
                yield name, Marking(types.get(typed, self._color, ""), "")
            else:
                yield name, self._stated(types.section(typed, ("color", "icon")), deck / "types" / name)

    def _color(self, text: str) -> str:
        """A plain color word gives the theme's shade of that color. Raises ValueError."""
        return self._theme.colors.get(color_word(text) or text) or parse_color(text)

    def _term_icon(self, term: str) -> str:
        found = self._context.records.values.terms.get(term)
        return found.icon if found and found.icon in self._context.pictures.found else ""

    def _library(self, name: str) -> str:
        return name and add_icon(self._context.pictures, name, self._place)

    def _colored(self, picture: str, color: str) -> str:
        """An icon that is drawn in plain ink takes the color, with an outline like that of our own family."""
        data = self._context.pictures.found[picture].data if picture else None
        if data and picture.startswith("icon:") and _is_plain_ink(data):
            with suppress(ProblemError):
                return add_icon(
                    self._context.pictures, picture.removeprefix("icon:"), self._place, color=color
                )
        return picture

    def _value(self, picture: str) -> Tree:
        return picture and Value("image", picture, NO_KEY, self._place)


@lru_cache(maxsize=256)
def _is_plain_ink(icon: bytes) -> bool:
    return parse_icon(icon).get("color") == INK


def _picture_name(tree: Tree) -> str:
    """Nothing for a missing picture, or for a field that the deck has declared as something else."""
    return tree.text if isinstance(tree, Value) and tree.kind == "image" and not tree.is_missing else ""


def _kind(face: Fields) -> Tree:
    return face.get("suit") or face.get("type", "")


def _kind_name(kind: Tree) -> str:
    if not isinstance(kind, Value):
        return ""
    if kind.kind not in ("text", "choice"):
        return _name(kind.text)
    # Figures do not count, so that “Advance {2}” and “Advance {3}” are one action.
    return _name(markup.map_tokens(kind.text, lambda token: token.term))


def _name(text: str) -> str:
    text = text.strip().rstrip("\ufe0f")
    return _SUITS.get(text) or slug(_SUBTYPE.split(text)[0]) or text


def _by_name(kinds: Iterable[Tree]) -> dict[str, Value]:
    return {name: kind for kind in kinds if isinstance(kind, Value) and (name := _kind_name(kind))}


def _rows_by_half(face: Fields) -> dict[str, list[Fields]]:
    second = face.get("second")
    halves = {
        "rows": face.get("rows"),
        "second-rows": second.get("rows") if isinstance(second, dict) else None,
    }
    return {
        name: [row for row in rows if isinstance(row, dict)]
        for name, rows in halves.items()
        if isinstance(rows, list)
    }


def _all_rows(face: Fields) -> list[Fields]:
    return [row for rows in _rows_by_half(face).values() for row in rows]

"""Choose the colors and emblems of a deck's faces.

They come from the sources, so all languages share them.
"""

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
    """The color, as #rrggbb, and the picture's name that identify a type. Either may be empty."""

    color: str
    picture: str


class LookChooser:
    """The colors and pictures that a design adds to one deck's content, chosen from its theme."""

    def __init__(self, context: GameContext, theme: Theme, place: Place) -> None:
        self._context = context
        self._theme = theme
        self._place = place

    def _read_marking(self, settings: Settings, key: Key) -> Marking:
        """Read the `color` and `icon` among some settings."""
        node = settings.node("icon")
        icon = self._context.records.read(node, ICON, key / "icon") if node else ""
        return Marking(settings.get("color", self._color, ""), _picture_name(icon))

    def badge(self, stat: LabeledField, deck: Key, position: int) -> Fields:
        """Return a stat's color, and its icon if its name calls for one."""
        name, label = stat.name, stat.label.text if isinstance(stat.label, Value) else ""
        declared = self._read_marking(stat.settings, deck / "stats" / name)
        symbol = max(symbol_for(name), symbol_for(label), key=lambda symbol: bool(symbol.icon))
        spare = list(self._theme.colors.values())
        color = declared.color or self._theme.colors.get(symbol.color) or spare[-1 - position % len(spare)]
        picture = declared.picture or self._term_icon(name) or self._library_icon(symbol.icon)
        return {"color": self._theme.shades(color), "icon": self._value(picture)}

    def icon(self, name: str) -> Tree:
        """Return one of the built-in icons, as a value for a template."""
        return self._value(self._library_icon(name))

    def plain_look(self, deck: Fields) -> Fields:
        """Return the look of a simple back, which must tell nothing about its card."""
        color = text_of(deck, "color") or self._theme.palette["accent"]
        return self._look(color, _picture_name(deck.get("icon", "")), "")

    def face_looks(
        self, deck_key: Key, deck: Fields, cards: Iterable[Card], types: Settings
    ) -> dict[Key, Fields]:
        """Return the color, emblem and type symbol of each face, by key."""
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
            emblem = emblem or self._library_icon(symbol_for(text_of(face, "title")).icon)
            looks[key] = self._look(color, emblem, typed.picture)
            for half, rows in _rows_by_half(face).items():
                looks[key][half] = [self._row_look(row, markings, color) for row in rows]
        return looks

    def _look(self, color: str, emblem: str, symbol: str) -> Fields:
        is_file = bool(emblem) and self._context.pictures.found[emblem].data is None
        return {
            "color": self._theme.shades(color),
            "emblem": self._value(self._tinted(emblem, mix(color, WHITE, 0.18))),
            "emblem-is-file": "yes" if is_file else "",
            "symbol": self._value(self._tinted(symbol, self._theme.palette["tint"])),
            "dark-symbol": self._value(self._tinted(symbol, color)),
        }

    def _row_look(self, row: Fields, markings: dict[str, Marking], card_color: str) -> Fields:
        action = row.get("action", "")
        color = text_of(row, "color") or markings.get(_kind_name(action), Marking(card_color, "")).color
        picture = (
            _picture_name(row.get("icon", "")) or markings.get(_kind_name(action), Marking("", "")).picture
        )
        return {"color": self._theme.shades(color), "icon": self._value(self._tinted(picture, color))}

    def _markings(self, deck: Key, faces: list[Fields], types: Settings) -> dict[str, Marking]:
        """Return the marking of each type, suit and action, by name. Actions get no symbol automatically."""
        kinds = _by_name(map(_kind, faces))
        actions = _by_name(row.get("action", "") for face in faces for row in _all_rows(face))
        declared = dict(self._declared_types(deck, types, [*kinds, *actions]))
        found = {}
        for group in (actions, kinds):
            own = {name: self._own_marking(name, value, declared) for name, value in group.items()}
            preferred = {name: symbol_for(name) for name in group}
            colors = self._theme.colors
            spare = [*colors.values()]
            # Past the theme's own colors, darker ones follow.
            spare += [mix(color, INK, 0.45) for color in spare] if len(group) > len(spare) else []
            given_colors = distinct(
                {name: colors.get(preferred[name].color, "") for name in group if not own[name].color},
                spare,
                (marking.color for marking in own.values()),
            )
            given_icons = distinct_icons(
                {name: preferred[name].icon for name in group if not own[name].picture and group is kinds},
                (marking.picture.removeprefix("icon:") for marking in own.values()),
            )
            for name, (color, picture) in own.items():
                picture = picture or self._library_icon(given_icons.get(name, ""))
                found[name] = Marking(color or given_colors[name], picture)
        return found

    def _own_marking(self, name: str, value: Value, declared: dict[str, Marking]) -> Marking:
        """Return the marking that the author gave a type.

        That is what `types` says, else the color that its name is and the icon of the term that it starts
        with.
        """
        color, picture = declared.get(name, Marking("", ""))
        first = next(iter(markup.tokens(value.text)), markup.Token())
        term = first.term if (not first.figure and not first.icon_only) or value.kind == "choice" else ""
        word = color_word(name)
        return Marking(color or (word and self._color(word)), picture or self._term_icon(term or name))

    def _declared_types(self, deck: Key, types: Settings, used: list[str]) -> Iterator[tuple[str, Marking]]:
        """Yield the markings under `types`, and warn of a type that no card has."""
        for typed, node in types.nodes.items():
            name = _normalized(typed)
            if name not in used:
                message = f"no card has the type “{typed}”. {suggestion(name, used)}".strip()
                self._context.records.warn(node.key_place or node.place, message, deck)
            if isinstance(node.value, str):
                yield name, Marking(types.get(typed, self._color, ""), "")
            else:
                yield name, self._read_marking(types.section(typed, ("color", "icon")), deck / "types" / name)

    def _color(self, text: str) -> str:
        """Parse a color. A plain color word gives the theme's shade of it. Raises ValueError."""
        return self._theme.colors.get(color_word(text) or text) or parse_color(text)

    def _term_icon(self, term: str) -> str:
        found = self._context.records.values.terms.get(term)
        return found.icon if found and found.icon in self._context.pictures.found else ""

    def _library_icon(self, name: str) -> str:
        """Add the library icon `name` to the game's pictures, and return its name there."""
        return name and add_icon(self._context.pictures, name, self._place)

    def _tinted(self, picture: str, color: str) -> str:
        """Tint an icon that is drawn in plain ink, and outline it like a built-in one. Others stay as is."""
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
    """Return a picture's name, or "" if it is missing or the deck declared the field as another kind."""
    return tree.text if isinstance(tree, Value) and tree.kind == "image" and not tree.is_missing else ""


def _kind(face: Fields) -> Tree:
    return face.get("suit") or face.get("type", "")


def _kind_name(kind: Tree) -> str:
    if not isinstance(kind, Value):
        return ""
    if kind.kind not in ("text", "choice"):
        return _normalized(kind.text)
    # Figures do not count, so that “Advance {2}” and “Advance {3}” are one action.
    return _normalized(markup.map_tokens(kind.text, lambda token: token.term))


def _normalized(text: str) -> str:
    """Normalize a type or a suit for comparison. A subtype is dropped."""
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

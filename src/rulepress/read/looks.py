"""Choose the colors and emblems of a deck's faces.

They come from the sources, so all languages share them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rulepress.icons.drawing import parse_icon
from rulepress.icons.tones import INK, WHITE
from rulepress.model import markup
from rulepress.model.components import Card, alike_backs
from rulepress.model.content import Fields, Tree, Value, references_in, text_of, values_in
from rulepress.model.keys import NO_KEY, Key
from rulepress.model.markings import RecordedMarking, ReleasedTypes
from rulepress.model.names import slug
from rulepress.model.problems import Place, ProblemError, suggestion
from rulepress.model.theme import Theme, mix
from rulepress.read.colors import color_word, parse_color
from rulepress.read.components.common import GameContext
from rulepress.read.icons import add_icon
from rulepress.read.labeled_fields import LabeledField
from rulepress.read.settings import Settings
from rulepress.read.shapes import ICON
from rulepress.read.symbols import distinct, distinct_icons, may_be_given, symbol_for

# What follows one of these is a subtype, as in “Creature — Dragon”.
_SUBTYPE = re.compile(r"\s+[-–/]\s+|[—:,(·•]")
_PLAIN_FRONT = "blue"
_TYPES, _STATS = Key(("types",)), Key(("stats",))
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
        self._spellings: dict[Key, str] = {}
        # The colors that are given out, by name. Past the theme's own, darker ones follow.
        self._colors = theme.colors | {
            f"dark-{name}": mix(it, INK, 0.45) for name, it in theme.colors.items()
        }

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
        # A stat's own color follows its position, and a new stat changes every card anyway.
        self._spellings[_STATS / name] = self._spelled(Marking(declared.color, picture))
        return {"color": self._theme.shades(self._theme.printed(color)), "icon": self._value(picture)}

    def icon(self, name: str) -> Tree:
        """Return one of the built-in icons, as a value for a template."""
        return self._value(self._library_icon(name))

    def plain_look(self, deck: Fields) -> Fields:
        """Return the look of a simple back, which must tell nothing about its card."""
        color = self._theme.printed(text_of(deck, "color") or self._theme.palette["accent"])
        return self._look(color, _picture_name(deck.get("icon", "")), "")

    def face_looks(
        self, deck_key: Key, deck: Fields, cards: Sequence[Card], types: Settings
    ) -> dict[Key, Fields]:
        """Return the color, emblem and type symbol of each face, by key."""
        faces = {key: face for card in cards for key, face in card.faces.items()}
        markings = self._markings(deck_key, list(faces.values()), types)
        self._spellings |= {_TYPES / name: self._spelled(marking) for name, marking in markings.items()}
        markings = {name: it._replace(color=self._theme.printed(it.color)) for name, it in markings.items()}
        # Not the color of the backs, so that a bare front is not taken for one.
        plain = Marking(self._theme.printed(text_of(deck, "color") or self._theme.colors[_PLAIN_FRONT]), "")
        chosen: dict[Key, Marking] = {}
        for key, face in faces.items():
            # A second face keeps what it does not change of its front.
            chosen[key] = _face_marking(face, markings, chosen.get(key.parent, plain))
        for keys in alike_backs(cards):
            # What these took from different fronts would give their cards away.
            if len({chosen[key] for key in keys}) > 1:
                chosen |= dict.fromkeys(keys, _face_marking(faces[keys[0]], markings, plain))
        looks: dict[Key, Fields] = {}
        for key, face in faces.items():
            typed = markings.get(_kind_name(_kind(face)), Marking("", ""))
            color, emblem = chosen[key]
            emblem = emblem or _picture_name(deck.get("icon", ""))
            emblem = emblem or self._library_icon(symbol_for(text_of(face, "title")).icon)
            looks[key] = self._look(color, emblem, typed.picture)
            for half, rows in _rows_by_half(face).items():
                looks[key][half] = [self._row_look(row, markings, color) for row in rows]
        return looks

    def markings(self, cards: Iterable[Card]) -> dict[Key, RecordedMarking]:
        """Return the markings chosen so far, by keys such as `types/guild`, with the cards that show each."""
        shown: dict[Key, dict[str, None]] = {key: {} for key in self._spellings}
        for card in cards:
            for face in card.faces.values():
                kinds = (_kind(face), *(row.get("action", "") for row in _all_rows(face)))
                for key in (
                    *(_TYPES / _kind_name(kind) for kind in kinds),
                    *(_STATS / name for name in face),
                ):
                    shown.get(key, {})[card.id] = None
        return {key: RecordedMarking(self._spellings[key], tuple(ids)) for key, ids in shown.items()}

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
        """Return the marking of each type, suit and action, by name. Released ones keep theirs."""
        kinds = _by_name(map(_kind, faces))
        actions = _by_name(row.get("action", "") for face in faces for row in _all_rows(face))
        declared = dict(self._declared_types(deck, types, [*kinds, *actions]))
        released = self._context.released.get(deck.component)
        kept: dict[str, Marking] = {}
        if released and released.markings is not None:
            recorded = (
                (str(key.relative_to(_TYPES)), text)
                for key, text in released.markings.items()
                if key.is_under(_TYPES)
            )
            kept = {name: self._given_out(name, spelling) for name, spelling in recorded}
        elif released:
            old_kinds, old_actions = _released_names(deck, faces, released, self._context.language)
            old = self._choose(old_actions, declared, {}, with_symbols=False)
            old |= self._choose(old_kinds, declared, {}, with_symbols=True)
            kept = {name: self._given_out(name, self._spelled(marking)) for name, marking in old.items()}
        found = self._choose(actions, declared, kept, with_symbols=False)
        return found | self._choose(kinds, declared, kept, with_symbols=True)

    def _choose(
        self,
        group: dict[str, Value],
        declared: dict[str, Marking],
        kept: dict[str, Marking],
        *,
        with_symbols: bool,
    ) -> dict[str, Marking]:
        """Give each name its own marking, else the one that it `kept`, else one that no other has."""
        own = {}
        for name, value in group.items():
            marking, old = self._own_marking(name, value, declared), kept.get(name, Marking("", ""))
            own[name] = Marking(
                marking.color or old.color, marking.picture or (old.picture if with_symbols else "")
            )
        preferred = {name: symbol_for(name) for name in group}
        colors = self._theme.colors
        given_colors = distinct(
            {name: colors.get(preferred[name].color, "") for name in group if not own[name].color},
            [*(self._colors if len(group) > len(colors) else colors).values()],
            (marking.color for marking in own.values()),
        )
        given_icons = distinct_icons(
            {name: preferred[name].icon for name in group if not own[name].picture and with_symbols},
            (marking.picture.removeprefix("icon:") for marking in own.values()),
        )
        return {
            name: Marking(
                color or given_colors[name], picture or self._library_icon(given_icons.get(name, ""))
            )
            for name, (color, picture) in own.items()
        }

    def _spelled(self, marking: Marking) -> str:
        """Spell a marking so that it outlasts a new theme, a redrawn built-in icon and a renamed file."""
        color, picture = marking
        color = next((name for name, known in self._colors.items() if known == color), color)
        if picture and not picture.startswith("icon:"):
            picture = self._context.pictures.found[picture].digest[:12]
        return f"{color or '-'} {picture}".strip()

    def _given_out(self, name: str, spelling: str) -> Marking:
        """Read the parts of a recorded marking that may have been given out. Only the author sets others."""
        color, _, picture = spelling.partition(" ")
        icon = picture.removeprefix("icon:")
        return Marking(
            self._colors.get(color, ""), self._library_icon(icon if may_be_given(name, icon) else "")
        )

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


def _face_marking(face: Fields, markings: dict[str, Marking], otherwise: Marking) -> Marking:
    """Return a face's own color and icon, else those of its type, else those of `otherwise`."""
    typed = markings.get(_kind_name(_kind(face)), Marking("", ""))
    return Marking(
        text_of(face, "color") or typed.color or otherwise.color,
        _picture_name(face.get("icon", "")) or typed.picture or otherwise.picture,
    )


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


def _released_names(
    deck: Key, faces: list[Fields], released: ReleasedTypes, language: str
) -> tuple[dict[str, Value], dict[str, Value]]:
    """Return the types and the actions that the released cards had, by name."""
    today = {value.key: value for face in faces for value in values_in(face)}
    kinds: list[Tree] = []
    actions: list[Tree] = []
    for card_id, values in (released.cards.get(language) or next(iter(released.cards.values()))).items():
        for key, text in values.items():
            is_on_face = key.parent.steps in ((), ("back",))
            is_kind = key.field == "suit" or (key.field == "type" and key.parent / "suit" not in values)
            if not (is_kind if is_on_face else key.field == "action"):
                continue
            value: Tree = today.get(deck / card_id / key, "")
            # A revision has what prints. That is what was typed only for a plain text in the source language.
            is_typed = not isinstance(value, Value) or (value.kind == "text" and not references_in(value))
            if is_typed and language in released.cards:
                value = Value("text", text, NO_KEY, Place(""))
            (kinds if is_on_face else actions).append(value)
    return _by_name(kinds), _by_name(actions)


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

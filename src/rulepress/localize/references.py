"""Check references, such as `{@cards/well/title}`: what they can name, and whether each can be printed."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property

from rulepress.model import limits, markup
from rulepress.model.content import MARKUP_KINDS, Term, Value, references_in
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.markup import Token
from rulepress.model.problems import Problem
from rulepress.read.short_references import KeyIndex

_DEEPEST = 32
_LONGEST = 4 * limits.TEXT_LENGTH
_MOST_SUGGESTIONS = 20
_SAME_NAME = 0.5


def is_form_of(form: str, name: str) -> bool:
    """Tell whether an inflected name still looks like the name, which may have changed since."""
    return SequenceMatcher(None, form.casefold(), name.casefold(), autojunk=False).ratio() >= _SAME_NAME


class References:
    """A game's references, checked. `broken` has the keys of the values that hold a faulty one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.problems: list[Problem] = []
        self.broken: set[Key] = set()
        self._lengths: dict[Key, int] = {}
        holders = [value for value in game.values() if references_in(value)]
        self.referred_to = {token.reference for value in holders for token in references_in(value)}
        for value in holders:
            self._follow(value, [])
        for value in holders:
            for token in references_in(value):
                if value.key not in self.broken and (fault := self.misuse(token, value.kind)):
                    self._refuse(value, fault)

    @property
    def terms(self) -> Mapping[str, Term]:
        return self._game.terms

    @cached_property
    def targets(self) -> dict[Key, Value]:
        """All that a reference can name, by key."""
        return {value.key: value for value in self._game.quotable_values()}

    def misuse(self, token: Token, holder_kind: str = "text") -> str:
        """Return why the token's target cannot print in the way that the token asks for, or ""."""
        target = self._final_target(token.reference)
        if target is None:
            return ""
        if target.kind not in (*MARKUP_KINDS, "number", "plain"):
            return f"{token} names a {'picture' if target.kind != 'color' else 'color'}, which is no text"
        figure = self.figure_of(token.reference)
        if (token.term or holder_kind == "number") and not figure:
            return f"{token} needs a figure, and “{token.reference}” is “{target.text[:40]}”"
        if holder_kind == "choice" and not figure.isdigit():
            return f"{token} needs a whole number, and “{token.reference}” is {figure}"
        if not token.forms or figure or sole_token(target):
            return ""
        if self._holds_figures(target):
            return f"{token} would drop the figures or icons of “{token.reference}”, so it takes no |"
        return f"{token} names no figure, so it takes one form" if len(token.forms) > 1 else ""

    def figure_of(self, key: Key) -> str:
        """Return the figure that a value is, as `3` or `{3}`, or "" for any other value."""
        target = self._final_target(key)
        match = target and re.fullmatch(rf"({markup.FIGURE})|\{{\s*({markup.FIGURE})\s*\}}", target.text)
        return match[1] or match[2] if match else ""

    def _final_target(self, key: Key) -> Value | None:
        """Follow a chain of bare references to its last value. Return None if it was reported as faulty."""
        while (target := self.targets.get(key)) and key not in self.broken and not target.is_missing:
            tokens = references_in(target)
            if not tokens or tokens[0] != Token(reference=tokens[0].reference) or not sole_token(target):
                return target
            key = tokens[0].reference
        return target if target and target.kind == "image" else None

    def _holds_figures(self, value: Value) -> bool:
        return value.kind in MARKUP_KINDS and any(
            token.figure
            or token.shows_icon
            or self.figure_of(token.reference)
            or ((target := self._final_target(token.reference)) and self._holds_figures(target))
            for token in markup.tokens(value.text)
        )

    def _follow(self, value: Value, path: list[Key]) -> int:
        """Report missing or circular references below `value`, and return its length when written out."""
        if value.key in self._lengths:
            return self._lengths[value.key]
        path = [*path, value.key]
        length = len(value.text)
        for token in references_in(value):
            key = token.reference
            if key not in self.targets and self._is_in_unread_deck(key):
                # The fault in that card list is reported already.
                self.broken.add(value.key)
            elif key not in self.targets and not self._holds_values(key) and self._index.matches(key)[1:]:
                first, second, *others = self._index.matches(key)
                message = f"“{key}” can stand for {2 + len(others)} values, such as “{first}” and “{second}”"
                self._refuse(value, message, "Add a step that only one of them has.")
            elif key not in self.targets:
                self._refuse(value, f"nothing has the key “{key}”", self._suggestion(key))
            elif key in path:
                circle = " → ".join(map(str, (*path[path.index(key) :], key)))
                self._refuse(value, f"this reference is circular: {circle}", "Write one of them out.")
            elif len(path) > _DEEPEST:
                self._refuse(value, f"references lead through more than {_DEEPEST} values")
            else:
                length += self._follow(self.targets[key], path)
        if length > _LONGEST:
            self._refuse(value, f"with its references written out, this has over {_LONGEST:,} characters")
        self._lengths[value.key] = length = len(value.text) if value.key in self.broken else length
        return length

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.targets)

    def _holds_values(self, key: Key) -> bool:
        return any(other.is_under(key) for other in self._index.matches(key))

    def _is_in_unread_deck(self, key: Key) -> bool:
        return any(not deck.cards and key.parent.is_under(deck.key) for deck in self._game.card_lists)

    def _suggestion(self, key: Key) -> str:
        inside = [other for other in self.targets if other.is_under(key)]
        if inside:
            return f"Name one value, such as “{inside[0]}”."
        # Looking through a large game is slow.
        known = map(str, self.targets) if len(self.problems) < _MOST_SUGGESTIONS else ()
        near = get_close_matches(str(key), known, n=1)
        return f"Did you mean “{near[0]}”?" if near else "A key looks like cards/well/title."

    def _refuse(self, value: Value, message: str, hint: str = "") -> None:
        self.broken.add(value.key)
        self.problems.append(Problem(value.place, message, hint, str(value.key)))


def sole_token(value: Value) -> Token | None:
    """Return the token that makes up the whole value, or None."""
    if value.kind == "plain":
        return None
    parts = [part for part in markup.parse(value.text) if part != ""]
    return parts[0] if len(parts) == 1 and isinstance(parts[0], Token) else None

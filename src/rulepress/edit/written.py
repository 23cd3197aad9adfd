"""Tell where and how each value of a game is written, and what else depends on it."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulepress.formats.rewriting import typed_text
from rulepress.formats.splicing import SourceText
from rulepress.formats.text import holding, place_at
from rulepress.localize.references import References, sole_token
from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS, Kind, Value
from rulepress.model.keys import TERMS, Key
from rulepress.model.markup import Token
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.model.spans import Span
from rulepress.read.game import read_game
from rulepress.read.project import Project
from rulepress.runtime.own_files import current_bytes


class CorrectionError(Exception):
    """The reason why a value cannot be found or saved, as a sentence for the author."""


@dataclass(frozen=True)
class Written:
    """A value as its author typed it. `refusal` says why it cannot be saved, and `cell` is in a workbook.

    `shared` are the other values that are written at the same place, and `quoted_by` those that quote it.
    `forms` are all the written forms of its term.
    """

    key: Key
    place: Place
    text: str
    kind: Kind
    cell: str = ""
    refusal: str = ""
    shared: tuple[Key, ...] = ()
    quoted_by: tuple[Key, ...] = ()
    forms: tuple[Key, ...] = ()


class Sources:
    """A game, with the bytes that it was read from. `files` stand in for those on disk. Raises ProblemError.

    `values` are those that are written somewhere, among them the forms of terms and the counts of cards.
    """

    def __init__(self, project: Project, name: str, files: dict[Path, bytes] | None = None) -> None:
        self._project = project
        self._name = name
        self._files = dict(files or {})
        self._texts: dict[tuple[str, str], SourceText] = {}
        self._real_paths: dict[str, Path] = {}
        self.problems: list[Problem] = []
        with holding(self._files):
            game = read_game(project, name, self.problems)
        if game is None:
            raise ProblemError(*self.problems)
        self.game = game
        self.references = References(game)
        self.problems += self.references.problems
        forms = [
            Value("plain", term.forms[form], TERMS / term_id / form, term.place, span=span)
            for term_id, term in game.terms.items()
            for form, span in term.spans
        ]
        everything = [*forms, *game.quotable_values()]
        self._by_key = {value.key: value for value in everything}
        self.values = [value for value in everything if value.span]

    def with_file(self, path: Path, data: bytes) -> "Sources":
        """Read the game again, as if one file had other bytes."""
        return Sources(self._project, self._name, self._files | {self._real(str(path)): data})

    def are_current(self) -> bool:
        return all(current_bytes(path) == data for path, data in self._files.items())

    def has(self, key: Key) -> bool:
        return key in self._by_key

    def value(self, key: Key) -> Value:
        """Return the value with this key. Raises CorrectionError."""
        if key not in self._by_key:
            raise CorrectionError(f"The game's sources have no value “{key}”.")
        return self._by_key[key]

    def source(self, span: Span) -> SourceText:
        if (file := (span.path, span.encoding)) not in self._texts:
            self._texts[file] = SourceText(self._files[self._real(span.path)], span.encoding)
        return self._texts[file]

    def typed(self, value: Value) -> str:
        if value.span is None or value.span.cell:
            return value.span.text if value.span else value.text
        return typed_text(self.source(value.span), value.span)

    def is_same_place(self, one: Value, other: Value) -> bool:
        """Tell whether two values overlap in one file, as a text and the caption of a picture in it do."""
        a, b = one.span, other.span
        if not (a and b and self._real(a.path) == self._real(b.path)):
            return False
        return a.cell == b.cell if a.cell else a.start < b.end and b.start < a.end

    def written(self, key: Key) -> Written:
        """Describe the value with this key, or the one that it only quotes. Raises CorrectionError."""
        value = self._origin(self.value(key))
        span, place = value.span, value.place
        if span and not span.cell:
            source = self.source(span)
            place = place_at(source.text, span.start, span.path)
        shared = [it.key for it in self.values if it is not value and self.is_same_place(it, value)]
        names = (it.start(2) if it.is_under(TERMS) else it for it in (value.key, *shared))
        return Written(
            key=value.key,
            place=place,
            text=self.typed(value),
            kind=value.kind,
            cell=span.cell if span else "",
            refusal=self._refusal(value),
            shared=tuple(shared),
            quoted_by=tuple(dict.fromkeys(holder for name in names for holder in self._holders(name))),
            forms=self._forms(value.key.item) if value.key.is_under(TERMS) else (),
        )

    def _real(self, path: str) -> Path:
        if path not in self._real_paths:
            self._real_paths[path] = Path(os.path.realpath(path))
        return self._real_paths[path]

    def _forms(self, term: str) -> tuple[Key, ...]:
        return tuple(TERMS / term / form for form, _ in self.game.terms[term].spans)

    def _origin(self, value: Value) -> Value:
        """Follow what is only a reference, or only a term that nobody typed, to where it is written."""
        while value.kind in (*MARKUP_KINDS, "number") and value.key not in self.references.broken:
            token = sole_token(value) or Token()
            if token.reference and token == Token(reference=token.reference):
                value = self.value(token.reference)
            elif token.term and not value.span and (forms := self._forms(token.term)):
                # `other` is the last of the forms.
                return self.value(forms[-1])
            else:
                break
        return value

    @cached_property
    def _quoting(self) -> dict[Key, list[Key]]:
        """The values that name each value or term."""
        holders = defaultdict(list)
        for value in self.game.values():
            for key in dict.fromkeys(_named_in(value)):
                holders[key].append(value.key)
        return holders

    def _holders(self, key: Key) -> list[Key]:
        """List the values that quote this one, also through others."""
        found = [key]
        seen = {key}
        for inner in found:
            new = [holder for holder in self._quoting.get(inner, ()) if holder not in seen]
            seen.update(new)
            found += new
        return found[1:]

    def _refusal(self, value: Value) -> str:
        name = Path(value.place.path).name
        if self._project.bundled:
            return f"This game comes with Rulepress. Copy it with `rulepress new DIR --copy {self._name}`."
        if value.span and value.span.cell:
            return f"Rulepress never writes a workbook. Change the cell {value.span.cell} of {name}."
        if value.span:
            return ""
        if value.key.field == "count" and value.key.parent in {it.key for it in self.game.card_lists}:
            return "This is the sum of the cards' counts. Change the count of a card."
        return f"This is not written out as one value. It comes from line {value.place.line} of {name}."


def _named_in(value: Value) -> Iterator[Key]:
    if value.kind in (*MARKUP_KINDS, "number"):
        for token in markup.tokens(value.text):
            yield from filter(None, (token.reference, TERMS / token.term if token.term else None))

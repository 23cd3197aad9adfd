"""Find the edits that only follow from another change: of a term, or of a value that they quote."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rulepress.localize.localized import LocalizedGame
from rulepress.model import markup
from rulepress.model.content import Value
from rulepress.model.inline_parser import Quote
from rulepress.model.keys import GAME, TERMS, Key
from rulepress.model.markup import Token
from rulepress.revisions.changes import Changes
from rulepress.revisions.edits import Edit
from rulepress.revisions.format1 import BACK, COUNT, Snapshot
from rulepress.revisions.parts import Part


class TermChanges:
    """The terms whose words or icons differ between two snapshots.

    A revision has a term's words only where they print, beside inflected forms that the author typed. So a
    term has a new name when one of its own words is new, and some other word for it is gone.
    """

    def __init__(self, then: Snapshot, now: Snapshot, localized: LocalizedGame) -> None:
        self.then = then
        self.now = now
        self._localized = localized
        # The terms that were renamed together with their ids, as the compared texts show them.
        self._old_ids: dict[str, str] = {}

    @cached_property
    def _words(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        return _words_by_term(self.then), _words_by_term(self.now)

    def word(self, term: str) -> str:
        """Return the markup of a term's name as it prints today."""
        return markup.escape(next(iter(self._localized.term_words(term)), term))

    def names(self, term: str) -> tuple[str, str] | None:
        """Return the markup of a term's old and new name, or None if it has kept its name."""
        own = self._localized.term_words(term)
        was, now = self._words[0].get(self._old_ids.get(term, term), []), self._words[1].get(term, [])
        gone = [word for word in was if word not in own and (word not in now or term in self._old_ids)]
        come = [word for word in now if word in own and word not in was]
        return (markup.escape(gone[0]), markup.escape(come[0])) if gone and come else None

    def old_icon(self, term: str) -> str | None:
        """Return the digest of a term's old icon, "" if it had none, or None if it has kept its icon."""
        old = self.then.icons.get(self._old_ids.get(term, term), "")
        return None if old == self.now.icons.get(term, "") else old

    def explain(self, old: Token, new: Token) -> list[Key] | None:
        """List the term whose change turns `old` into `new`, or none. Return None if it is another change."""
        if old._replace(forms=(), term="") != new._replace(forms=(), term=""):
            return None
        if old.term != new.term:
            is_new_id = old.term and new.term and new.term not in self._words[0]
            if not is_new_id or old.term in self._localized.game.terms:
                return None
            if self._old_ids.setdefault(new.term, old.term) != old.term:
                return None
        if self.then.printed(str(old)) == self.now.printed(str(new)):
            return []
        return [TERMS / new.term] if new.term and (old.forms == new.forms or self.names(new.term)) else None


def _words_by_term(snapshot: Snapshot) -> dict[str, list[str]]:
    """List the words that print for each term: singular ones first, and then the most used."""
    counts: dict[str, Counter[tuple[bool, str]]] = defaultdict(Counter)
    for record in snapshot.documents.values():
        for values in (record.values, *(card.values for card in record.cards.values())):
            for token in (token for text in values.values() for token in markup.tokens(text)):
                counts[token.term].update((token.figure != "1", word) for word in token.forms)
    return {
        term: [word for _, word in sorted(found, key=lambda use: (use[0], -found[use]))]
        for term, found in counts.items()
    }


def with_causes(changes: Sequence[Changes], terms: TermChanges, localized: LocalizedGame) -> list[Changes]:
    """Give each edit its causes, where they explain all of it."""
    if not any(item.edits for item in changes):
        return list(changes)
    edits = [edit for item in changes for edit in item.edits]
    finder = _CauseFinder([*edits, *_deck_counts(terms.then, terms.now)], terms, localized)
    return [
        replace(item, edits=[edit._replace(causes=finder.causes(edit)) for edit in item.edits])
        for item in changes
    ]


def _deck_counts(then: Snapshot, now: Snapshot) -> Iterator[Edit]:
    """Yield an edit for each deck whose number of cards has changed, since texts can quote that too."""
    for name in then.documents.keys() & now.documents.keys():
        old, new = (sum(card.copies for card in it.documents[name].cards.values()) for it in (then, now))
        if old != new:
            key = Key((name,)) / COUNT
            yield Edit("changed", Part(key, "field", f"{{{old}}}"), Part(key, "field", f"{{{new}}}"))


def edits_by_key(edits: Iterable[Edit]) -> dict[Key, Edit]:
    """Index the edits of single values by the keys that references give them."""
    return {key: edit for edit in edits if edit.kind == "changed" for key in (edit.part.key, *edit.of_game)}


class _CauseFinder:
    """A finder of causes. It puts a text's quotes back as they were, and sees if the old text results."""

    def __init__(self, edits: Sequence[Edit], terms: TermChanges, localized: LocalizedGame) -> None:
        self._edits = edits_by_key(edits)
        self._terms = terms
        self._values: Mapping[Key, Value] = {value.key: value for value in localized.game.values()}

    def causes(self, edit: Edit) -> tuple[Key, ...]:
        if edit.kind != "changed":
            return ()
        old, new = edit.texts
        # A deck with no back of its own shows the game's title.
        if edit.of_game or (Key(edit.part.key.steps[1:]) == BACK and edit.part.key not in self._values):
            return edit.of_game or (GAME / "title",)
        value = self._values.get(edit.part.key)
        if value and value.kind == "number" and value.quotes:
            return self._through(value.quotes[0].key) if value.quotes[0].key in self._edits else ()
        causes: list[Key] = []
        # Between two earlier revisions, today's quotes hold only if the text is still today's.
        for quote in reversed(list(_outermost(value.quotes) if value and value.text == new else ())):
            source = self._edits.get(quote.key)
            if source and (was := _as_it_was(new[quote.start : quote.end], source)) is not None:
                new = new[: quote.start] + was + new[quote.end :]
                causes += self._through(quote.key)
        before, after = markup.parse(old), markup.parse(new)
        if len(before) != len(after):
            return ()
        for was_piece, piece in zip(before, after, strict=True):
            if isinstance(was_piece, Token) and isinstance(piece, Token):
                # A figure that was put back has no words, and takes the old ones.
                terms = self._terms.explain(was_piece, piece._replace(forms=piece.forms or was_piece.forms))
            else:
                terms = [] if was_piece == piece else None
            if terms is None:
                return ()
            causes += terms
        return tuple(dict.fromkeys(causes))

    def _through(self, key: Key) -> tuple[Key, ...]:
        """Return the causes of a quoted value's change, which may be that value itself."""
        return self.causes(self._edits[key]) or (key,)


def _outermost(quotes: Iterable[Quote]) -> Iterator[Quote]:
    end = 0
    for quote in quotes:
        if quote.start >= end:
            end = quote.end
            yield quote


def _as_it_was(quoted: str, source: Edit) -> str | None:
    """Return what a reference printed before its source was edited, or None if that cannot be told."""
    old, new = source.texts
    if quoted == new:
        return old
    # A choice is recorded after its icon, and quoted without it.
    if new.startswith("{:") and new.partition("} ")[2] == quoted:
        return old.partition("} ")[2] if old.startswith("{:") else old
    # A figure may be quoted as an amount, or with an inflected word.
    tokens, figure = markup.tokens(quoted), old.strip("{} ")
    if len(tokens) == 1 and tokens[0].figure == new.strip("{} ") and re.fullmatch(markup.FIGURE, figure):
        return str(tokens[0]._replace(figure=figure, forms=()))
    return None

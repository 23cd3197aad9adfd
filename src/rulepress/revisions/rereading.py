"""List the sentences that quote a changed name, whose articles and endings may no longer agree with it."""

from collections.abc import Iterator, Sequence

from rulepress.localize.localized import LocalizedGame
from rulepress.model import markup
from rulepress.model.content import Value
from rulepress.model.inline_parser import plain
from rulepress.model.keys import ERRATA
from rulepress.model.problems import Problem
from rulepress.revisions.causes import TermChanges, edits_by_key
from rulepress.revisions.changes import Changes
from rulepress.revisions.highlight import sentences

# A quoted text with more words than this is a sentence of its own, and no name.
_LONGEST_NAME = 6


def sentences_to_reread(
    localized: LocalizedGame, changes: Sequence[Changes], terms: TermChanges, since: str
) -> Iterator[Problem]:
    """Warn at each sentence that holds a name or a term that has changed since the revision `since`."""
    edits = edits_by_key(edit for item in changes for edit in item.edits)
    renamed = {key: edit.texts for key, edit in edits.items() if _is_new_name(*edit.texts)}
    for value in localized.game.values():
        if value.kind != "text" or value.is_missing or value.key.is_under(ERRATA):
            continue
        found = [(renamed[quote.key], quote.end) for quote in value.quotes if quote.key in renamed]
        for start, end, token in markup.token_spans(value.text):
            is_quoted = any(quote.start <= start < quote.end for quote in value.quotes if not token.figure)
            if token.term and not (token.icon_only or is_quoted) and (names := terms.names(token.term)):
                found.append((names, end))
        # A text that is all quoted is read again where it is written.
        read = (
            (*map(plain, names), _sentence_at(value.text, end))
            for names, end in found
            if _has_own_words(value)
        )
        for old, new, sentence in dict.fromkeys(read):
            if sentence != new:
                message = f"“{old}” has become “{new}” since {since}, so read this again: “{sentence}”"
                yield Problem(value.place, message, about=str(value.key), warning=True, code="reread")


def _is_new_name(old: str, new: str) -> bool:
    def words(text: str) -> list[str]:
        return [word for word in plain(text).split() if any(map(str.isalpha, word))]

    has_figures = any(token.figure for token in markup.tokens(new))
    return not has_figures and words(old) != words(new) and 0 < len(words(new)) <= _LONGEST_NAME


def _has_own_words(value: Value) -> bool:
    quoted = {index for quote in value.quotes for index in range(quote.start, quote.end)}
    tokens = {index for start, end, _ in markup.token_spans(value.text) for index in range(start, end)}
    return any(char.isalpha() for index, char in enumerate(value.text) if index not in quoted | tokens)


def _sentence_at(text: str, end: int) -> str:
    """Return, as plain words, the sentence that holds the words just before the position `end`."""
    return plain("".join(sentences(text)[: len(sentences(text[:end]))][-1:]))

"""Merge translations from elsewhere into a catalog that is up to date."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import polib

from rulepress.localize.catalog import (
    MEANT,
    Catalog,
    earlier_wording,
    is_meant,
    is_reworded,
    key_of,
    set_needs_work,
    translations,
)
from rulepress.localize.following import follow
from rulepress.localize.messages import Message, tool_messages
from rulepress.localize.translations import judge_for, review
from rulepress.localize.units import Unit
from rulepress.localize.update import separate
from rulepress.model import markup
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.markup import Token
from rulepress.model.problems import Place, Problem
from rulepress.runtime.own_files import unstorable


class OfferedTranslation(NamedTuple):
    """A translation from elsewhere, for the text with this key.

    `earlier` is the source that it was made for, if that is not today's. An `is_typed` one has figures, as in
    a source, where a catalog has {n1}. `can_mark` says that its file has a way to mark “Needs work”, so that
    the lack of a mark means something.
    """

    key: Key
    forms: list[str]
    place: Place
    is_typed: bool = False
    needs_work: bool = False
    earlier: tuple[str, str] | None = None
    comment: str = ""
    can_mark: bool = False


def offers_in(
    returned: Catalog, game: Game, messages: list[Message], problems: list[Problem]
) -> list[OfferedTranslation]:
    """List the translations in a returned catalog, which may be partial or made for older sources."""
    entries = [entry for entry in returned.po if not entry.obsolete]
    by_key = {message.key: message for message in messages}
    by_key |= {word.key: word for word in tool_messages(game, "", set(map(key_of, entries)))}
    found = follow(entries, list(by_key.values()))
    offers = []
    for key, (entry, moved_from) in found.items():
        if any(translations(entry)):
            is_stale = bool(moved_from or is_reworded(entry, by_key[key]))
            has_earlier = entry.previous_msgid if entry.fuzzy else is_stale
            offer = OfferedTranslation(
                key, translations(entry), returned.place(entry), comment=entry.tcomment, can_mark=True
            )
            earlier = earlier_wording(entry) if has_earlier else None
            offers.append(offer._replace(needs_work=entry.fuzzy or is_stale, earlier=earlier))
            if is_meant(entry) and not entry.tcomment:
                offers[-1] = offers[-1]._replace(comment=MEANT)
    used = {id(followed.entry) for followed in found.values()}
    for entry in entries:
        if id(entry) not in used and any(translations(entry)):
            message = "this translation is left out: the game has no such text"
            problems.append(Problem(returned.place(entry), message, about=entry.msgctxt or "", warning=True))
    return offers


def merge(catalog: Catalog, game: Game, offers: Iterable[OfferedTranslation], problems: list[Problem]) -> int:
    """Merge the offers into the catalog, and return how many entries changed.

    A good translation gives way only to another good one, but it takes the mark “Needs work” from an offer
    of the same words. Repeats of one text that are offered two translations get an entry each.
    """
    found = review(catalog, game)
    judge = judge_for(catalog, game)
    texts = {message.key: (message, unit) for unit in found.units for message in unit.messages}
    given: dict[Key, list[str]] = {}
    marked: set[Key] = set()
    changed = 0
    order = {key: index for index, key in enumerate(texts)}
    for offer in sorted(offers, key=lambda offer: order.get(offer.key, len(order))):
        message, unit = texts.get(offer.key, (None, None))
        if not (unit and unit.entry):
            message, unit = _new_word(catalog, game, offer.key)
        if not (message and unit and unit.entry):
            continue
        if reason := unstorable("".join(offer.forms)):
            problems.append(_warning(offer, catalog, reason, "This translation is left out."))
            continue
        forms = [unicodedata.normalize("NFC", form.strip()) for form in offer.forms]
        forms = [with_placeholders(forms[0], message)] if offer.is_typed and not message.plural else forms
        fault = judge.verdict(forms, message).fault if all(forms) and not offer.needs_work else ""
        is_good = all(forms) and not fault and not offer.needs_work
        is_same = forms == unit.forms
        if is_good and is_same and unit.entry.fuzzy and (unit.message.key in marked or not offer.can_mark):
            text = "this is the translation that the catalog has marked “Needs work”"
            problems.append(_warning(offer, catalog, text, "The mark stays, until it is cleared there."))
            continue
        is_doubted = is_same and offer.needs_work and offer.can_mark and not offer.earlier
        marked.update([unit.message.key] * is_doubted)
        is_kept = not (is_good or is_doubted) and (offer.key in found.good or unit.message.key in given)
        if fault or (is_kept and not is_same):
            outcome = "The catalog keeps its own." if is_kept else "It is marked “Needs work”."
            text = fault or "this translation is unfinished, or was made for another wording"
            problems.append(_warning(offer, catalog, text, outcome))
        if is_kept:
            continue
        entry: polib.POEntry | None = unit.entry
        # A translation for one of the later repeats alone leaves the shared one as it is.
        shared = unit.forms if offer.key in found.good and message is not unit.message else forms
        if is_good and given.setdefault(unit.message.key, shared) != forms:
            entry = separate(catalog, offer.key, as_meant=False)
        if entry:
            before = str(entry)
            _fill(entry, forms, offer._replace(needs_work=not is_good))
            changed += str(entry) != before
    return changed


def _warning(offer: OfferedTranslation, catalog: Catalog, text: str, outcome: str) -> Problem:
    return Problem(offer.place, text, outcome, str(offer.key), catalog.language, warning=True)


def _new_word(catalog: Catalog, game: Game, key: Key) -> tuple[Message | None, Unit | None]:
    """Add an entry for the translator's credit, or for a shipped word that they want to override."""
    for message in (word for word in tool_messages(game, catalog.language, {key}) if word.key == key):
        catalog.po.append(polib.POEntry(msgctxt=str(key), msgid=message.source))
        return message, Unit([message], catalog.po[-1])
    return None, None


def _fill(entry: polib.POEntry, forms: list[str], offer: OfferedTranslation) -> None:
    set_forms(entry, forms)
    set_needs_work(entry, False)
    set_needs_work(entry, offer.needs_work)
    if offer.earlier:
        entry.previous_msgid, entry.previous_msgid_plural = offer.earlier[0], offer.earlier[1] or None
    lines = (*entry.tcomment.splitlines(), *offer.comment.splitlines())
    entry.tcomment = "\n".join(dict.fromkeys(lines)) if offer.comment else entry.tcomment


def set_forms(entry: polib.POEntry, forms: list[str]) -> None:
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        entry.msgstr = forms[0]


def with_placeholders(typed: str, message: Message) -> str:
    """Turn “Pay {2 coin}” into “Pay {n1 coin}”. A figure that the source lacks stays, to be reported."""
    try:
        parts = markup.parse(typed)
    except markup.MarkupError:
        return typed
    named = {part.figure for part in parts if isinstance(part, Token)}
    left = [token for token in markup.tokens(message.source) if token.figure and token.figure not in named]

    def take(figure: str, term: str) -> str:
        for token in left:
            if (message.figures[token.figure], token.term) == (figure, term):
                left.remove(token)
                return token.figure
        return ""

    def bare(match: re.Match[str]) -> str:
        name = take(match[0].replace(",", "."), "")
        return str(Token(name)) if name else match[0]

    parts = [
        part._replace(figure=take(part.figure, part.term) or part.figure) if isinstance(part, Token) else part
        for part in parts
    ]
    # A translator may well type 3 where the source has {3}.
    number = re.compile(r"(?<![\w.,#/-])\d+(?:[.,]\d+)?(?!\w)")
    return markup.join(part if isinstance(part, Token) else number.sub(bare, part) for part in parts)

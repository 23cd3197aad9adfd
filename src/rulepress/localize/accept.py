"""Keep a translation after a rewording that changed no meaning, or in spite of a warning."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

import polib

from rulepress.localize.catalog import Catalog, mark_as_meant, set_needs_work, translations
from rulepress.localize.faithfulness import Judge
from rulepress.localize.messages import Message
from rulepress.localize.references import References
from rulepress.localize.resolver import Resolver
from rulepress.localize.translations import judge_for, review
from rulepress.model import markup
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.problems import Problem

_TYPO = 0.8
_SAME_PHRASE = 0.6


def accept(catalog: Catalog, game: Game, keys: Sequence[Key]) -> tuple[list[str], list[Problem]]:
    """Accept the entries under `keys`.

    Return a line for each accepted one, and a problem for each refused one. The catalog must be up to date.
    An entry that only has a warning is accepted by its whole key alone, and is then marked as meant.
    """
    accepted, refused = [], []
    references = References(game)
    judge = judge_for(catalog, game, references)
    found = review(catalog, game, references)
    resolver = Resolver(game, references, catalog.language, found.good, catalog.plurals)
    game.with_values(resolver.resolve)
    warned = {warning.key for warning in (*found.doubts, *resolver.warnings) if warning.language}
    for unit in found.units:
        entry, key = unit.entry, unit.message.key
        own_keys = [message.key for message in unit.messages]
        named = not set(keys).isdisjoint(own_keys)
        if not entry or not any(own.is_under(asked) for own in own_keys for asked in keys):
            continue
        if not entry.fuzzy:
            if named and warned.intersection(own_keys):
                mark_as_meant(entry)
                accepted.append(f"{key}: “{unit.forms[0]}” is meant")
        elif reason := _refusal_reason(entry, unit.message, judge, named=named):
            refused.append(
                Problem(catalog.place(entry), f"not accepted: {reason}", "", str(key), catalog.language)
            )
        else:
            accepted.append(f"{key}: “{entry.previous_msgid}” => “{entry.msgid}”")
            set_needs_work(entry, False)
    return accepted, refused


def _refusal_reason(entry: polib.POEntry, message: Message, judge: Judge, *, named: bool) -> str:
    """Return why an outdated entry cannot be accepted, or "". `named` says that its whole key was given."""
    if not all(translations(entry)):
        return "there is no translation to keep"
    if not entry.previous_msgid:
        return "it is marked “Needs work”, and no earlier source is recorded"
    if fault := judge.verdict(translations(entry), message).fault:
        return fault
    if not message.plural and _figures_may_have_moved(entry.previous_msgid, message.source):
        return "the figures may have changed places, so a translator must look"
    if not named and entry.previous_msgctxt not in (None, str(message.key)):
        return f"it was written for {entry.previous_msgctxt}. To accept it, give its whole key"
    if not named and _likeness(entry.previous_msgid, message.source) < _TYPO:
        return f"“{entry.previous_msgid}” changed by more than a typo. To accept it, give its whole key"
    return ""


def _figures_may_have_moved(old: str, new: str) -> bool:
    """Tell whether a rewording may have swapped two figures.

    Figures are numbered by position, so two of one kind can swap with no token changing.
    """
    try:
        before, after = markup.parse(old), markup.parse(new)
    except markup.MarkupError:
        return True
    kinds = Counter(token.term for token in markup.tokens(new) if token.figure)
    if max(kinds.values(), default=0) < 2:
        return False
    phrases = [
        (str(was).lower(), str(now).lower()) for was, now in zip(before[::2], after[::2], strict=False)
    ]
    words = [(Counter(re.findall(r"\w+", was)), Counter(re.findall(r"\w+", now))) for was, now in phrases]
    left = {word for was, now in words for word in was - now}
    arrived = {word for was, now in words for word in now - was}
    return bool(left & arrived) or any(_likeness(was, now) < _SAME_PHRASE for was, now in phrases)


def _likeness(old: str, new: str) -> float:
    return SequenceMatcher(None, old.lower(), new.lower(), autojunk=False).ratio()

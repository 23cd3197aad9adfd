"""Keeping a translation when its source was reworded without a change of meaning."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

import polib

from rulepress.localize.catalog import Catalog, translations
from rulepress.localize.messages import Message, catalog_messages
from rulepress.localize.translations import fault_in
from rulepress.model import markup
from rulepress.model.content import is_under
from rulepress.model.game import Game
from rulepress.model.problems import Problem

_TYPO = 0.8
_SAME_PHRASE = 0.6


def accept(catalog: Catalog, game: Game, keys: Sequence[str]) -> tuple[list[str], list[Problem]]:
    """A line for each accepted entry, and a problem for each refused one. The catalog must be up to date."""
    accepted, refused = [], []
    messages = {message.key: message for message in catalog_messages(game, catalog.language)}
    for entry in catalog.po:
        key = entry.msgctxt or ""
        if entry.obsolete or not entry.fuzzy or not any(is_under(key, asked) for asked in keys):
            continue
        if reason := _objection(entry, messages[key], catalog.plurals.count, named=key in keys):
            refused.append(
                Problem(catalog.place(entry), f"not accepted: {reason}", "", key, catalog.language)
            )
            continue
        accepted.append(f"{key}: “{entry.previous_msgid}” => “{entry.msgid}”")
        entry.flags = [flag for flag in entry.flags if flag != "fuzzy"]
        entry.previous_msgctxt = entry.previous_msgid = entry.previous_msgid_plural = None
    return accepted, refused


def _objection(entry: polib.POEntry, message: Message, plural_forms: int, *, named: bool) -> str:
    if not all(translations(entry)):
        return "there is no translation to keep"
    if not entry.previous_msgid:
        return "it is marked “Needs work”, and no earlier source is recorded"
    if fault := fault_in(translations(entry), message, plural_forms):
        return fault
    if not message.plural and _figures_may_have_moved(entry.previous_msgid, message.source):
        return "the figures may have changed places, so a translator must look"
    if not named and _likeness(entry.previous_msgid, message.source) < _TYPO:
        return f"“{entry.previous_msgid}” changed by more than a typo. To accept it, give its whole key"
    return ""


def _figures_may_have_moved(old: str, new: str) -> bool:
    """Figures are numbered by position, so two of one kind can swap with no token changing."""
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

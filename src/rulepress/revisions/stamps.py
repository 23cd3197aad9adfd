"""Work out the revision stamp that each page and card carries."""

from collections import Counter
from collections.abc import Hashable

from rulepress.localize.language import long_date
from rulepress.model.content import Value
from rulepress.model.markup import escape
from rulepress.revisions.comparison import Comparison
from rulepress.revisions.parts import PrintedCopy


def page_stamp(comparison: Comparison, document: str | None) -> Value:
    """Return a stamp with the latest revision, and whether `document` (any, for None) has changed since."""
    localized = comparison.localized
    if not comparison.released:
        return localized.word("page/unreleased")
    latest = comparison.released[-1]
    then, now = comparison.copy_of(latest), comparison.now
    names = [document] if document else {*now.snapshot.documents, *then.snapshot.documents}
    if any(not _printed(now, name) or _printed(then, name) != _printed(now, name) for name in names):
        return localized.word("page/changed", revision=escape(latest.name))
    stamp = localized.word("page/revision", revision=escape(latest.name))
    return stamp._replace(text=f"{stamp.text}, {escape(long_date(latest.date, localized.locale))}")


def _printed(copy: PrintedCopy, name: str) -> object:
    """Return what a component prints, in a form that can be compared, or None if the copy lacks it."""
    record = copy.snapshot.documents.get(name)
    if not record or not record.cards:
        return record and copy.snapshot.fingerprint(name)
    cards: Counter[Hashable] = Counter()
    for card_id, content in copy.card_contents(name).items():
        cards[content] += record.cards[card_id].copies
    return cards


def card_stamps(comparison: Comparison, deck: str) -> dict[str, Value]:
    """Return a stamp for each card, with the revision in which it last changed."""
    localized, contents = comparison.localized, comparison.now.card_contents(deck)
    since: dict[Hashable, str] = {}
    unchanged = set(contents.values())
    for revision in reversed(comparison.released):
        unchanged &= set(comparison.copy_of(revision).card_contents(deck).values())
        since |= dict.fromkeys(unchanged, revision.name)
        if not unchanged:
            break
    stamps = {name: localized.word("sheet/stamp", revision=escape(name)) for name in set(since.values())}
    unreleased = localized.word("sheet/stamp-unreleased")
    return {card: stamps.get(since.get(content, ""), unreleased) for card, content in contents.items()}

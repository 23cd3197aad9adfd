"""Work out the revision stamp that each page and card carries."""

from collections.abc import Sequence

from rulepress.localize.language import long_date
from rulepress.localize.localized import LocalizedGame
from rulepress.model.content import Value
from rulepress.model.markup import escape
from rulepress.revisions.changes import with_current_names
from rulepress.revisions.format1 import Snapshot
from rulepress.revisions.store import Revision


def page_stamp(
    localized: LocalizedGame, now: Snapshot, revisions: Sequence[Revision], document: str | None
) -> Value:
    """Return a stamp with the latest revision, and whether `document` (any, for None) has changed since."""
    recorded = [revision for revision in revisions if localized.language in revision.languages]
    if not recorded:
        return localized.word("page/unreleased")
    latest = recorded[-1]
    then = with_current_names(latest.languages[localized.language], now)
    for name in [document] if document else {*now.documents, *then.documents}:
        if name not in then.documents.keys() & now.documents.keys() or then.fingerprint(
            name
        ) != now.fingerprint(name):
            return localized.word("page/changed", revision=escape(latest.name))
    stamp = localized.word("page/revision", revision=escape(latest.name))
    return stamp._replace(text=f"{stamp.text}, {escape(long_date(latest.date, localized.locale))}")


def card_stamps(
    localized: LocalizedGame, now: Snapshot, revisions: Sequence[Revision], deck: str
) -> dict[str, Value]:
    """Return a stamp for each card, with the revision in which it last changed."""
    since: dict[str, str] = {}
    unchanged = set(now.fingerprints[deck].values())
    for revision in reversed(revisions):
        if then := revision.languages.get(localized.language):
            unchanged &= set(with_current_names(then, now).fingerprints.get(deck, {}).values())
            since |= dict.fromkeys(unchanged, revision.name)
        if not unchanged:
            break
    stamps = {name: localized.word("sheet/stamp", revision=escape(name)) for name in set(since.values())}
    unreleased = localized.word("sheet/stamp-unreleased")
    return {
        card: stamps.get(since.get(mark, ""), unreleased) for card, mark in now.fingerprints[deck].items()
    }

"""Summarize the errata sheet for the terminal, with the keys that errata.yaml takes."""

from collections.abc import Iterator, Mapping, Sequence

from rulepress.model.inline_parser import plain
from rulepress.model.keys import Key
from rulepress.model.report import counted
from rulepress.revisions.changes import Changes
from rulepress.revisions.markings import NewLook
from rulepress.revisions.rows import Line, Row, first_places, is_replaced_whole

_NOTES = {
    "art": "the art changed",
    "pictured": "the pictured piece changed",
    "layout": "the layout changed",
    "marking": "the color or icon changed",
    "order": "the order changed",
    "moved": "moved",
}


def summary(changes: Sequence[Changes], rows: Sequence[Row]) -> Iterator[str]:
    """Yield a line for each task, and under it one for each line of the sheet."""
    for row in (row for row in rows if not row.component):
        yield from (f"  {line}" for line in _lines(row))
    for item in filter(None, changes):
        yield f"  {item.name}: {_tasks(item)}"
        for row in (row for row in rows if row.component == item.name):
            yield from (f"    {line}" for line in _lines(row))


def look_note(look: NewLook) -> str:
    """Tell the author of a change of look, which the sheet leaves out."""
    what = (
        f"“{_within(look.key)}” changed the look of {', '.join(look.cards)}"
        if look.cards
        else "a template changed"
    )
    return f"  {look.key.component}: {what}, which is no erratum. For the new look, add --reprint-templates."


def _tasks(item: Changes) -> str:
    if is_replaced_whole(item):
        return f"replace all {counted(sum(item.replace.values()), 'card')}"
    actions = (("replace", item.replace), ("add", item.add), ("throw away", item.discard))
    tasks = [f"{action} {_with_copies(cards)}" for action, cards in actions if cards]
    return (
        "; ".join(tasks) or {"kept": "print again", "new": "new", "removed": "no longer used"}[item.presence]
    )


def _with_copies(cards: Mapping[str, int]) -> str:
    return ", ".join(card if copies == 1 else f"{card} ({copies} copies)" for card, copies in cards.items())


def _lines(row: Row) -> Iterator[str]:
    key = _within(row.key) if row.component else row.key
    if row.status in ("new", "removed"):
        yield f"{key}: {row.status}: {plain(row.heading.subject)}"
    if row.names:
        yield f"{key}: {plain(row.names[0])} is now called {plain(row.names[1])}"
    if row.old_icon is not None:
        yield f"{key}: the icon changed"
    for line in () if row.status else row.lines:
        yield ": ".join(filter(None, (str(_within(line.key)), _change(line))))
    for component, places in row.reach.items():
        yield f"  shown in {component}: {', '.join(map(plain, first_places(places)))}"


def _change(line: Line) -> str:
    texts = " => ".join(
        plain(text.replace("\n", ", " if line.note else " ")) or "(none)" for text in (line.old, line.new)
    )
    return ": ".join(filter(None, (_NOTES.get(line.note), texts if line.old or line.new else "")))


def _within(key: Key) -> Key:
    return Key(key.steps[1:])

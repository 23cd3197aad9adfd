"""Convert the errata sheet's rows to JSON for the page of changes. static/changes/types.js describes it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from rulepress.edit.errata_notes import Note, typed_reasons
from rulepress.model.content import Value, text_of
from rulepress.model.inline import Inline, Link, Styled, Verbatim, to_plain
from rulepress.model.inline_parser import parse, plain
from rulepress.model.keys import ERRATA, Key
from rulepress.model.markup import Token
from rulepress.model.pieces import Printables
from rulepress.pipeline.errata import find_corrections
from rulepress.pipeline.value_uses import ValueUses
from rulepress.pipeline.version import LanguageVersion
from rulepress.revisions.changes import Changes
from rulepress.revisions.errata import ErrataSheet
from rulepress.revisions.history import reason_key
from rulepress.revisions.labels import Heading, Labels
from rulepress.revisions.notes import (
    can_be_minor,
    covering_keys,
    key_for_reason,
    keys_by_revision,
    minor_changes,
)
from rulepress.revisions.rows import Row, RowBuilder
from rulepress.revisions.store import Revision
from rulepress.web.assets import Json
from rulepress.web.names import game_title
from rulepress.web.translation import game_data


class ErrataRows:
    """The changes of a game in one language, since a revision that was released in it.

    `untranslated` has, by language, the keys of the texts that need a translator.
    """

    def __init__(
        self,
        version: LanguageVersion,
        printables: Printables,
        since: Revision,
        untranslated: Mapping[str, Sequence[Key]],
    ) -> None:
        self._version = version
        self._printables = printables
        self._since = since
        self._untranslated = untranslated
        self._steps = version.comparison.steps_since(since)
        self._typed = typed_reasons(version.source)

    def state(self) -> Json:
        """Return the sheet's tasks and rows, and the rows of the minor changes."""
        version, comparison = self._version, self._version.comparison
        found = find_corrections(version, self._printables, self._since, reprint_templates=False)
        labels = Labels(version.localized, comparison.copy_of(self._since).snapshot, comparison.now.snapshot)
        rows = list(zip(found.rows, found.sheet.reasons_by_row(found.rows), strict=True))
        rows += ((row, self._reasons_of(row.key)) for row in _whole_components(found.changes, labels))
        order = ["", *(item.name for item in found.changes)]
        rows.sort(key=lambda pair: order.index(pair[0].component))
        return {
            "tasks": [plain(task.text) for task in found.sheet.tasks(found.changes)],
            "looks": list(dict.fromkeys(plain(labels.component(look.key.component)) for look in found.looks)),
            "rows": _numbered(
                [
                    self._row(row, found.sheet, labels) | self._notes(row, found.rows, reasons)
                    for row, reasons in rows
                ]
            ),
            "minor": _numbered(list(self._minor_rows())),
            "icons": game_data(version.game, [], [])["icons"],
        }

    def _reasons_of(self, component: Key) -> list[Value]:
        names = [step.revision for step in self._steps]
        reasons = (it for it in self._version.game.values() if it.key.is_under(ERRATA))
        return [it for it in reasons if it.key.item in names and reason_key(it)[1].is_under(component)]

    def _notes(self, row: Row, rows: Sequence[Row], reasons: Sequence[Value]) -> Json:
        """Return a row's reasons, with a blank one if its latest change has none, and its marks."""
        marks = keys_by_revision(row, self._steps)
        latest = marks[-1][0] if marks else self._steps[-1].revision
        notes = [Note(*reason_key(reason)) for reason in reasons]
        if not any(note.revision == latest for note in notes):
            changed = [key for revision, key in marks if revision == latest]
            notes.append(Note(latest, key_for_reason(row, rows, changed)))
        return {
            "reasons": [self._reason(note) for note in notes],
            "marks": [_note(Note(*mark)) for mark in marks] if can_be_minor(row) else [],
        }

    def _reason(self, note: Note) -> Json:
        entry = ERRATA / note.revision / note.key
        waiting = [language for language, keys in self._untranslated.items() if entry in keys]
        return _note(note) | {"text": self._typed.get(note, ""), "entry": str(entry), "untranslated": waiting}

    def _minor_rows(self) -> Iterator[Json]:
        """Tell the minor changes one release at a time, since each release has its own list of them."""
        version, comparison = self._version, self._version.comparison
        released = [old for old in comparison.released if old.sequence >= self._since.sequence]
        copies = [*map(comparison.copy_of, released), comparison.now]
        for step, then, now in zip(self._steps, copies, copies[1:], strict=False):
            if not step.minor:
                continue
            changes = minor_changes(step)
            # Today's templates cannot tell what earlier revisions printed.
            if now is comparison.now:
                changes = ValueUses(version, self._printables).as_printed(changes)
            labels = Labels(version.localized, then.snapshot, now.snapshot)
            sheet = ErrataSheet(version.localized, then, now, [step.revision])
            rows = RowBuilder(labels, comparison.between(then, now)[1]).rows(changes)
            order = ["", *step.changes]
            for row in sorted(
                [*rows, *_whole_components(changes, labels)], key=lambda it: order.index(it.component)
            ):
                marks = [
                    _note(Note(revision, key))
                    for key in covering_keys(row, step)
                    for revision in step.spanned
                    if key in version.game.minor_changes.get(revision, ())
                ]
                yield self._row(row, sheet, labels) | {"reasons": [], "marks": marks}

    def _row(self, row: Row, sheet: ErrataSheet, labels: Labels) -> Json:
        fields = sheet.row(row)
        keys = (*(edit.part.key for edit in row.edits if edit.new and not edit.causes), *row.causes)
        return {
            "id": f"{row.key} {row.status}",
            "group": plain(labels.component(row.component))
            if row.component
            else game_title(self._version.game),
            **{name: plain(text_of(fields, name)) for name in ("subject", "detail", "where", "reach")},
            **{name: _joined(list(_runs(parse(text_of(fields, name))))) for name in ("old", "new", "note")},
            "value": str(next((key for key in keys if key in self._correctable), "")),
        }

    @cached_property
    def _correctable(self) -> set[Key]:
        """The keys that the preview can open today: those of values, and of what holds them."""
        keys = [value.key for value in self._version.source.game.quotable_values()]
        return {key for own in keys for key in (own, *own.parents) if key.item}


def _whole_components(changes: Sequence[Changes], labels: Labels) -> list[Row]:
    """Make a row for each component that is new or gone. The sheet tells of those among its tasks."""
    return [
        Row(item.name, Key((item.name,)), Heading(labels.component(item.name)), item.presence)
        for item in changes
        if item.presence != "kept"
    ]


def _note(note: Note) -> Json:
    return {"revision": note.revision, "key": str(note.key)}


def _numbered(rows: list[Json]) -> list[Json]:
    """Tell rows of the same thing apart, so that each keeps its place in the page."""
    seen: Counter[str] = Counter()
    for row in rows:
        seen[row["id"]] += 1
        row["id"] += f" {seen[row['id']]}"
    return rows


def _joined(runs: Sequence[tuple[str | Json, str]]) -> list[tuple[list[str | Json], str]]:
    """Join the runs of one style, so that several changed words are marked as one phrase."""
    styles = ["", *(style for _, style in runs), ""]
    bridged = [
        (text, before if text == " " and before == after else style)
        for (text, style), before, after in zip(runs, styles, styles[2:], strict=False)
    ]
    return [([text for text, _ in run], style) for style, run in groupby(bridged, lambda it: it[1])]


def _runs(nodes: Inline, style: str = "") -> Iterator[tuple[str | Json, str]]:
    """Yield a text's words and icons, each with its style: what differs is bold, and labels are italic."""
    for node in nodes:
        if isinstance(node, Styled):
            yield from _runs(node.children, node.style if node.style in ("strong", "em") else style)
        elif isinstance(node, Link):
            yield from _runs(node.children, style)
        elif isinstance(node, Token) and node.icon_only:
            yield from [(f"{node.figure}\xa0", style)] if node.figure else []
            yield {"term": node.term, "word": to_plain((node._replace(figure=""),))}, style
        elif isinstance(node, Token):
            yield to_plain((node,)), style
        elif isinstance(node, str | Verbatim):
            yield node if isinstance(node, str) else node.text, style

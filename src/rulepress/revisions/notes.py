"""Work out what errata.yaml must say to explain a row of the sheet, call it minor, or take that back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulepress.model.keys import Key
from rulepress.revisions.changes import Changes, card_of
from rulepress.revisions.edits import Edit
from rulepress.revisions.history import Step
from rulepress.revisions.rows import Row


def minor_changes(step: Step) -> list[Changes]:
    """Return the changes of a step that the author has kept off the sheet. They reprint nothing."""
    found = []
    for name, item in step.changes.items():
        corrections = set(step.corrections(name))
        edits = []
        for edit in (edit for edit in item.edits if not _is_whole_card(edit)):
            if edit not in corrections:
                edits.append(edit)
            # A correction may have a minor cause too.
            elif causes := [cause for cause in edit.causes if cause not in step.serious_causes(edit)]:
                edits.append(edit._replace(causes=tuple(causes)))
        presence = item.presence if Key((name,)) in step.minor else "kept"
        found.append(replace(item, presence=presence, edits=edits, replace={}, add={}, discard={}))
    return found


def can_be_minor(row: Row) -> bool:
    """Tell whether marks can take a row off the sheet. A card that comes or goes is always told."""
    return not any(_is_whole_card(edit) or edit.kind == "pictured" for edit in row.edits)


def keys_by_revision(row: Row, steps: Sequence[Step]) -> list[tuple[str, Key]]:
    """List the whole key of each change that the row tells, with the revision after which it was made."""
    if not row.edits:
        made = (step for step in steps if row.component in step.changes)
        return [(step.revision, row.key) for step in made if step.changes[row.component].presence != "kept"]
    return list(dict.fromkeys(_followed(row, steps)))


def _followed(row: Row, steps: Sequence[Step]) -> Iterator[tuple[str, Key]]:
    own = [edit for edit in row.edits if not edit.causes]
    keys = {*row.causes, *(part.key for edit in own for part in (edit.old, edit.new) if part)}
    whole = [edit.part.key for edit in own if edit.kind in ("new", "removed")]
    for step in steps:
        for edit in (edit for name in step.changes for edit in step.corrections(name)):
            causes = [cause for cause in step.serious_causes(edit) if cause in keys]
            yield from ((step.revision, cause) for cause in causes)
            sides = {part.key for part in (edit.old, edit.new) if part}
            inside = edit.own_values if edit.kind in ("new", "removed") else ()
            is_own = keys & {*sides, *(value.key for value in inside)} or any(map(edit.is_under, whole))
            if is_own and not causes:
                # A text without an id has another key after each edit.
                keys |= sides
                yield step.revision, next(iter(edit.of_game), edit.part.key)


def covering_keys(row: Row, step: Step) -> list[Key]:
    """List the step's minor keys that keep a row off the sheet."""
    if not row.edits:
        return [row.key]
    own = [edit for edit in row.edits if not edit.causes]
    for covers in (
        lambda key: any(edit.concerns(key) for edit in own),
        lambda key: any(cause.is_under(key) for cause in row.causes),
        lambda key: any(edit.concerns(key) for edit in row.edits),
        lambda key: any(key.is_under(edit.part.key) for edit in row.edits),
    ):
        if keys := sorted(filter(covers, step.minor)):
            return keys
    return []


def key_for_reason(row: Row, rows: Sequence[Row], changed: Sequence[Key]) -> Key:
    """Choose the key whose reason prints in this row: that of its thing, unless other rows are in that."""
    others = (edit for other in rows if other is not row for edit in other.edits)
    names_all = all(edit.concerns(row.key) for edit in row.edits)
    is_exact = names_all and len(row.key.steps) > 1 and not any(edit.concerns(row.key) for edit in others)
    return row.key if is_exact or row.status == "replaced" or not changed else changed[-1]


def _is_whole_card(edit: Edit) -> bool:
    return edit.kind in ("new", "removed") and edit.part is card_of(edit.part)

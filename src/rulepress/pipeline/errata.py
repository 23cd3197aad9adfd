"""Work out what an owner of an earlier revision must print, and summarize it for the author."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, starmap
from typing import NamedTuple

from rulepress.model.content import values_in
from rulepress.model.game import Game
from rulepress.model.inline_parser import plain
from rulepress.model.keys import NO_KEY, Key
from rulepress.model.pieces import Pieces, Printable, Printables, fills_a_grid
from rulepress.model.problems import Problem, UsageError, has_errors, suggestion
from rulepress.pipeline.looks import changed_looks
from rulepress.pipeline.lowering.kinds import lower
from rulepress.pipeline.source import GameSource
from rulepress.pipeline.version import LanguageVersion
from rulepress.revisions.changes import Changes, Edit, compare, with_current_names
from rulepress.revisions.errata import ErrataSheet
from rulepress.revisions.history import outdated_reasons, reason_key, steps_since, without_minor


class Errata(NamedTuple):
    """What an owner must print: a sheet, if there is anything to tell, and copies by deck and card.

    `changed_backs` names the components whose reprint needs its backs.
    """

    sheet: Printable | None
    reprints: dict[str, dict[str, int]]
    summary: list[str]
    changed_backs: frozenset[str] = frozenset()


def find_errata(
    version: LanguageVersion, printables: Printables, since: str, *, reprint_templates: bool
) -> Errata:
    """Compare today's game with the revision `since`. Raises UsageError if that was never recorded."""
    names = [revision.name for revision in version.source.revisions]
    game, language, now = version.game, version.language, version.snapshot
    heading = f"{game.name} [{language}]"
    if since not in names:
        raise UsageError(f"{game.name} has no revision “{since}”. {revision_hint(version.source)}")
    revisions = version.source.revisions[names.index(since) :]
    if note := never_released(version.source, since, language):
        return Errata(None, {}, [note])
    then = with_current_names(revisions[0].languages[language], now)
    changes = compare(then, now)
    if any(game.minor_changes.get(revision.name) for revision in revisions):
        steps = steps_since(game, language, revisions, now)
        changes = [without_minor(item, steps, then) for item in changes]
    redrawn = changed_looks(version, printables, revisions[0], then, if_in_doubt=reprint_templates)
    if reprint_templates and redrawn:
        whole = {item.name: item for item in compare(then, now, redrawn=redrawn)}
        changes = [whole[item.name] if item.name in redrawn else item for item in changes]
    changes = _with_pictured_pieces(game, changes)
    lines = [line for item in changes for line in dict.fromkeys(_summary(item))]
    for name in () if reprint_templates else redrawn:
        lines.append(
            f"  {name}: a template changed, which is no erratum. For the new look, add --reprint-templates."
        )
    if all(item.status == "same" for item in changes):
        return Errata(None, {}, [f"{heading}: no changes since {since}, so nothing to print.", *lines])
    return Errata(
        lower(
            ErrataSheet(version.localized, then, now, names[names.index(since) :]).document(changes), version
        ),
        {item.name: _reprints(printables.get(item.name), item) for item in changes},
        [f"{heading} since {since}:", *lines],
        frozenset(item.name for item in changes if item.has_changed_backs),
    )


def revision_hint(source: GameSource) -> str:
    """Return a hint that lists the game's revisions, or says how to record one."""
    names = [revision.name for revision in source.revisions]
    return suggestion("", names) or f"Record one with `rulepress release {source.game.name} REVISION`."


def never_released(source: GameSource, revision: str, language: str) -> str:
    """Return a note for the user if the revision exists but not in this language, and otherwise ""."""
    if any(old.name == revision and language not in old.languages for old in source.revisions):
        return f"{source.game.name} [{language}]: revision {revision} was not released in this language."
    return ""


def _with_pictured_pieces(game: Game, changes: list[Changes]) -> list[Changes]:
    """Mark the edits in which a pictured card changed. A revision records those like any changed picture."""
    pictured = {value.key for value in game.values() if value.kind == "card"}

    def named(component: str, edit: Edit) -> Edit:
        return edit._replace(note="pictured") if edit.note and edit.paths(component)[1] in pictured else edit

    return [replace(item, edits=[named(item.name, edit) for edit in item.edits]) for item in changes]


def _reprints(printable: Printable | None, item: Changes) -> dict[str, int]:
    """Count the copies to print again, by id. A board or a box is recorded whole, and is one piece."""
    is_single_piece = isinstance(printable, Pieces) and not fills_a_grid(printable)
    return {"front": 1} if is_single_piece and item.status != "same" else item.reprints


def reason_warnings(version: LanguageVersion) -> list[Problem]:
    """Warn about each errata reason whose value has changed again since it was written."""
    game, language = version.source.game, version.language
    explained = {reason_key(reason)[0] for reason in values_in(game.errata.get("reasons", {}))}
    revisions = list(
        dropwhile(
            lambda old: old.name not in explained or language not in old.languages, version.source.revisions
        )
    )
    if len(revisions) < 2 or has_errors(version.source.problems):
        return []
    return list(outdated_reasons(game, steps_since(game, language, revisions, version.snapshot)))


def _with_copies(card: str, copies: int) -> str:
    return card if copies == 1 else f"{card} ({copies} copies)"


def _summary(item: Changes) -> Iterator[str]:
    if item.status != "same":
        actions = [
            f"{action} {', '.join(starmap(_with_copies, cards.items()))}"
            for action, cards in (("replace", item.replace), ("add", item.add), ("throw away", item.discard))
            if cards
        ]
        whole = {"changed": "print again", "new": "new", "removed": "no longer used"}[item.status]
        yield f"  {item.name}: {'; '.join(actions) or whole}"
    for edit in item.edits:
        where = Key.parse(edit.new_card or edit.old_card) / (NO_KEY if edit.note else edit.key)
        change = (
            f"the {'pictured piece' if edit.note == 'pictured' else edit.note} changed"
            if edit.note
            else " => ".join(plain(text) or "(none)" for text in (edit.old, edit.new))
        )
        yield f"    {where}: {change}" if where else f"    {change}"

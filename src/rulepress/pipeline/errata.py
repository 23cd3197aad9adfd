"""Work out what an owner of an earlier revision must print."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rulepress.model.content import values_in
from rulepress.model.game import Game
from rulepress.model.keys import NO_KEY, Key
from rulepress.model.pieces import Flow, Pieces, Printable, Printables, fills_a_grid
from rulepress.model.problems import Problem, UsageError, has_errors, suggestion
from rulepress.pipeline.looks import new_looks
from rulepress.pipeline.lowering.kinds import lower
from rulepress.pipeline.source import GameSource
from rulepress.pipeline.value_uses import ValueUses
from rulepress.pipeline.version import LanguageVersion
from rulepress.read.project import Project
from rulepress.revisions.changes import Changes
from rulepress.revisions.edits import Edit
from rulepress.revisions.errata import ErrataSheet
from rulepress.revisions.history import outdated_reasons, reason_key, without_minor
from rulepress.revisions.labels import Labels
from rulepress.revisions.markings import NewLook
from rulepress.revisions.parts import PrintedCopy
from rulepress.revisions.rereading import sentences_to_reread
from rulepress.revisions.rows import Row, RowBuilder
from rulepress.revisions.store import Revision, read_revisions
from rulepress.revisions.summary import look_note, summary


class Errata(NamedTuple):
    """What an owner must print: a sheet, if there is anything to tell, and copies by deck and card.

    `changed_backs` names the components whose reprint needs its backs, and `to_print` all that the owner must
    print again, in whole or in part.
    """

    sheet: Printable | None
    reprints: dict[str, dict[str, int]]
    summary: list[str]
    changed_backs: frozenset[str] = frozenset()
    to_print: tuple[str, ...] = ()


class Corrections(NamedTuple):
    """The changes that a player is told, their rows, the sheet that words those, and what has a new look."""

    changes: list[Changes]
    rows: list[Row]
    sheet: ErrataSheet
    looks: list[NewLook]


def find_errata(
    version: LanguageVersion, printables: Printables, since: str, *, reprint_templates: bool
) -> Errata:
    """Compare today's game with the revision `since`. Raises UsageError if that was never recorded."""
    names = [revision.name for revision in version.source.revisions]
    game = version.game
    heading = f"{game.name} [{version.language}]"
    if since not in names:
        raise UsageError(f"{game.name} has no revision “{since}”. {_revision_hint(game.name, names)}")
    if note := never_released(version.source, since, version.language):
        return Errata(None, {}, [note])
    revision = version.source.revisions[names.index(since)]
    changes, rows, sheet, looks = find_corrections(
        version, printables, revision, reprint_templates=reprint_templates
    )
    notes = [] if reprint_templates else [look_note(look) for look in looks]
    if not any(changes):
        return Errata(None, {}, [f"{heading}: no changes since {since}, so nothing to print.", *notes])
    reprints = {item.name: _reprints(printables.get(item.name), item) for item in changes}
    return Errata(
        lower(sheet.document(changes, rows), version),
        reprints,
        [f"{heading} since {since}:", *summary(changes, rows), *notes],
        frozenset(item.name for item in changes if item.has_changed_backs),
        tuple(
            it.name
            for it in changes
            if reprints[it.name] or (it and isinstance(printables.get(it.name), Flow))
        ),
    )


def find_corrections(
    version: LanguageVersion, printables: Printables, revision: Revision, *, reprint_templates: bool
) -> Corrections:
    """Compare today's game with a revision that was released in its language."""
    game, comparison = version.game, version.comparison
    names = [old.name for old in version.source.revisions]
    later = names[names.index(revision.name) :]
    then, now = comparison.copy_of(revision), comparison.now
    changes, terms = comparison.changes_since(revision)
    minor = {key for name in later for key in game.minor_changes.get(name, ())}
    if minor:
        steps = comparison.steps_since(revision)
        changes = [without_minor(item, steps, now) for item in changes]
        copies = [comparison.copy_of(old) for old in comparison.released if old.name in later]
        changes = _without_minor_pictures(game, changes, copies)
    changes = ValueUses(version, printables).as_printed(changes)
    looks = new_looks(version, printables, revision, if_in_doubt=reprint_templates)
    looks = [look for look in looks if not (look.key.parent and any(look.key.is_under(key) for key in minor))]
    if reprint_templates:
        changes = [_with_new_looks(item, looks, now) for item in changes]
    changes = _with_pictured_pieces(game, changes, now)
    rows = RowBuilder(Labels(version.localized, then.snapshot, now.snapshot), terms).rows(changes)
    return Corrections(changes, rows, ErrataSheet(version.localized, then, now, later), looks)


def revision_names(project: Project, game: str) -> list[str]:
    """List a game's revisions, oldest first. Raises UsageError if it has none."""
    if not (revisions := read_revisions(project, project.game_folder(game))):
        raise UsageError(f"{game} has no revision to compare with. {_revision_hint(game, [])}")
    return [revision.name for revision in revisions]


def _revision_hint(game: str, names: Sequence[str]) -> str:
    return suggestion("", names) or f"Record one with `rulepress release {game}`."


def never_released(source: GameSource, revision: str, language: str) -> str:
    """Return a note for the user if the revision exists but not in this language, and otherwise ""."""
    if any(old.name == revision and language not in old.languages for old in source.revisions):
        return f"{source.game.name} [{language}]: revision {revision} was not released in this language."
    return ""


def _with_new_looks(changes: Changes, looks: Sequence[NewLook], now: PrintedCopy) -> Changes:
    """Reprint what has a new look, and add an edit that says so."""
    own = [look for look in looks if look.key.component == changes.name]
    if not own:
        return changes
    root, records = now.component(changes.name), now.snapshot.documents[changes.name].cards
    redrawn = {card for look in own for card in look.cards or records}
    cards = [card for card in changes.old_ids if card in redrawn]
    owned = {card: records[card].copies - changes.add.get(card, 0) for card in cards}
    edits = [Edit("layout", None, root) for look in own if not look.cards]
    for look in own:
        shown = (now.cards(changes.name)[card] for card in look.cards if card in owned)
        edits += (Edit("marking", None, card, causes=(look.key,)) for card in shown)
    return replace(changes, edits=[*changes.edits, *edits], replace=changes.replace | owned)


def _pictured_sides(game: Game) -> dict[Key, Key]:
    """Return the side that each picture of a piece shows, by the picture's key."""
    return {value.key: value.pictured for value in game.values() if value.kind == "card"}


def _without_minor_pictures(
    game: Game, changes: Sequence[Changes], copies: Sequence[PrintedCopy]
) -> list[Changes]:
    """Drop the edit of a picture that shows the same piece as in one of the `copies`, if that piece stays.

    `changes` are without the minor ones, so a piece that they do not replace has had no other.
    """
    pictures = _pictured_sides(game)
    by_name = {item.name: item for item in changes}

    def is_minor(edit: Edit) -> bool:
        piece = pictures.get(edit.part.key)
        if edit.kind != "art" or piece is None or piece.component not in by_name:
            return False
        deck = by_name[piece.component]
        is_card = piece.item in deck.old_ids or piece.item in deck.add
        if piece.item in deck.reprints if is_card else deck.has_changed_backs:
            return False
        return any(
            edit.texts[0] == copy.snapshot.picture_of(deck.name, card)
            for copy in copies
            if deck.name in copy.snapshot.documents
            for card in (piece.item, deck.old_ids.get(piece.item, piece.item))
        )

    return [replace(item, edits=[edit for edit in item.edits if not is_minor(edit)]) for item in changes]


def _with_pictured_pieces(game: Game, changes: Sequence[Changes], now: PrintedCopy) -> list[Changes]:
    """Tell a picture of a corrected card from other art. A revision records both in the same way."""
    replaced = {Key((item.name, card)) for item in changes for card in item.replace}
    corrected = {item.name for item in changes if item}
    pictures = _pictured_sides(game)
    found = []
    for item in changes:
        edits = [
            edit._replace(kind="pictured")
            if edit.kind == "art" and pictures.get(edit.part.key, NO_KEY).component in corrected
            else edit
            for edit in item.edits
        ]
        # The digest of a pictured card leaves out the order of its rows, and its markings.
        if item.presence == "kept" and not item.old_ids:
            shown = now.component(item.name).values()
            edits += (
                Edit("pictured", part, part)
                for part in shown
                if pictures.get(part.key, NO_KEY).start(2) in replaced
            )
        found.append(replace(item, edits=edits))
    return found


def _reprints(printable: Printable | None, item: Changes) -> dict[str, int]:
    """Count the copies to print again, by id. A board or a box is recorded whole, and is one piece."""
    is_single_piece = isinstance(printable, Pieces) and not fills_a_grid(printable)
    return {"front": 1} if is_single_piece and item else item.reprints


def reason_warnings(version: LanguageVersion) -> list[Problem]:
    """Warn about each errata reason whose value has changed again since it was written."""
    game = version.source.game
    explained = {reason_key(reason)[0] for reason in values_in(game.errata.get("reasons", {}))}
    if not explained or has_errors(version.source.problems):
        return []
    first = next((old for old in version.comparison.released if old.name in explained), None)
    if first is None or first is version.source.revisions[-1]:
        return []
    return list(outdated_reasons(game, version.comparison.steps_since(first)))


def rereading_warnings(version: LanguageVersion) -> list[Problem]:
    """List the sentences that quote a name or a term which has changed since the latest revision."""
    if not version.source.revisions or has_errors(version.source.problems) or not version.comparison.released:
        return []
    latest = version.comparison.released[-1]
    return list(
        sentences_to_reread(version.localized, *version.comparison.changes_since(latest), latest.name)
    )

"""Record a revision, or add a language to one."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

from rulepress.localize.localized import localize
from rulepress.model import limits
from rulepress.model.names import NAME_RULE, is_name
from rulepress.model.options import Options
from rulepress.model.problems import Place, Problem, ProblemError, UsageError, shown_path
from rulepress.model.report import Report
from rulepress.pipeline.looks import look_of
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import GameSource, open_for_editing
from rulepress.pipeline.version import LanguageVersion
from rulepress.read.printer import read_printer
from rulepress.revisions.format1 import Snapshot
from rulepress.revisions.icons import icon_drawings
from rulepress.revisions.store import Revision, dump, is_abandoned, revision_path
from rulepress.runtime.files import write_files
from rulepress.targets.pdfs import check_pdfs

# Windows cannot keep a file of such a name.
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def release_game(
    session: Session, game: str, name: str | None, languages: Sequence[str], *, draft: bool = False
) -> Report:
    """Record what the game prints today, as the revision `name` or else under the next number.

    Languages that an existing revision lacks join it. A game that does not pass `check` is not released.
    """
    if name is not None and (not is_name(name) or _DEVICE.fullmatch(name)):
        raise UsageError(f"“{name}” cannot be a revision's name. {NAME_RULE}")
    source = open_for_editing(session.project, game, draft=draft)
    name = name or next_name([revision.name for revision in source.revisions])
    existing = next((old for old in source.revisions if old.name.casefold() == name.casefold()), None)
    chosen = source.chosen_languages(languages, pseudo=False)
    if existing:
        chosen = [language for language in chosen if languages and language not in existing.languages]
        _require_same_sources(source, existing, chosen)
    sequence = max((revision.sequence for revision in source.revisions), default=0) + 1
    today, report = _record(
        session, source, Revision(name, sequence, datetime.date.today(), {}), chosen, is_named=bool(languages)
    )
    if not report.ok:
        hint = "To leave an unfinished language out, name the others with --lang."
        return replace(report, notes=[f"Nothing was released. {hint}"])
    revision = replace(existing, languages=existing.languages | today.languages) if existing else today
    path = revision_path(source.game, revision.name)
    record = dump(revision)
    # A file that could not be read back would stop every later build.
    if len(record) > limits.SOURCE_BYTES or 2 * record.count(b"\n") > limits.VALUES:
        message = "this revision would be larger than a source may be, so nothing was released"
        raise ProblemError(Problem(Place(str(path)), message, "Release fewer languages, with --lang."))
    write_files([(path, record)], session.project.root, overwrite=bool(existing) or is_abandoned(path))
    released = f"{game} {revision.name} ({', '.join(today.languages)})"
    notes = [*report.notes, f"Released {released} as {shown_path(path)}. Build again to stamp it."]
    return Report(problems=report.problems, notes=notes)


def next_name(names: Sequence[str]) -> str:
    """Return the name after the last of `names`: 1.3 after 1.2, week-08 after week-07, and 1.0 at first."""
    name, taken = names[-1] if names else "1.0", {name.casefold() for name in names}
    while name.casefold() in taken:
        last = re.fullmatch(r"(.*?)([0-9]+)([^0-9]*)", name)
        name = f"{last[1]}{int(last[2]) + 1:0{len(last[2])}}{last[3]}" if last else f"{name}-2"
    return name


def _require_same_sources(source: GameSource, revision: Revision, joining: Sequence[str]) -> None:
    """Raise UsageError unless some language is joining, and the game still prints as the revision did."""
    if not joining:
        raise UsageError(
            f"revision {revision.name} exists already, and is never overwritten. Choose a new name."
        )
    game = source.game
    language = game.language if game.language in revision.languages else next(iter(revision.languages))
    changes, _ = LanguageVersion(source, localize(source.project, game, language)).comparison.changes_since(
        revision
    )
    if changed := [item.name for item in changes if item]:
        raise UsageError(
            f"“{changed[0]}” has changed since revision {revision.name}, so no translation of today's "
            f"sources can join that. Release a new revision with `rulepress release {game.name}`."
        )


def _record(
    session: Session, source: GameSource, empty: Revision, languages: Sequence[str], *, is_named: bool
) -> tuple[Revision, Report]:
    """Check the game in each language, and fill in a revision with those that pass.

    A draft leaves an unfinished language out, unless it `is_named` by the user.
    """
    # Errata editions wait: they may name the very revision that is being released.
    editions = tuple(edition for edition in source.game.editions if not edition.errata_since)
    source = replace(source, game=replace(source.game, editions=editions))
    options = Options(languages=tuple(languages), draft=source.draft)
    printer = read_printer(session.project, options)
    snapshots: dict[str, Snapshot] = {}
    looks: dict[str, dict[str, str]] = {}

    def check_and_record(producer: Producer, report: Report) -> None:
        version = producer.version
        # A draft prints the source for a missing translation, which must not be recorded as one.
        if source.draft and version.localized.is_translation and version.is_unfinished:
            if is_named:
                producer.report(version.localized.problems(draft=False, errata=False))
            report.notes.append(
                f"“{version.language}” is unfinished, and is left out. It can join with --lang."
            )
            return
        check_pdfs(printer, producer, report)
        if producer.ok:
            snapshots[version.language] = version.snapshot
            for name in version.snapshot.documents:
                looks[name] = look_of(version, producer.printables[name]).own

    report = Report()
    session.run([source], options, check_and_record, report)
    markings = {
        deck.name: {key: marking.spelling for key, marking in deck.markings.items()}
        for deck in source.game.card_lists
        if deck.markings
    }
    drawings = icon_drawings(source.game, next(iter(snapshots.values())).icons) if snapshots else {}
    return replace(empty, languages=snapshots, looks=looks, markings=markings, icon_drawings=drawings), report

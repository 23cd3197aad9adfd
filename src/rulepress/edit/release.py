"""Record a revision."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

from rulepress.model import limits
from rulepress.model.names import NAME_RULE, is_name
from rulepress.model.options import Options
from rulepress.model.problems import Place, Problem, ProblemError, UsageError, shown_path
from rulepress.model.report import Report
from rulepress.pipeline.looks import look_of
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import open_for_editing
from rulepress.read.printer import read_printer
from rulepress.revisions.format1 import Snapshot
from rulepress.revisions.store import Revision, dump, revision_path
from rulepress.runtime.files import write_files
from rulepress.targets.pdfs import check_pdfs

# Windows cannot keep a file of such a name.
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def release_game(session: Session, game: str, name: str, languages: Sequence[str]) -> Report:
    """Record what the game prints today. A game that does not pass `check` is not released."""
    if not is_name(name) or _DEVICE.fullmatch(name):
        raise UsageError(f"“{name}” cannot be a revision's name. {NAME_RULE}")
    project = session.project
    source = open_for_editing(project, game, draft=False)
    path = revision_path(source.game, name)
    if any(revision.name.casefold() == name.casefold() for revision in source.revisions):
        raise UsageError(f"revision {name} exists already, and is never overwritten. Choose a new name.")
    chosen = tuple(source.chosen_languages(languages, pseudo=False))
    # Errata editions wait: they may name the very revision that is being released.
    editions = tuple(edition for edition in source.game.editions if not edition.errata_since)
    source = replace(source, game=replace(source.game, editions=editions))
    options = Options(languages=chosen)
    printer = read_printer(project, options)
    snapshots: dict[str, Snapshot] = {}
    looks: dict[str, dict[str, str]] = {}

    def check_and_record(producer: Producer, report: Report) -> None:
        check_pdfs(printer, producer, report)
        version = producer.version
        if producer.ok:
            snapshots[version.language] = version.snapshot
            looks.update(
                (name, look_of(version, producer.printables[name]).own) for name in version.snapshot.documents
            )

    report = Report()
    session.run([source], options, check_and_record, report)
    if not report.ok:
        report.notes.append(
            "Nothing was released. To leave an unfinished language out, name the others with --lang."
        )
        return report
    sequence = max((revision.sequence for revision in source.revisions), default=0) + 1
    record = dump(Revision(name, sequence, datetime.date.today(), snapshots, looks))
    # A file that could not be read back would stop every later build.
    if len(record) > limits.SOURCE_BYTES or 2 * record.count(b"\n") > limits.VALUES:
        message = "this revision would be larger than a source may be, so nothing was released"
        raise ProblemError(Problem(Place(str(path)), message, "Release fewer languages, with --lang."))
    write_files([(path, record)], project.root, overwrite=False)
    notes = [f"Released {game} {name} ({', '.join(chosen)}) as {shown_path(path)}. Build again to stamp it."]
    return Report(problems=report.problems, notes=notes)

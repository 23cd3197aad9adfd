"""Run a whole build or check. This imports little, so that a build with nothing to do ends at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.model import limits
from rulepress.model.options import Options
from rulepress.model.problems import ProblemError
from rulepress.model.report import Report
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.read.assets import find_assets
from rulepress.read.icon_files import icon_files
from rulepress.read.printer import read_printer
from rulepress.read.project import Project, files_under
from rulepress.runtime.cache import cache_key

if TYPE_CHECKING:
    from rulepress.pipeline.source import GameSource


def build_games(
    project: Project, games: Sequence[str], options: Options, execution: ExecutionOptions, out: Path | None
) -> Report:
    """Build into `out`, or only checks when it is None. Raises UsageError and SetupError."""
    names = project.game_names(games)
    try:
        printer = read_printer(project, options)
    except ProblemError as error:
        return Report(problems=list(error.problems))
    cache = execution.cache()
    asked = (str(project.root), names, options, printer, str(out))
    key = cache_key(asked, _inputs(project, names)) if out else ""
    earlier: tuple[Report, dict[Path, str]] | None = cache.get(key) if out else None
    if earlier:
        report, digests = earlier
        if all(_digest_of(path) == known for path, known in digests.items()):
            return replace(report, files=[file._replace(changed=False) for file in report.files])

    from rulepress.pipeline.session import Session
    from rulepress.targets.pdfs import check_pdfs, write_pdfs

    report = Report()
    target = partial(write_pdfs, printer, out) if out else partial(check_pdfs, printer)
    with Session(project, execution) as session:
        sources = session.load(names, options, report.problems)
        session.run(sources, options, target, report)
    can_be_skipped = out and report.ok and not report.notes and _stay_in_their_folders(sources)
    if can_be_skipped and key == cache_key(asked, _inputs(project, names)):
        cache.put({key: (report, {file.path: _digest_of(file.path) for file in report.files})})
    return report


def _stay_in_their_folders(sources: Sequence["GameSource"]) -> bool:
    """Tell whether the games read only their own folders.

    A run's cache key covers no more, so any other game is never skipped.
    """
    covered = {path.resolve() for source in sources for path in files_under(source.game.folder)}
    # A draft's missing picture may turn up anywhere in the project.
    lacks_art = any(value.is_missing for source in sources for value in source.game.values())
    return not lacks_art and all(path.resolve() in covered for source in sources for path in source.files)


def _inputs(project: Project, names: Sequence[str]) -> list[object]:
    inputs: list[object] = [
        (str(path), project.holds(path) and _digest_of(path)) for path in icon_files(project, project.root)
    ]
    for name in names:
        try:
            inputs.append(find_assets(project, name).digest)
            folder = project.own(project.game_folder(name))
        except ProblemError:
            return []
        inputs += ((str(path), project.holds(path) and _digest_of(path)) for path in files_under(folder))
    return inputs


def _digest_of(path: Path) -> str:
    try:
        status = path.stat()
        # No source is this large, and for an output the size and time are enough.
        if status.st_size > limits.IMAGE_BYTES or not path.is_file():
            return f"{status.st_size} {status.st_mtime_ns}"
        return cache_key(path.read_bytes())
    except OSError:
        return ""

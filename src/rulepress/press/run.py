"""A whole run. It imports little, so that a build with nothing to do ends at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rulepress.model import limits
from rulepress.model.options import Options, Printer
from rulepress.model.problems import ProblemError, UsageError
from rulepress.model.report import Report
from rulepress.read.assets import find_assets
from rulepress.read.project import Project, files_under
from rulepress.read.settings import read_printer
from rulepress.runtime.cache import Cache, default_folder
from rulepress.runtime.keys import cache_key
from rulepress.runtime.workers import Workers

if TYPE_CHECKING:
    from rulepress.press.shop import Shop
    from rulepress.press.source import Source


@dataclass(frozen=True)
class Machine:
    """How the work is done, which never shows in its result."""

    jobs: int = 1
    use_cache: bool = True
    progress: Callable[[int, int], None] | None = None

    def cache(self) -> Cache:
        return Cache(default_folder() if self.use_cache else None)

    @contextmanager
    def shop(self) -> Iterator["Shop"]:
        from rulepress.press.shop import Shop

        with closing(Workers(self.jobs)) as workers:
            yield Shop(self.cache(), workers, self.progress)


def output_folder(project: Project, out: Path | None) -> Path:
    folder = project.home / "output"
    if out is None and not Project(project.home, project.home).holds(folder):
        raise UsageError(
            "`output` is a link that leads out of the project. To write there, name it with --out."
        )
    return out.absolute() if out else folder


def printer_for(project: Project, options: Options) -> Printer:
    saved = read_printer(project)
    margin = saved.margin if options.margin is None else options.margin
    return Printer(margin, options.back_offset or saved.back_offset)


def run(
    project: Project, games: Sequence[str], options: Options, machine: Machine, out: Path | None
) -> Report:
    """Builds into `out`, or only checks when it is None. Raises UsageError and SetupError."""
    names = project.game_names(games)
    try:
        printer = printer_for(project, options)
    except ProblemError as error:
        return Report(problems=list(error.problems))
    cache = machine.cache()
    asked = (str(project.root), names, options, printer, str(out))
    key = cache_key(asked, _inputs(project, names)) if out else ""
    earlier: tuple[Report, dict[Path, str]] | None = cache.get(key) if out else None
    if earlier:
        report, digests = earlier
        if all(_digest_of(path) == known for path, known in digests.items()):
            return replace(report, files=[file._replace(changed=False) for file in report.files])

    from rulepress.press.build import build_game, open_sources

    report = Report()
    sources = open_sources(project, names, options, report)
    with machine.shop() as shop:
        for source in sources:
            report.extend(build_game(source, options, printer, shop, out))
    can_be_skipped = out and report.ok and not report.notes and _stay_in_their_folders(sources)
    if can_be_skipped and key == cache_key(asked, _inputs(project, names)):
        cache.put({key: (report, {file.path: _digest_of(file.path) for file in report.files})})
    return report


def _stay_in_their_folders(sources: Sequence["Source"]) -> bool:
    """A run's key covers the games' own folders, so a game that reads beyond them is never skipped."""
    covered = {path.resolve() for source in sources for path in files_under(source.game.folder)}
    # A draft's missing picture may turn up anywhere in the project.
    lacks_art = any(value.is_missing for source in sources for value in source.game.values())
    return not lacks_art and all(path.resolve() in covered for source in sources for path in source.files)


def _inputs(project: Project, names: Sequence[str]) -> list[object]:
    inputs: list[object] = []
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

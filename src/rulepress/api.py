"""Offer `build` and `check` to other programs."""

import os
from collections.abc import Sequence
from pathlib import Path

from rulepress.model.options import FLIPS, LAYOUTS, MARKS, Options
from rulepress.model.problems import SetupError, UsageError
from rulepress.model.report import Report
from rulepress.model.sizes import MAX_BLEED, parse_number, parse_offset, parse_paper
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.read.parsers import one_of
from rulepress.read.project import Project, find_project
from rulepress.targets.build import build_games


def build(
    project: str | os.PathLike[str] | None = None,
    games: Sequence[str] = (),
    *,
    languages: Sequence[str] = (),
    papers: Sequence[str] = (),
    layout: str | None = None,
    flip: str | None = None,
    bleed: float | None = None,
    back_offset: tuple[float, float] | None = None,
    low_ink: bool = False,
    cards: Sequence[str] = (),
    draft: bool = False,
    out: str | os.PathLike[str] | None = None,
    only: Sequence[str] = (),
    marks: str | None = None,
    booklet: bool = False,
) -> Report:
    """Do what `rulepress build` does, in this process. Faults in the content are in the report.

    Raises UsageError for a wrong argument, and SetupError when the machine is in the way.
    """
    try:
        options = Options(
            languages=tuple(languages),
            papers=tuple(map(parse_paper, papers)),
            layout=None if layout is None else one_of(LAYOUTS)(layout),
            flip=None if flip is None else one_of(FLIPS)(flip),
            bleed=None if bleed is None else parse_number(str(bleed), 0, MAX_BLEED),
            back_offset=None if back_offset is None else parse_offset(",".join(map(str, back_offset))),
            low_ink=low_ink,
            cards=tuple(cards),
            draft=draft,
            only=(only,) if isinstance(only, str) else tuple(only),
            marks=None if marks is None else one_of(MARKS)(marks),
            booklet=booklet,
        )
    except ValueError as error:
        raise UsageError(str(error)) from None
    found = find_project(None if project is None else Path(project))
    return _run(found, games, options, found.output_folder(None if out is None else Path(out)))


def check(
    project: str | os.PathLike[str] | None = None, games: Sequence[str] = (), *, languages: Sequence[str] = ()
) -> Report:
    """Do what `rulepress check` does: find every problem, and write nothing."""
    found = find_project(None if project is None else Path(project))
    return _run(found, games, Options(languages=tuple(languages)), None)


def _run(project: Project, games: Sequence[str], options: Options, out: Path | None) -> Report:
    try:
        return build_games(project, games, options, ExecutionOptions(), out)
    except MemoryError:
        from rulepress.runtime.workers import OUT_OF_MEMORY

        raise SetupError(OUT_OF_MEMORY) from None

"""Make the sheet that shows icons with their names."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.icons.library import IconLibrary
from rulepress.impose.sheets import single_face_sheet
from rulepress.model.content import Asset, Fields, Tree, Value
from rulepress.model.keys import NO_KEY, Key
from rulepress.model.names import slug
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place, Problem, ProblemError, UsageError
from rulepress.model.report import Report, Written
from rulepress.model.sizes import Paper, Size
from rulepress.pdf.writer import Writer
from rulepress.pipeline.session import Session
from rulepress.read.assets import find_assets
from rulepress.read.icons import typed_icon
from rulepress.runtime.files import write_files
from rulepress.typeset.jobs import FaceJob, Setup

# In mm. tools/icons.css fills a cell.
_CELL = Size(27, 32)
_SIDE, _TOP, _FOOT = 10, 20, 16


def icon_sheets(
    session: Session,
    library: IconLibrary,
    labels: Sequence[str],
    query: str,
    papers: Sequence[Paper],
    low_ink: bool,
    out: Path,
) -> Report:
    """Write a PDF of icons for each paper, leaving out faulty ones.

    `labels` are icons as a user types them, and `query` is what found them.
    """
    pictures: dict[str, Asset] = {}
    problems: list[Problem] = []
    for label in labels:
        try:
            pictures[label] = typed_icon(library, label, Place(""))
        except ProblemError as error:
            problems += error.problems
    if not pictures:
        raise ProblemError(*problems)
    setup = Setup(find_assets(session.project), "en", low_ink, pictures=pictures)
    title = f"Icons: {query}" if query else "Icons"
    files, page_counts = {}, {}
    for paper in papers:
        styles = ("base.css", "tools/icons.css")
        pages = _pages(pictures, paper.size)
        job = FaceJob(setup, ("tools/icons.html.j2",), styles, paper.size, pages, {"title": title})
        faces, faults = session.typesetter.faces(job)
        sheets = [single_face_sheet(face, paper.size) for face in faces if face]
        if len(sheets) < len(faces):
            raise ProblemError(*problems, *faults)
        path = out / (
            "-".join(filter(None, ("icons", slug(query), paper.name, "low-ink" if low_ink else ""))) + ".pdf"
        )
        files[path] = Writer(setup.assets.fonts, session.typesetter.subset).write(sheets, title, "en")
        page_counts[path] = len(sheets)
    written = [
        Written(path, page_counts[path], changed) for path, changed in write_files(files.items(), out).items()
    ]
    return Report(written, problems=[replace(problem, warning=True) for problem in problems])


def _pages(pictures: dict[str, Asset], paper: Size) -> tuple[Subject, ...]:
    columns = int((paper.width - 2 * _SIDE) // _CELL.width)
    rows = int((paper.height - _TOP - _FOOT) // _CELL.height)
    if min(columns, rows) < 3:
        raise UsageError("the sheet of icons needs A6 paper or larger")
    left = (paper.width - columns * _CELL.width) / 2
    labels = list(pictures)
    pages = []
    for start in range(0, len(labels), columns * rows):
        shown = labels[start : start + columns * rows]
        place = Place(str(pictures[shown[0]].path))
        cells: list[Tree] = [
            {
                "name": label,
                "picture": Value("image", label, Key.parse(label), place),
                "left": f"{left + index % columns * _CELL.width:g}",
                "top": f"{_TOP + index // columns * _CELL.height:g}",
            }
            for index, label in enumerate(shown)
        ]
        credits = sorted({line for label in shown for line in pictures[label].credit.splitlines()})
        fields: Fields = {"cells": cells, "credits": [*credits]}
        pages.append(Subject(fields, NO_KEY, place))
    return tuple(pages)

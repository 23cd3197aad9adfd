"""Make the two-sided sheet that measures a printer's drift."""

from collections.abc import Sequence
from pathlib import Path

from rulepress.impose.geometry import page_shift
from rulepress.impose.sheets import single_face_sheet
from rulepress.localize import words
from rulepress.localize.language import number
from rulepress.localize.localized import tool_words
from rulepress.model.content import Fields, Tree
from rulepress.model.inline_parser import plain
from rulepress.model.keys import NO_KEY, TOOL_WORDS
from rulepress.model.options import Printer
from rulepress.model.pieces import Subject
from rulepress.model.problems import ProblemError, UsageError
from rulepress.model.report import Report, Written
from rulepress.model.sizes import Paper
from rulepress.pdf.writer import Writer
from rulepress.pipeline.margins import offset_text
from rulepress.pipeline.session import Session
from rulepress.read.assets import find_assets
from rulepress.runtime.files import write_files
from rulepress.typeset.jobs import FaceJob, Setup

_STEPS = [step / 2 for step in range(-10, 11)]
_SMALLEST_WIDTH = 148


def calibration_sheets(
    session: Session,
    papers: Sequence[Paper],
    language: str,
    flip: str,
    printer: Printer,
    out: Path,
) -> Report:
    """Write a calibration PDF for each paper. Raises UsageError for paper smaller than A5."""
    if any(paper.size.width < _SMALLEST_WIDTH or paper.size.height < 210 for paper in papers):
        raise UsageError("the calibration sheet needs A5 paper or larger")
    assets = find_assets(session.project)
    own = tool_words(language)
    blanks = {
        "sides": own[TOOL_WORDS / f"sheet/flip-{flip}"].text,
        "offset": offset_text(printer.back_offset, language),
    }
    texts: Fields = {
        key.field: value._replace(text=words.fill(value.text, blanks))
        for key, value in own.items()
        if key.item == "calibration"
    }
    steps: list[Tree] = [
        {"mm": f"{step:g}", "label": number(f"{step:+g}" if step else "0", language)} for step in _STEPS
    ]
    shared: Fields = {"words": texts, "steps": steps, "moved": "yes" if any(printer.back_offset) else ""}
    title = own[TOOL_WORDS / "calibration/title"]
    subjects = tuple(Subject({"side": side}, NO_KEY, title.place) for side in ("front", "back"))
    files = {}
    for paper in papers:
        styles = ("base.css", "tools/calibration.css")
        job = FaceJob(
            Setup(assets, language), ("tools/calibration.html.j2",), styles, paper.size, subjects, shared
        )
        (front, back), problems = session.typesetter.faces(job)
        if not front or not back:
            raise ProblemError(*problems)
        # Turned like a page of a book, the back is upright for either flip.
        reverse = single_face_sheet(back, paper.size, turn=0 if flip == "long" else 180)
        reverse.shift = page_shift(printer.back_offset, flip)
        name = f"calibration-{language}-{paper.name}{'' if flip == 'long' else '-short'}.pdf"
        writer = Writer(assets.fonts, session.typesetter.subset)
        files[out / name] = writer.write(
            [single_face_sheet(front, paper.size), reverse], plain(title.text), language, flip
        )
    return Report([Written(path, 2, changed) for path, changed in write_files(files.items(), out).items()])

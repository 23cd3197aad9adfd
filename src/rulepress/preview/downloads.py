"""The PDFs of a game's editions, made in memory."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.model.game import Game
from rulepress.model.options import Options
from rulepress.model.problems import ProblemError
from rulepress.model.report import Report
from rulepress.pipeline.pdfs import make_pdfs
from rulepress.pipeline.plan import PlannedFile, plan
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import GameSource
from rulepress.read.printer import read_printer


class Download(NamedTuple):
    """A PDF on offer, under the name that a build gives it."""

    name: str
    language: str
    item: PlannedFile

    @property
    def variant(self) -> str:
        item = self.item
        marks = (
            item.paper.label,
            "" if item.layout == "fronts" else item.layout,
            "short edge" if item.layout == "duplex" and item.flip == "short" else "",
            "low ink" if item.low_ink else "",
            f"since {item.since}" if item.since else "",
        )
        return ", ".join(filter(None, marks))


def downloads(game: Game, language: str, *, low_ink: bool) -> Iterator[Download]:
    for item in plan(game, language, Options(low_ink=low_ink)):
        yield Download(item.file_name(game.name, language, draft=False), language, item)


def make_pdf(source: GameSource, name: str, session: Session) -> bytes | None:
    """None for an unknown name, or a file with nothing to print. Raises ProblemError."""
    offered = (
        download
        for low_ink in (False, True)
        for language in source.languages
        for download in downloads(source.game, language, low_ink=low_ink)
    )
    if not (wanted := next((download for download in offered if download.name == name), None)):
        return None
    printer = read_printer(source.project, Options())
    made: list[bytes] = []

    def target(producer: Producer, report: Report) -> None:
        pdfs = make_pdfs(producer, [wanted.item], printer)
        made.extend(pdf.write() for pdf in pdfs.values() if producer.ok)

    report = Report()
    session.run([source], Options(languages=(wanted.language,)), target, report)
    if not report.ok:
        raise ProblemError(*(problem for problem in report.problems if not problem.warning))
    return made[0] if made else None

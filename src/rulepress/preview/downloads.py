"""List the PDFs of a game's editions, and make one in memory when it is downloaded."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote, urlencode

from rulepress.model.options import Options
from rulepress.model.problems import ProblemError
from rulepress.model.report import Report
from rulepress.pipeline.pdfs import make_pdfs, planned_files
from rulepress.pipeline.plan import PlannedFile
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import GameSource
from rulepress.read.printer import read_printer
from rulepress.web.names import file_title


class Download(NamedTuple):
    """A downloadable PDF, under the name that a build gives it. `title` is in its own language."""

    name: str
    title: str
    variant: str
    url: str


def downloads(producer: Producer) -> Iterator[Download]:
    version, options = producer.version, producer.options
    query = urlencode({"lang": version.language, "ink": "low" if options.low_ink else "full"})
    for item in planned_files(producer):
        name = item.file_name(version.game.name, version.language, draft=options.draft)
        url = f"{quote(f'/pdf/{version.game.name}/{name}', errors='replace')}?{query}"
        yield Download(name, file_title(version.localized, item), variant(item, draft=options.draft), url)


def variant(item: PlannedFile, *, draft: bool) -> str:
    marks = (
        item.paper.label,
        "" if item.layout == "fronts" else item.layout,
        "booklet" if item.booklet else "",
        "short edge" if item.is_two_sided and item.flip == "short" else "",
        "low ink" if item.low_ink else "",
        f"since {item.since}" if item.since else "",
        "draft" if draft else "",
    )
    return ", ".join(filter(None, marks))


def make_pdf(source: GameSource, name: str, options: Options, session: Session) -> bytes | None:
    """Make the named PDF. Return None if it is unknown or has nothing to print. Raises ProblemError."""
    printer = read_printer(source.project, Options())
    made: list[bytes] = []

    def target(producer: Producer, report: Report) -> None:
        game, language = source.game.name, producer.version.language
        items = planned_files(producer)
        wanted = [item for item in items if item.file_name(game, language, draft=source.draft) == name]
        made.extend(pdf.write() for pdf in make_pdfs(producer, wanted, printer).values() if producer.ok)

    report = Report()
    session.run([source], options, target, report)
    if not report.ok:
        raise ProblemError(*(problem for problem in report.problems if not problem.warning))
    return made[0] if made else None

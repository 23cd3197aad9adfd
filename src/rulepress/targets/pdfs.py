"""Write a game's PDFs, or only check them."""

from dataclasses import replace
from pathlib import Path
from typing import assert_never

from rulepress.model.options import Edition, Printer
from rulepress.model.pieces import Flow, Joined, Pieces
from rulepress.model.problems import shown_path
from rulepress.model.report import Recommended, Report, Written
from rulepress.pipeline.errata import rereading_warnings
from rulepress.pipeline.pdfs import make_pdfs, planned_files
from rulepress.pipeline.plan import PlannedFile, recommended_files
from rulepress.pipeline.producer import PagesWanted, Producer
from rulepress.pipeline.room import SourceComparison
from rulepress.runtime.files import write_files


def write_pdfs(printer: Printer, out: Path, producer: Producer, report: Report) -> None:
    """Write the PDFs of one game in one language: all of them, or none if there is an error."""
    version, options = producer.version, producer.options
    items = planned_files(producer)
    pdfs = make_pdfs(producer, items, printer)
    if options.errata_since:
        producer.report(rereading_warnings(version))
    if not producer.ok:
        return
    if options.errata_since:
        report.notes += producer.errata(options.errata_since).summary
    game = version.game.name

    def path_of(item: PlannedFile) -> Path:
        return out / game / item.file_name(game, version.language, draft=options.draft)

    paths = {item: path_of(item) for item in items}
    written = {paths[item] for item in pdfs}
    changed = write_files(((paths[item], pdf.write()) for item, pdf in pdfs.items()), out)
    report.files += (Written(paths[item], pdf.pages, changed[paths[item]]) for item, pdf in pdfs.items())
    report.recommended += (
        Recommended(game, version.language, item.paper.name, path_of(item), item.is_two_sided)
        for item in recommended_files(version.game.editions, producer.printables, version.language, options)
        if path_of(item) in written
    )
    advice = (line for pdf in pdfs.values() for line in pdf.advice)
    report.advice[:] = dict.fromkeys((*report.advice, *advice))
    # An update of an earlier run may have had backs where this one has none, or the reverse.
    others = (
        replace(item, layout=layout)
        for item in items
        if item.is_update and not options.layout
        for layout in ("fronts", "duplex")
    )
    stale = (item for item in (*items, *others) if item.since and not item.selection)
    report.notes += (
        f"Do not print {shown_path(path)}: it is from an earlier run, and no longer applies."
        for path in dict.fromkeys(map(path_of, stale))
        if path not in written and path.exists()
    )


def check_pdfs(printer: Printer, producer: Producer, report: Report) -> None:
    """Report the problems that a build would, and also those of what no edition prints."""
    version, low_ink = producer.version, producer.options.low_ink
    items = planned_files(producer)
    make_pdfs(producer, items, printer)
    planned = {item.document for item in items}
    comparison = SourceComparison(producer)
    for name in version.game.documents:
        match printable := producer.printables[name]:
            case Pieces():
                sides = printable.sides
                producer.faces(sides, printable.size, low_ink=low_ink)
                producer.report(comparison.smaller_on_sides(printable, sides))
            case Flow():
                papers = () if name in planned else Edition().papers
                producer.pages([PagesWanted(printable, paper, low_ink) for paper in papers])
                for paper in dict.fromkeys((*papers, *(it.paper for it in items if it.document == name))):
                    producer.report(comparison.smaller_on_pages(printable, paper))
            case Joined():
                pass
            case _:
                assert_never(printable)
    producer.report(rereading_warnings(version))
    known = set(producer.problems)
    for_errata = version.localized.problems(draft=False, errata=True)
    producer.report(replace(fault, warning=True) for fault in for_errata if fault not in known)

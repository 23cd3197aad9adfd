"""The PDFs that a plan names. All is typeset and checked first, and bytes are made only on demand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, assert_never

from rulepress.impose.geometry import DoesNotFitError, SheetRequest, plan_grid
from rulepress.impose.sheets import Copy, fill_sheets, sheet_count
from rulepress.model import markup
from rulepress.model.content import text_of
from rulepress.model.options import Printer
from rulepress.model.pieces import Flow, Joined, Pieces, Printable
from rulepress.model.problems import Problem, UsageError, has_errors
from rulepress.pdf.join import join
from rulepress.pipeline.errata import Errata
from rulepress.pipeline.lowering.kinds import lower
from rulepress.pipeline.margins import margin_sides
from rulepress.pipeline.plan import PlannedFile
from rulepress.pipeline.producer import PagesWanted, Producer


class ReadyPdf(NamedTuple):
    """A PDF that has passed its checks. `write` makes its bytes, so that only one is in memory at a time."""

    pages: int
    write: Callable[[], bytes]


def make_pdfs(
    producer: Producer, items: Sequence[PlannedFile], printer: Printer
) -> dict[PlannedFile, ReadyPdf]:
    """The items that have something to print, and no problem of their own."""
    flows: dict[PlannedFile, PagesWanted] = {}
    sheets: dict[PlannedFile, Pieces] = {}
    bundles: dict[PlannedFile, list[PlannedFile]] = {}

    def sort_in(item: PlannedFile) -> None:
        match printable := _printable(producer, item):
            case Flow():
                flows[item] = PagesWanted(printable, item.paper, item.low_ink)
            case Pieces():
                sheets[item] = printable
            case Joined():
                bundles[item] = [replace(item, document=part) for part in printable.parts]
                for part in bundles[item]:
                    sort_in(part)
            case None:
                pass
            case _:
                assert_never(printable)

    for item in items:
        sort_in(item)
    made = {
        item: ReadyPdf(pages.pages, partial(bytes, pages.pdf))
        for item, pages in zip(flows, producer.pages(list(flows.values())), strict=True)
        if pages
    }
    made |= {
        item: pdf for item, pieces in sheets.items() if (pdf := _sheets(producer, pieces, item, printer))
    }
    for item, parts in bundles.items():
        if parts and all(part in made for part in parts):
            made[item] = _joined(producer, item.document, [(part.document, made[part]) for part in parts])
    return {item: made[item] for item in items if item in made}


def _printable(producer: Producer, item: PlannedFile) -> Printable | None:
    if item.document:
        return producer.lowered(item.document)
    errata = _errata(producer, item.since)
    if errata is None or errata.sheet is None:
        return None
    producer.report(producer.version.localized.problems(draft=producer.options.draft, errata=True))
    return lower(errata.sheet, producer.version)


def _errata(producer: Producer, since: str) -> Errata | None:
    # Sources that were read wrongly cannot be compared with a revision.
    if has_errors(producer.version.source.problems):
        return None
    try:
        return producer.errata(since)
    except UsageError as error:
        if producer.options.errata_since:
            raise
        producer.report([Problem(producer.version.game.place, f"errata-since: {error}")])
        return None


def _copies(producer: Producer, pieces: Pieces, item: PlannedFile) -> dict[str, int]:
    """How many of each piece the file prints, by id."""
    counts = {piece.id: piece.copies for piece in pieces.items}
    if item.since:
        errata = _errata(producer, item.since)
        counts = errata.reprints.get(pieces.name, {}) if errata else {}
    if item.selection:
        asked = set(producer.options.cards)
        counts = {name: count for name, count in counts.items() if asked & {name, f"{pieces.name}/{name}"}}
    return counts


def _sheets(producer: Producer, pieces: Pieces, item: PlannedFile, printer: Printer) -> ReadyPdf | None:
    version, counts = producer.version, _copies(producer, pieces, item)
    if not (chosen := [piece for piece in pieces.items if piece.id in counts]):
        return None
    has_backs = item.layout != "fronts"
    sides = [piece.front for piece in chosen] + [piece.back for piece in chosen if has_backs]
    faces = list(filter(None, producer.faces(sides, pieces.size, low_ink=item.low_ink)))
    try:
        grid = plan_grid(
            SheetRequest(pieces.size, item.paper, item.layout, item.flip, item.bleed, printer.margin)
        )
    except DoesNotFitError as error:
        producer.problems.append(Problem(pieces.place, str(error), error.hint, pieces.name))
        return None
    if len(faces) < len(sides):
        return None
    copies = [
        Copy(faces[index], faces[len(chosen) + index] if has_backs else None)
        for index, piece in enumerate(chosen)
        for _ in range(counts[piece.id])
    ]
    margins = margin_sides(version, pieces, grid, sheet_count(grid, len(copies)), item, printer)
    *labels, ruler = producer.faces(margins, grid.strip, low_ink=False)
    if not ruler or not all(labels):
        return None

    def write() -> bytes:
        pages = fill_sheets(grid, copies, list(filter(None, labels)), ruler, printer.back_offset)
        flip = item.flip if item.layout == "duplex" else ""
        return producer.writer.write(pages, version.title(pieces.name), version.localized.locale, flip)

    return ReadyPdf(len(labels), write)


def _joined(producer: Producer, name: str, parts: Sequence[tuple[str, ReadyPdf]]) -> ReadyPdf:
    version = producer.version

    def write() -> bytes:
        titled = [
            (markup.plain(text_of(version.game.documents[part].fields, "title")) or part, pdf.write())
            for part, pdf in parts
        ]
        return join(titled, version.title(name), version.localized.locale)

    return ReadyPdf(sum(pdf.pages for _, pdf in parts), write)

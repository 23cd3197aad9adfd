"""Make the PDFs of components that are cut out. Each kind of outline has its own imposer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from rulepress.impose.board import board_sheets, plan_tiling
from rulepress.impose.box import NetPosition, add_net_lines, box_sheet, deepest_that_fits, plan_net
from rulepress.impose.filling import Batch, Copy, fill_sheets
from rulepress.impose.geometry import DoesNotFitError
from rulepress.impose.grid import SheetRequest, plan_grid
from rulepress.impose.sheets import Imposed, Sheet, single_face_sheet
from rulepress.model.net import Net, inner_depth
from rulepress.model.options import Printer
from rulepress.model.outline import Outline
from rulepress.model.pieces import Pieces
from rulepress.model.problems import Problem
from rulepress.model.report import counted
from rulepress.model.sizes import Paper
from rulepress.pipeline.margins import credit_advice, sheet_title, with_margin_text
from rulepress.pipeline.paper_costs import cost_of_lap, cost_of_settings
from rulepress.pipeline.plan import PlannedFile
from rulepress.pipeline.producer import Producer


class ReadyPdf(NamedTuple):
    """A PDF that has passed its checks. `write` makes its bytes, so that only one is in memory at a time.

    `advice` has lines for the user, about what it costs in paper.
    """

    pages: int
    write: Callable[[], bytes]
    holds: Literal["pages", "one-sided", "two-sided"] = "pages"
    advice: tuple[str, ...] = ()


class PiecesWanted(NamedTuple):
    """A component, and how many copies of each piece to print, by id."""

    pieces: Pieces
    counts: dict[str, int]


def cut_sheets(
    producer: Producer, wanted: Sequence[PiecesWanted], item: PlannedFile, printer: Printer
) -> ReadyPdf | None:
    """Typeset and impose components on shared sheets. Return None on a problem, or with nothing to print."""
    wanted = [it for it in wanted if any(piece.id in it.counts for piece in it.pieces.items)]
    typeset = [(it.pieces, _typeset(producer, it, item)) for it in wanted]
    advice: list[str] = []
    sheets: list[Sheet] | None = None
    if item.layout == "single":
        advice += credit_advice(producer.version.game)
        if all(copies for _, copies in typeset):
            sheets = [
                sheet for pieces, copies in typeset for sheet in _single_pages(pieces, copies, item.bleed)
            ]
    elif imposed := _impose(producer, typeset, item, printer, advice):
        sheets = with_margin_text(producer, imposed, item, printer)
    if not sheets:
        return None
    version, flip = producer.version, item.flip if item.layout == "duplex" else ""
    title = sheet_title(version, [it.pieces.name for it in wanted])
    write = partial(producer.writer.write, sheets, title, version.localized.locale, flip)
    return ReadyPdf(len(sheets), write, "two-sided" if flip else "one-sided", tuple(advice))


def _typeset(producer: Producer, wanted: PiecesWanted, item: PlannedFile) -> list[Copy]:
    """Typeset the wanted pieces, and list each copy. The list is empty when a face has a problem."""
    pieces, counts = wanted
    chosen = [piece for piece in pieces.items if piece.id in counts]
    has_backs = item.layout != "fronts"
    if item.layout == "single":
        has_backs = any(piece.back != piece.front for piece in pieces.items)
    sides = [piece.back if item.is_backs else piece.front for piece in chosen]
    sides += [piece.back for piece in chosen if has_backs]
    faces = list(filter(None, producer.faces(sides, pieces.size, low_ink=item.low_ink)))
    if len(faces) < len(sides):
        return []
    return [
        Copy(faces[index], faces[len(chosen) + index] if has_backs else None, pieces.name)
        for index, piece in enumerate(chosen)
        for _ in range(counts[piece.id])
    ]


def _single_pages(pieces: Pieces, copies: Sequence[Copy], bleed: float) -> Iterator[Sheet]:
    """Yield a page for each front, and after it one for its back."""
    for face in (face for copy in copies for face in (copy.front, copy.back) if face):
        sheet = single_face_sheet(face, pieces.size, pieces.size.grown(bleed))
        sheet.trim = pieces.size
        if isinstance(pieces.outline, Net):
            add_net_lines(sheet, pieces.outline)
        yield sheet


def _impose(
    producer: Producer,
    typeset: Sequence[tuple[Pieces, list[Copy]]],
    item: PlannedFile,
    printer: Printer,
    advice: list[str],
) -> list[Imposed]:
    """Place the copies on sheets.

    Each component's fit is checked even when one of its faces has a problem.
    """
    imposed: list[Imposed] = []
    batches: dict[Outline, Batch] = {}
    is_whole = all(copies for _, copies in typeset)
    for pieces, copies in typeset:
        outline, paper, margin = pieces.outline, item.paper, printer.margin
        try:
            if isinstance(outline, Net):
                position = _position_of_box(producer, pieces, outline, paper, margin)
                imposed += (box_sheet(outline, position, margin, copy.front, pieces.name) for copy in copies)
            elif pieces.imposition == "tiled":
                tiling = plan_tiling(pieces.size, paper, margin, pieces.lap)
                advice += cost_of_lap(producer, pieces.name, tiling, paper)
                imposed += (
                    sheet for copy in copies for sheet in board_sheets(tiling, copy.front, pieces.name)
                )
            else:
                grid = plan_grid(
                    SheetRequest(outline, paper, item.layout, item.flip, item.bleed, margin, item.marks)
                )
                earlier = batches[outline].copies if outline in batches else ()
                batches[outline] = Batch(grid, [*earlier, *copies])
                advice += cost_of_settings(producer, pieces, grid, len(copies))
        except DoesNotFitError as error:
            producer.report(
                [Problem(pieces.place, str(error), error.hint, pieces.name)], in_every_language=True
            )
            is_whole = False
    return [*imposed, *fill_sheets(list(batches.values()), printer.back_offset)] if is_whole else []


def _position_of_box(producer: Producer, box: Pieces, net: Net, paper: Paper, margin: float) -> NetPosition:
    """Place a net on the paper, and warn if its pile is too thick for it. Raises DoesNotFitError."""
    pile = box.pile
    if pile and inner_depth(net) < pile.thickness:
        cards = f"its {counted(pile.cards, 'card')} make a pile of about {pile.thickness:.1f} mm"
        message, hint = (
            f"this box is {inner_depth(net):g} mm deep, and {cards}",
            "Raise its `depth`, or remove it.",
        )
        producer.report(
            [Problem(box.place, message, hint, box.name, warning=True, code="box-depth")],
            in_every_language=True,
        )
    try:
        return plan_net(net, paper, margin)
    except DoesNotFitError as error:
        depth = deepest_that_fits(net, paper, margin)
        if pile and depth and (fewer := pile.cards_in(depth)) < pile.cards:
            cards = counted(pile.cards, "card")
            error.hint += (
                f"\nOn {paper.label}, a box holds up to {fewer} such cards, and this one has {cards}."
            )
        raise

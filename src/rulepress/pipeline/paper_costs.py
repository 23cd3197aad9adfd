"""Tell the user when a setting costs paper."""

import math
from collections.abc import Iterator
from dataclasses import replace

from rulepress.impose.board import Tiling, plan_tiling
from rulepress.impose.grid import Grid, best_grid
from rulepress.model.components import NARROWEST_LAP
from rulepress.model.options import DEFAULT_BLEEDS, DEFAULT_MARGIN
from rulepress.model.pieces import Pieces
from rulepress.model.report import counted
from rulepress.model.sizes import Paper
from rulepress.pipeline.producer import Producer


def cost_of_lap(producer: Producer, name: str, tiling: Tiling, paper: Paper) -> Iterator[str]:
    """Yield advice if a board's overlap costs extra sheets, with the widest `lap` that would not."""
    without = plan_tiling(tiling.board, paper, tiling.margin, lap=0)
    if without.sheets < tiling.sheets:
        laps = range(math.ceil(tiling.lap) - 1, NARROWEST_LAP - 1, -1)
        fitting = (
            lap
            for lap in laps
            if plan_tiling(tiling.board, paper, tiling.margin, lap).sheets == without.sheets
        )
        yield (
            f"{producer.version.game.name}/{name}: with a {tiling.lap:g} mm lap, this board takes "
            f"{tiling.sheets} sheets of {paper.label}, not {without.sheets}. "
            f"`lap: {next(fitting, 0)}` makes room."
        )


def cost_of_settings(producer: Producer, pieces: Pieces, grid: Grid, copies: int) -> Iterator[str]:
    """Yield advice if the user's bleed or margin keeps a sheet from holding more, with a better value."""
    request, options, game = grid.request, producer.options, producer.version.game
    is_asked = options.layout or options.flip or options.bleed
    is_chosen = is_asked or request.bleed != DEFAULT_BLEEDS.get(request.layout)
    bleeds = [request.bleed, *(step / 2 for step in reversed(range(math.ceil(2 * request.bleed))))]
    margins = [request.margin, *range(math.ceil(request.margin) - 1, int(DEFAULT_MARGIN) - 1, -1)]
    # On a tie `max` keeps the first, which is the one that changes least.
    tried = (
        replace(request, bleed=b, margin=m) for m in margins for b in (bleeds if is_chosen else bleeds[:1])
    )
    best = max(filter(None, map(best_grid, tried)), key=lambda other: other.capacity)
    if best.capacity == grid.capacity or copies <= grid.capacity:
        return
    causes, remedies = [], []
    if best.request.bleed != request.bleed:
        causes.append(f"{request.bleed:g} mm of bleed")
        remedies.append(f"--bleed {best.request.bleed:g}")
    if best.request.margin != request.margin:
        causes.append(f"a {request.margin:g} mm margin")
        remedies.append(f"--margin {best.request.margin:g}")
    yield (
        f"{game.name}/{pieces.name}: with {' and '.join(causes)}, a sheet of {request.paper.label} holds "
        f"{counted(grid.capacity, pieces.noun)}, not {best.capacity}. {' '.join(remedies)} makes room."
    )

"""Expose the functions of `rulepress.designs` to the built-in templates."""

import inspect
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import jinja2
from jinja2.filters import do_float
from jinja2.runtime import Context

from rulepress.designs import (
    back,
    board,
    box,
    classic,
    figures,
    foot,
    head,
    index,
    prompt,
    recipe,
    reference,
    split,
    token,
)
from rulepress.designs.content import CardContent, CardOptions
from rulepress.designs.frame import Frame, Rect, card_frame

# Each is listed, because a whole module would let a template reach all that it imports.
_OFFERED: list[tuple[Callable[..., object], ...]] = [
    (Rect, card_frame, CardContent, CardOptions),
    (classic.lay_out_card, classic.place_ribbon, classic.body_size),
    (figures.figure_width, figures.size_in_disc, figures.size_in_points_mark, figures.size_in_stat),
    (head.cost_tag_width, foot.Stats, foot.place_stat),
    (split.rows_height, split.place_halves, split.seal_size, split.divide_in_two, split.divide_with_art),
    (split.HalfContent, split.lay_out_half, split.place_row),
    (index.place_corners, index.words_height, index.place_words, index.place_symbol),
    (index.corner_heights, index.place_marks, index.widened_mark),
    (prompt.place_answer, prompt.prompt_size),
    (recipe.place_landscape, recipe.formula_size),
    (reference.sheet_height, back.lay_out_back, board.place_plate),
    (token.token_shape, token.TokenContent, token.lay_out_token),
    (box.box_frame, box.lay_out_box_front, box.lay_out_box_back, box.unturned),
]


def _for_templates(function: Callable[..., object]) -> Callable[..., object]:
    """Let a template pass any value for a flag, and an undefined one to leave an argument at its default."""
    parameters = inspect.signature(function).parameters
    flags = {name for name, parameter in parameters.items() if parameter.annotation in (bool, bool | None)}
    optional = {name for name, parameter in parameters.items() if parameter.default is not parameter.empty}

    def call(*values: object, **named: object) -> object:
        named = dict(zip(list(parameters)[: len(values)], values, strict=True), **named)
        return function(
            **{
                name: bool(value) if name in flags else value
                for name, value in named.items()
                if not (name in optional and isinstance(value, jinja2.Undefined))
            }
        )

    return call


@jinja2.pass_context
def _frame(context: Context) -> Frame:
    """Read the card's frame from the released names, since a project may have its own classic.html.j2."""
    measures = (context[name] for name in ("width", "height", "u", "border", "left", "inner", "letter"))
    width, height, u, border, left, inner, letter = measures
    return Frame(width, height, u, border, left, inner, letter, do_float(context["floor"]))


def _token_rows(rows: list[token.TokenRow], contents: Mapping[str, object]) -> list[tuple[Any, ...]]:
    """Give the rows their released form: name, content and share, and for a text its style and size."""
    return [
        (row.name, contents[row.name], row.share, *((row.style, row.largest) if row.style else ()))
        for row in rows
    ]


GEOMETRY = SimpleNamespace(
    frame=_frame,
    token_rows=_token_rows,
    **{function.__name__: _for_templates(function) for group in _OFFERED for function in group},
)

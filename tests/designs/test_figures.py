"""Figures stay inside their discs, and stats beside their icons."""

import math
from itertools import pairwise

import pytest

from tests.designs.test_backs import faces, game

FIGURES = ("100", "1,000", "-12", "10+", "X", "2d6", "0.33")


def test_a_figure_of_a_row_stays_inside_its_disc(tmp_path):
    rows = "".join(f'- {{rows: [{{figure: "{figure}"}}, {{action: a}}]}}\n' for figure in FIGURES)
    project = game(tmp_path, "kind: deck, design: split, stamp: false", rows)
    project.build()
    inside_rim = 11.5 * 0.85 - 0.6
    for card, figure in zip(project.pdf("cards-en-a4").cards, FIGURES, strict=True):
        chars = [char for char in card.chars if char.text in figure]
        width = max(char.box[2] for char in chars) - min(char.box[0] for char in chars)
        assert math.hypot(width, chars[0].points * 0.353 * 0.69) < inside_rim + 0.2, figure


@pytest.mark.parametrize("size", [16, 25])
def test_a_stat_on_a_picture_stays_beside_its_icon(tmp_path, size):
    rows = "".join(f'- {{image: a.svg, aa: "{figure}", bb: 4, cc: 5}}\n' for figure in FIGURES)
    stats = "{aa: P, bb: Q, cc: R}"
    project = game(tmp_path, f"kind: tokens, shape: square, size: {size}, stats: {stats}", rows)
    project.write("art/a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"/>')
    for page, figure in zip(faces(project), FIGURES, strict=True):
        chars = [char for char in page.chars if char.text.strip()]
        assert "".join(char.text for char in chars) == f"P{figure}Q4R5"
        for label, value in pairwise(chars):
            assert label.text not in "PQR" or value.box[0] > label.box[0]

"""Plane geometry, and a game with every kind of component."""

import math
from itertools import pairwise

from hypothesis import strategies as st

from rulepress.model.drawing import Face
from rulepress.model.sizes import PAPERS, parse_paper
from tests.support.project import ICON, Project

ANY_PAPER = st.sampled_from([*PAPERS, "230x330"]).map(parse_paper)
MARGINS = st.sampled_from([0, 3, 5, 12.5])


def face(name):
    return Face(name, {}, {}, {})


def game(root, documents, more=""):
    """An English game with the deck `cards`, and these further lines under `documents`."""
    project = Project(root)
    lines = "".join(f"  {line}\n" for line in documents)
    deck = "  cards: {kind: deck, source: cards.yaml}\n"
    project.write(
        "game.yaml", f"title: Lantern\nlanguage: en\nauthor: Ada\n{more}\ndocuments:\n{deck}{lines}"
    )
    project.write(
        "cards.yaml", "- {id: well, title: Well, text: Draw., count: 2}\n- {id: mill, title: Mill}\n"
    )
    project.write("art/red.svg", ICON.format("#f00"))
    return project


def on_page(placed, point):
    """Where a point of a placed face lies on its page."""
    x, y = point[0] - placed.size.width / 2, point[1] - placed.size.height / 2
    cosine, sine = math.cos(math.radians(placed.slot.turn)), math.sin(math.radians(placed.slot.turn))
    return placed.slot.x + x * cosine - y * sine, placed.slot.y + x * sine + y * cosine


def corners(x, y, width, height, bleed=0):
    return [(a, b) for a in (x - bleed, x + width + bleed) for b in (y - bleed, y + height + bleed)]


def shown(placed):
    """The corners of all that shows of a placed face."""
    x, y, size = placed.window or (0, 0, placed.size)
    return [on_page(placed, point) for point in placed.clip or corners(x, y, *size, placed.bleed)]


def text_areas(page):
    strip, *slots = page.strips
    for size, slot in [(strip, slot) for slot in slots] + [caption[1:] for caption in page.captions]:
        width, height = size.turned() if slot.turn % 180 else size
        yield corners(slot.x - width / 2, slot.y - height / 2, width, height)


def lines_of(sheet):
    return [*sheet.marks, *sheet.folds, *sheet.cuts, *sheet.creases, *sheet.hatching]


def assert_inside_margin(page, margin):
    sheet = page.sheet
    points = [point for placed in sheet.placed for point in shown(placed)]
    points += [point for area in (*text_areas(page), *sheet.solids) for point in area]
    points += [point for line in lines_of(sheet) for point in (line[:2], line[2:])]
    points += [point for x, y, radius in sheet.rings for point in corners(x, y, 0, 0, radius)]
    width, height = sheet.size
    assert width <= height
    assert min(min(x, y, width - x, height - y) for x, y in points) >= margin - 1e-6


def are_apart(first, second, slack=0.001):
    """Whether a straight line parts two sets of points. Outlines are round, or have edges at steps of 30°."""
    (x1, y1), (x2, y2) = ([sum(axis) / len(axis) for axis in zip(*it, strict=True)] for it in (first, second))
    for angle in (math.atan2(y2 - y1, x2 - x1), *(math.radians(step) for step in range(0, 360, 30))):
        reach = [[x * math.cos(angle) + y * math.sin(angle) for x, y in it] for it in (first, second)]
        if max(reach[0]) <= min(reach[1]) + slack:
            return True
    return False


def edges(polygon):
    return pairwise([*polygon, polygon[0]])


def is_on(point, start, end):
    return abs(math.dist(start, point) + math.dist(point, end) - math.dist(start, end)) < 1e-6

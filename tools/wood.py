"""Draw the barrel staves on the wood half of the Automa's cards: `python -m tools.wood`.

In low ink the background (class "tint") turns white and everything of class "shade" goes. The seams, the
knots and a few grain lines have no class, so they remain as line art.
"""

import math
import random
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

TARGET = Path(__file__).resolve().parents[1] / "content/heaven-and-ale/art/wood.svg"
SEED = 11

# Millimeters: half a poker card inside its border. The staves are drawn lying, and then stood up.
LENGTH, BREADTH = 42, 57

BACKGROUND = "#6e4425"
BANDS = ("#7b4e2b", "#633b1f", "#82542e", "#684021")
FINE_GRAIN = "#4a2b16"
GRAIN = "#432713"
HEART = "#4a2b16"
SEAM = "#24140a"
BEVEL = "#86582f"

Point = tuple[float, float]


@dataclass(frozen=True)
class Knot:
    """A knot in the wood, which the grain bends around."""

    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Stave:
    """One board of the barrel. `phase` shifts the sway of its grain."""

    top: float
    bottom: float
    knot: Knot
    phase: float

    def grain(self, level: float) -> list[Point]:
        """Follow the fiber that would lie at height `level` if the stave were straight-grained."""
        knot = self.knot
        offset = level - knot.y
        near = {knot.x + step for step in (-12, -6, -2, 2, 6, 12) if 0 < knot.x < LENGTH}
        far = {x for x in range(-6, LENGTH + 7, 8) if abs(x - knot.x) > 15}
        points = []
        for x in sorted(near | far):
            along = x - knot.x
            gap = 1.45 * knot.radius / (1 + (along / (3.4 * knot.radius)) ** 2)
            parted = math.copysign(math.hypot(offset, gap), offset)
            sway = 0.7 * math.sin(x / 13 + self.phase + level / 4) + 0.2 * math.sin(x / 4.7 + level / 2)
            calm = 1 - math.exp(-((along / 15) ** 2))
            y = knot.y + parted + sway * calm
            points.append((x, min(max(y, self.top), self.bottom)))
        return points


STAVES = (
    Stave(0, 9.5, Knot(-24, 5, 1.5), 0.4),
    Stave(9.5, 19, Knot(30, 14.2, 1.5), 2.9),
    Stave(19, 28.5, Knot(66, 23.8, 1.5), 4.6),
    Stave(28.5, 38, Knot(-26, 33, 1.3), 1.5),
    Stave(38, 47.5, Knot(68, 43, 1.5), 3.7),
    Stave(47.5, 57, Knot(20, 52, 1.3), 5.2),
)


def _pair(x: float, y: float) -> str:
    return f"{round(x, 2):g} {round(y, 2):g}"


def _curve(points: list[Point]) -> str:
    """Round a polyline into a quadratic spline, as path data without the opening command."""
    spans = (
        f"Q{_pair(x, y)} {_pair((x + next_x) / 2, (y + next_y) / 2)}"
        for (x, y), (next_x, next_y) in pairwise(points[1:])
    )
    return f"{_pair(*points[0])}{''.join(spans)}L{_pair(*points[-1])}"


def _line(data: str, color: str, width: float, *, shade: bool = False) -> str:
    role = ' class="shade"' if shade else ""
    return f'<path{role} fill="none" stroke="{color}" stroke-width="{width:.2f}" d="{data}"/>'


def _patch(data: str, color: str) -> str:
    return f'<path class="shade" fill="{color}" d="{data}"/>'


def _ring(knot: Knot, turn: float, angle: float) -> Point:
    """Find a point on a lopsided growth ring: `turn` is 0 at the pith and 1 at the knot's rim."""
    reach = knot.radius * turn * (1 + 0.09 * math.sin(3 * angle + knot.x))
    across = reach * math.sin(angle)
    return knot.x + 1.6 * reach * math.cos(angle) + 0.45 * across + 0.7 * (1 - turn), knot.y + across


def _knot(knot: Knot) -> list[str]:
    # A spiral, because concentric rings look like an eye.
    step = math.tau / 10
    rim = [_ring(knot, 1, index * step) for index in range(11)]
    spiral = [_ring(knot, 0.08 + index / 32, index * step) for index in range(33)]
    return [_patch(f"M{_curve(rim)}Z", HEART), _line(f"M{_curve(spiral)}", GRAIN, 0.17)]


def _pores(stave: Stave, rng: random.Random) -> str:
    """Scatter the short dashes that tell oak from pine."""
    dashes = []
    for _ in range(20):
        x, y = rng.uniform(0, LENGTH), rng.uniform(stave.top + 0.4, stave.bottom - 0.4)
        if abs(x - stave.knot.x) > 8:
            dashes.append(f"M{x:.1f} {y:.1f}h{rng.uniform(0.5, 2.2):.1f}")
    return _line("".join(dashes), FINE_GRAIN, 0.11, shade=True)


def _stave(stave: Stave, rng: random.Random) -> list[str]:
    levels = [stave.top + 0.4]
    while (level := levels[-1] + rng.uniform(0.45, 1.05)) < stave.bottom - 0.3:
        levels.append(level)
    fibers = [stave.grain(level) for level in levels]

    paths = [
        _patch(f"M{_curve(upper)}L{_curve(lower[::-1])}Z", rng.choice(BANDS))
        for upper, lower in zip(fibers[::4], fibers[2::4], strict=False)
    ]
    for index, fiber in enumerate(fibers):
        if index % 3 == 1:
            paths.append(_line(f"M{_curve(fiber)}", GRAIN, rng.uniform(0.09, 0.14)))
        else:
            paths.append(_line(f"M{_curve(fiber)}", FINE_GRAIN, rng.uniform(0.07, 0.2), shade=True))
    paths.append(_pores(stave, rng))
    if 0 < stave.knot.x < LENGTH:
        paths += _knot(stave.knot)
    return paths


def wood_svg() -> str:
    """Return the drawing, which is the same on every call."""
    rng = random.Random(SEED)
    paths = [f'<path class="tint" fill="{BACKGROUND}" d="M0 0H{LENGTH}V{BREADTH}H0Z"/>']
    for stave in STAVES:
        paths += _stave(stave, rng)
    for stave in STAVES[1:]:
        paths.append(_line(f"M0 {stave.top + 0.35:g}H{LENGTH}", BEVEL, 0.3, shade=True))
        paths.append(_line(f"M0 {stave.top:g}H{LENGTH}", SEAM, 0.45, shade=True))
        paths.append(_line(f"M0 {stave.top:g}H{LENGTH}", SEAM, 0.2))
    body = "".join(f"  {path}\n" for path in paths)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {BREADTH} {LENGTH}">\n'
        f'<g transform="matrix(0 1 1 0 0 0)">\n{body}</g>\n</svg>\n'
    )


def main() -> None:
    TARGET.parent.mkdir(parents=True, exist_ok=True)
    TARGET.write_text(wood_svg(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

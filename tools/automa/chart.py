"""Draw the Automa's scores as an SVG histogram, with one row for each model."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .figures import Figures
from .report import describe_seeds
from .targets import MEDIAN_SCORE

WIDTH, LEFT, RIGHT = 760, 150, 730
HEADER, ROW, FOOTER = 92, 96, 54
TALLEST_BAR = 74
BIN_WIDTH = 2
TICK = 10

INK, MUTED, AMBER, PALE_AMBER, BAND = "#2b2118", "#6b5f52", "#c47a12", "#e8c48a", "#e9f1e2"


@dataclass(frozen=True)
class Scale:
    """The ranges of the chart's axes."""

    lowest: int
    highest: int
    tallest_share: float

    def x(self, score: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (score - self.lowest) / (self.highest - self.lowest), 1)


def svg_histogram(results: Mapping[str, Figures], seeds: range) -> str:
    scale = _fit_scale(results)
    bottom = HEADER + ROW * len(results)
    height = bottom + FOOTER
    # Half a point more on each side, since a score is drawn centered on its tick.
    band_left, band_right = scale.x(MEDIAN_SCORE.low - 0.5), scale.x(MEDIAN_SCORE.high + 0.5)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
        f' viewBox="0 0 {WIDTH} {height}" role="img" font-family="Helvetica, Arial, sans-serif">',
        "<title>The Automa's score against each model of the human player</title>",
        _rect(0, 0, WIDTH, height, "#fff"),
        _text(24, 32, "What the Automa scores", size=19, bold=True),
        _text(24, 53, f"{describe_seeds(seeds)}. Darker bars: 10th to 90th percentile."),
        _rect(band_left, HEADER - 4, band_right - band_left, bottom - HEADER + 4, BAND),
        _text((band_left + band_right) / 2, HEADER - 11, f"target for the median: {MEDIAN_SCORE}", "middle"),
    ]
    for index, (model, figures) in enumerate(results.items(), start=1):
        parts += _row(model, figures, scale, baseline=HEADER + ROW * index)
    for tick in range(scale.lowest, scale.highest + 1, TICK):
        parts += [
            _rect(scale.x(tick) - 0.5, bottom, 1, 5, MUTED),
            _text(scale.x(tick), bottom + 20, str(tick), "middle"),
        ]
    parts += [
        _text((LEFT + RIGHT) / 2, bottom + 41, "Points (bar height is the share of games)", "middle"),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _fit_scale(results: Mapping[str, Figures]) -> Scale:
    lowest = min(MEDIAN_SCORE.low, *(figures.scores[0] for figures in results.values())) - 1
    highest = max(MEDIAN_SCORE.high, *(figures.scores[-1] for figures in results.values()))
    tallest = max(max(figures.histogram(BIN_WIDTH).values()) for figures in results.values())
    return Scale(max(0, lowest - lowest % TICK), highest - highest % TICK + TICK, tallest)


def _row(model: str, figures: Figures, scale: Scale, baseline: int) -> Iterator[str]:
    p10, p90 = figures.percentile(10), figures.percentile(90)
    yield _text(24, baseline - 40, model.capitalize(), size=15, bold=True)
    yield _text(24, baseline - 21, f"median {figures.median}")
    yield _text(24, baseline - 4, f"{p10} to {p90}")
    for low, share in figures.histogram(BIN_WIDTH).items():
        left, right = scale.x(low - 0.5), scale.x(low + BIN_WIDTH - 0.5)
        height = TALLEST_BAR * share / scale.tallest_share
        fill = AMBER if p10 - BIN_WIDTH < low <= p90 else PALE_AMBER
        yield _rect(left + 0.6, baseline - height, right - left - 1.2, height, fill)
    yield _rect(LEFT, baseline, RIGHT - LEFT, 1, MUTED)
    yield _rect(scale.x(figures.median) - 1, baseline - TALLEST_BAR - 6, 2, TALLEST_BAR + 6, INK)


def _rect(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{fill}"/>'


def _text(
    x: float, y: float, words: str, anchor: str = "start", *, size: int = 13, bold: bool = False
) -> str:
    style = f'font-weight="bold" fill="{INK}"' if bold else f'fill="{MUTED}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" font-size="{size}" {style}>{words}</text>'

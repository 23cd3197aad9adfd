"""Compare the benchmark's results with the performance targets."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from benchmarks.jobs import (
    CLASSIC,
    EDITED,
    FEW_PHOTOS,
    IMPORT,
    INSERTED,
    LONG_RULES,
    MANY_PHOTOS,
    OURS,
    SHORT_RULES,
    TYPST,
)
from benchmarks.measure import Result

STANDARD_SIZE = 1200


class Verdict(NamedTuple):
    """The outcome of one target. `status` is met, missed, reported (there is no limit) or not run."""

    job: str
    target: str
    measured: float | None
    unit: str
    status: str


def judge(results: Sequence[Result], size: int) -> list[Verdict]:
    """Return a verdict for each target. `size` stands in for 1,200 cards, and ten times that for 12,000."""
    typical = {(result.job, result.tool, result.cards): result.typical for result in results}

    def figure(job: str, tool: str = OURS, cards: int | None = size, field: str = "wall") -> float | None:
        sample = typical.get((job, tool, cards))
        return getattr(sample, field) if sample else None

    deck = partial(figure, "deck")
    cold, large = f"Cold, {size:,} cards", f"Cold, {10 * size:,} cards"
    wall, typst = "the baseline's wall time", "Typst's time for the whole deck"
    baseline = deck("baseline")
    bundled = figure("bundled", cards=None)
    rules = partial(figure, "rulebook", cards=None)
    photos = partial(figure, "photo editions", cards=MANY_PHOTOS)
    editions = f"{MANY_PHOTOS} photo cards in 12 PDFs"
    return [
        _ratio_verdict(cold, deck(), 0.3, baseline, wall),
        _ratio_verdict(
            cold, deck(field="cpu"), 0.45, deck("baseline", field="cpu"), "the baseline's CPU time"
        ),
        _size_verdict(cold, deck(field="peak_mb"), 200, "a process"),
        _size_verdict(cold, deck(field="pdf_mb"), 1.5, "of PDF"),
        _ratio_verdict(f"{cold} in `classic`, with a theme", deck(CLASSIC), 0.5, baseline, wall),
        _ratio_verdict(f"One card of {size:,} edited", deck(EDITED), 0.07, baseline, wall),
        _ratio_verdict(f"One card inserted in {size:,}", deck(INSERTED), 0.1, baseline, wall),
        _ratio_verdict("Cold, 12 cards", deck(cards=12), 1, deck("baseline", 12), wall),
        _ratio_verdict("Save to updated preview", figure("preview"), 1, figure("preview", TYPST), typst),
        _ratio_verdict(
            "Save to updated translation", figure("translation"), 1, figure("translation", TYPST), typst
        ),
        _ratio_verdict(
            "Nothing changed", figure("unchanged"), 0.5, figure("unchanged", IMPORT), f"`{IMPORT}`"
        ),
        _ratio_verdict(large, deck(cards=10 * size), 11, deck(), f"the time of {size:,}"),
        _size_verdict(large, deck(cards=10 * size, field="peak_mb"), 500, "a process"),
        _ratio_verdict("100 pages of Markdown", rules(LONG_RULES), 11, rules(SHORT_RULES), "the time of 10"),
        _size_verdict(
            f"{FEW_PHOTOS} cards with 12-megapixel photos",
            *(figure("large photos", cards=FEW_PHOTOS, field="pdf_mb"), 8, "of PDF"),
        ),
        _size_verdict(editions, photos(field="peak_mb"), 1000, "a process"),
        _ratio_verdict(f"{editions}, one card edited", photos(EDITED), 0.25, photos(), "the cold build"),
        Verdict("Both bundled games, cold", "none", bundled, "s", "reported" if bundled else "not run"),
    ]


def _ratio_verdict(job: str, ours: float | None, limit: float, other: float | None, what: str) -> Verdict:
    ratio = ours / other if ours and other else None
    return Verdict(job, f"at most {limit:g} × {what}", ratio, "×", _status(ratio, limit))


def _size_verdict(job: str, megabytes: float | None, limit: float, what: str) -> Verdict:
    return Verdict(job, f"under {limit:g} MB {what}", megabytes, "MB", _status(megabytes, limit))


def _status(value: float | None, limit: float) -> str:
    return "not run" if value is None else "met" if value <= limit else "missed"

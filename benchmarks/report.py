"""Format the benchmark's results: the headline beside its targets, and then every figure."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from benchmarks.jobs import (
    BASE,
    DECK_COLD,
    DECK_EDITED,
    FLOOR,
    GAME_EDITED,
    GAMES_COLD,
    IMPORT,
    OURS,
    SAVE,
    SAVE_IN_ALL,
)
from benchmarks.measure import Result

_MEMORY = "Memory of any process, for both games"
_MOST_MB = 250


def as_markdown(setting: Mapping[str, object], results: Sequence[Result], cards: int) -> str:
    facts = "; ".join(f"{name}: {value}" for name, value in setting.items())
    headline = _table(("Job, in CPU time", "Now", BASE, "Ratio", "Target"), _headline(results, cards))
    figures = _table(("Job", "Tool", "Wall, s", "CPU, s", "Peak, MB", "PDF, MB"), map(_figures, results))
    return f"{facts}.\n\n{headline}\n\n{figures}"


def as_json(setting: Mapping[str, object], results: Sequence[Result]) -> str:
    rows = [
        {**result._asdict(), "samples": [sample._asdict() for sample in result.samples]} for result in results
    ]
    return json.dumps({"setting": setting, "results": rows}, indent=2)


def _headline(results: Sequence[Result], cards: int) -> Iterator[Sequence[str]]:
    """Yield a row for each target whose job ran."""
    typical = {(result.job, result.tool): result.typical for result in results}
    # The most CPU time that each job may take, as a share of the base's.
    limits: dict[str, float | None] = {GAMES_COLD: 0.6, GAME_EDITED: 0.5, SAVE: 0.5, SAVE_IN_ALL: None}
    limits |= {DECK_COLD.format(cards): 1, DECK_EDITED.format(cards): 1}
    for job, limit in limits.items():
        if (ours := typical.get((job, OURS))) and (base := typical.get((job, BASE))):
            ratio = round(ours.cpu / base.cpu, 2)
            times = (f"{_number(sample.cpu)} s" for sample in (ours, base))
            yield (job, *times, f"{ratio:.2f}", _verdict(ratio, limit) if limit else "")
    if (ours := typical.get((GAMES_COLD, OURS))) and (base := typical.get((GAMES_COLD, BASE))):
        peaks = (f"{_number(sample.peak_mb)} MB" for sample in (ours, base))
        yield (_MEMORY, *peaks, "", _verdict(ours.peak_mb or 0, _MOST_MB, " MB"))
    for result in results:
        if result.job in (FLOOR, IMPORT) and result.typical:
            yield (result.job, f"{_number(result.typical.cpu)} s", "", "", "")


def _verdict(value: float, limit: float, unit: str = "") -> str:
    return f"At most {limit:g}{unit}: {'met' if value <= limit else '**missed**'}"


def _figures(result: Result) -> Sequence[str]:
    cells = map(_number, result.typical) if result.typical else ("failed", "", "", "")
    return (result.job, result.tool, *cells)


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))

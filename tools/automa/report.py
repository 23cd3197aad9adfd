"""Format the statistics as a table, a text histogram and JSON."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict

from .figures import Figures
from .targets import DISCS, MEDIAN_SCORE, MONKS, RUN_OUT_LIMIT

BIN_WIDTH = 5
LONGEST_BAR = 14

ROWS: list[tuple[str, Callable[[Figures], str], str]] = [
    ("Score, 10th percentile", lambda f: str(f.percentile(10)), ""),
    ("Score, median", lambda f: str(f.median), str(MEDIAN_SCORE)),
    ("Score, 90th percentile", lambda f: str(f.percentile(90)), ""),
    ("Cards drawn a round", lambda f: f"{f.cards_per_round:.1f}", ""),
    ("Discs taken a game", lambda f: f"{f.discs_per_game:.1f}", str(DISCS)),
    ("Monks taken a game", lambda f: f"{f.monks_per_game:.1f}", str(MONKS)),
    ("Rounds it is home first", lambda f: f"{f.share_of_rounds_home_first:.1%}", ""),
    (
        "Games the deck runs out",
        lambda f: f"{f.share_of_games_deck_ran_out:.2%}",
        f"under {RUN_OUT_LIMIT:.0%}",
    ),
]


def describe_seeds(seeds: range) -> str:
    if len(seeds) == 1:
        return f"1 game against each model, seed {seeds[0]}"
    return f"{len(seeds):,} games against each model, seeds {seeds[0]} to {seeds[-1]}"


def table(results: Mapping[str, Figures], your_score: int | None = None) -> str:
    """Return a Markdown table, aligned so that it also reads well in a terminal."""
    rows = [["The Automa against the", *results, "Target"]]
    rows += [[label, *map(cell, results.values()), target] for label, cell, target in ROWS]
    if your_score is not None:
        outcomes = [figures.outcomes(your_score) for figures in results.values()]
        for name in ("win", "tie"):
            rows.append([f"Games you {name} with {your_score}", *(f"{o[name]:.1%}" for o in outcomes), ""])
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    rows.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in others)])
    return "\n".join(
        "| " + " | ".join([label.ljust(first), *map(str.rjust, cells, others)]) + " |"
        for label, *cells in rows
    )


def text_histogram(results: Mapping[str, Figures]) -> str:
    histograms = [figures.histogram(BIN_WIDTH) for figures in results.values()]
    tallest = max(max(histogram.values()) for histogram in histograms)
    rows = [["Score", *results]]
    for low in range(min(map(min, histograms)), max(map(max, histograms)) + 1, BIN_WIDTH):
        shares = [histogram.get(low, 0) for histogram in histograms]
        bars = ["#" * round(LONGEST_BAR * share / tallest) or ("." if share else "") for share in shares]
        rows.append([f"{low}-{low + BIN_WIDTH - 1}", *bars])
    return "\n".join(
        f"{label:>7}  {'  '.join(bar.ljust(LONGEST_BAR) for bar in bars)}".rstrip() for label, *bars in rows
    )


def as_json(
    results: Mapping[str, Figures], seeds: range, missed: Sequence[str], your_score: int | None
) -> str:
    models = {}
    for model, figures in results.items():
        entry = asdict(figures)
        entry["games_by_score"] = Counter(entry.pop("scores"))
        if your_score is not None:
            entry["your_outcomes"] = figures.outcomes(your_score)
        score = {"p10": figures.percentile(10), "median": figures.median, "p90": figures.percentile(90)}
        models[model] = {"score": score, **entry}
    return json.dumps(
        {"games": len(seeds), "seed": seeds[0], "models": models, "missed_targets": missed}, indent=2
    )

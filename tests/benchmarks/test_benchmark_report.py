"""The headline must say what was measured, and nothing about a job that failed."""

from benchmarks.jobs import BASE, GAME_EDITED, GAMES_COLD, OURS, SAVE
from benchmarks.measure import Result, Sample
from benchmarks.report import as_markdown


def test_the_headline_compares_median_cpu_times_and_the_highest_peak():
    results = [
        Result(GAMES_COLD, OURS, [Sample(50, 11, 200), Sample(50, 12, 260), Sample(50, 40, 200)]),
        Result(GAMES_COLD, BASE, [Sample(1, 20, 210)]),
        Result(GAME_EDITED, OURS, [Sample(1, 6)]),
        Result(GAME_EDITED, BASE, [Sample(9, 10)]),
        Result(SAVE, OURS, []),
        Result(SAVE, BASE, [Sample(1, 2)]),
    ]
    _, headline, figures = as_markdown({}, results, 1200).split("\n\n")
    assert headline.splitlines()[2:] == [
        f"| {GAMES_COLD} | 12.0 s | 20.0 s | 0.60 | At most 0.6: met |",
        f"| {GAME_EDITED} | 6.00 s | 10.0 s | 0.60 | At most 0.5: **missed** |",
        "| Memory of any process, for both games | 260 MB | 210 MB |  | At most 250 MB: **missed** |",
    ]
    assert f"| {SAVE} | {OURS} | failed |" in figures

"""Format the benchmark's results as Markdown and as JSON."""

import json
from collections.abc import Iterable, Mapping, Sequence

from benchmarks.measure import Result
from benchmarks.targets import Verdict


def as_markdown(setting: Mapping[str, object], results: Sequence[Result], verdicts: Sequence[Verdict]) -> str:
    facts = "; ".join(f"{name}: {value}" for name, value in setting.items())
    figures = _table(
        ("Job", "Cards", "Tool", "Wall, s", "CPU, s", "Peak, MB", "PDF, MB"), map(_figures, results)
    )
    targets = _table(("Job", "Target", "Measured", "Result"), map(_target, verdicts))
    return f"{facts}.\n\n{figures}\n\n{targets}"


def as_json(setting: Mapping[str, object], results: Sequence[Result], verdicts: Sequence[Verdict]) -> str:
    rows = [
        {
            **result._asdict(),
            **(typical._asdict() if (typical := result.typical) else {}),
            "samples": [sample._asdict() for sample in result.samples],
        }
        for result in results
    ]
    targets = [verdict._asdict() for verdict in verdicts]
    return json.dumps({"setting": setting, "results": rows, "targets": targets}, indent=2)


def _figures(result: Result) -> Sequence[str]:
    typical = result.typical
    cells = map(_number, typical) if typical else (result.note, "", "", "")
    return (result.job, f"{result.cards:,}" if result.cards else "", result.tool, *cells)


def _target(verdict: Verdict) -> Sequence[str]:
    measured = "" if verdict.measured is None else f"{_number(verdict.measured)} {verdict.unit}"
    return (verdict.job, verdict.target, measured, verdict.status)


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))

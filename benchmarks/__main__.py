"""Run the benchmark from the command line. Progress goes to stderr, and the tables to stdout."""

import argparse
import os
import platform
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.jobs import FAILED, JOBS, TYPST, Bench
from benchmarks.report import as_json, as_markdown
from benchmarks.targets import STANDARD_SIZE, judge
from benchmarks.tools import Rival, version_in
from rulepress.runtime.workers import core_count


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a positive whole number, not {text}")
    return int(text)


def _program(text: str) -> str:
    """Return a program's absolute path. Links are not followed, since a venv's Python is one."""
    if not (found := shutil.which(text)):
        raise argparse.ArgumentTypeError(f"no program at {text}")
    return str(Path(found).absolute())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description="Time Rulepress beside a plain WeasyPrint script, protograf and Typst.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--jobs", nargs="+", choices=JOBS, default=JOBS, help="what to time")
    add("--sizes", nargs="+", type=_positive, default=[12, 120, 1200, 12000], help="decks to build cold")
    add("--focus", type=_positive, default=STANDARD_SIZE, help="the deck that is edited and judged")
    add("--repeat", type=_positive, default=3, help="runs to take the median of")
    add("--workers", type=_positive, help="Rulepress's processes, instead of all cores")
    add("--baseline-max", type=_positive, default=STANDARD_SIZE, help="the baseline's largest deck")
    add("--rivals-max", type=_positive, default=STANDARD_SIZE, help="protograf's and Typst's largest deck")
    add("--rivals-python", type=_program, default=sys.executable, help="has benchmarks/requirements.txt")
    add("--json", type=argparse.FileType("w"), metavar="FILE", help="also write every sample there")
    add("--keep", action="store_true", help="keep the sources and PDFs, and say where")
    return parser


def main() -> int:
    """Run the benchmark, and return 1 if a tool failed. A missed target is not a failure."""
    parser = _parser()
    options = parser.parse_args()
    if not hasattr(os, "wait4"):
        parser.error("measuring a process's memory needs Linux or macOS")
    rivals = [
        Rival("baseline", "baseline.py", "weasyprint", sys.executable, options.baseline_max),
        Rival("protograf", "with_protograf.py", "protograf", options.rivals_python, options.rivals_max),
        Rival(TYPST, "with_typst.py", "typst", options.rivals_python, options.rivals_max),
    ]
    prefix = "rulepress-benchmark-"
    with nullcontext(mkdtemp(prefix=prefix)) if options.keep else TemporaryDirectory(prefix=prefix) as folder:
        sizes = sorted(set(options.sizes))
        bench = Bench(Path(folder), sizes, options.focus, options.repeat, options.workers, rivals)
        results = list(bench.run(options.jobs))
    if options.keep:
        print(f"The files are in {folder}", file=sys.stderr)
    setting = {
        "System": f"{platform.system()} {platform.machine()}",
        "cores": core_count(),
        "workers": options.workers or core_count(),
        "Python": platform.python_version(),
        **{rival.package: version_in(rival.python, rival.package) or "not installed" for rival in rivals},
        "runs for each median": options.repeat,
    }
    verdicts = judge(results, options.focus)
    print(as_markdown(setting, results, verdicts))
    if options.focus != STANDARD_SIZE:
        print(f"\nThe targets are meant for {STANDARD_SIZE:,} cards, not {options.focus:,}.")
    if options.json:
        print(as_json(setting, results, verdicts), file=options.json, flush=True)
    return int(any(result.note == FAILED for result in results))


if __name__ == "__main__":
    sys.exit(main())

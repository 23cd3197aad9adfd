"""Run the benchmark from the command line. Progress goes to stderr, and the tables to stdout."""

import argparse
import platform
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.jobs import BASE, HEADLINE_JOBS, JOBS, Bench
from benchmarks.measure import RunError
from benchmarks.report import as_json, as_markdown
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


def _checkout(text: str) -> Path:
    if not all(Path(text, folder).is_dir() for folder in ("src/rulepress", "content")):
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of Rulepress")
    return Path(text).resolve()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=f"Time Rulepress beside commit {BASE}, on that commit's games and on a plain deck.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--base", type=_checkout, required=True, metavar="DIR", help=f"a checkout of commit {BASE}")
    add("--jobs", nargs="+", choices=JOBS, default=HEADLINE_JOBS, help="what to time")
    add("--cards", type=_positive, default=1200, help="the size of the plain deck")
    add("--repeat", type=_positive, default=3, help="runs to take the median of")
    add("--workers", type=_positive, help="Rulepress's processes, instead of all cores")
    add("--rivals-python", type=_program, default=sys.executable, help="has benchmarks/requirements.txt")
    add("--json", type=argparse.FileType("w"), metavar="FILE", help="also write every sample there")
    add("--keep", action="store_true", help="keep the sources and PDFs, and say where")
    return parser


def main() -> int:
    """Run the benchmark, and return 1 if a tool failed. A missed target is not a failure."""
    parser = _parser()
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("measuring a running preview's CPU time needs Linux")
    rivals = [
        Rival("Plain WeasyPrint", "baseline.py", "weasyprint", sys.executable),
        Rival("protograf", "with_protograf.py", "protograf", options.rivals_python),
        Rival("Typst", "with_typst.py", "typst", options.rivals_python),
    ]
    versions = {
        rival.package: found for rival in rivals if (found := version_in(rival.python, rival.package))
    }
    rivals = [rival for rival in rivals if rival.package in versions]
    prefix = "rulepress-benchmark-"
    with nullcontext(mkdtemp(prefix=prefix)) if options.keep else TemporaryDirectory(prefix=prefix) as folder:
        bench = Bench(Path(folder), options.base, options.cards, options.repeat, options.workers, rivals)
        try:
            results = list(bench.run(options.jobs))
        except RunError as error:
            parser.exit(1, f"{error}\n")
    if options.keep:
        print(f"The files are in {folder}", file=sys.stderr)
    setting = {
        "System": f"{platform.system()} {platform.machine()}",
        "cores": core_count(),
        "workers": options.workers or core_count(),
        "Python": platform.python_version(),
        **versions,
        "runs for each median": options.repeat,
    }
    print(as_markdown(setting, results, options.cards))
    if options.json:
        print(as_json(setting, results), file=options.json, flush=True)
    return int(not all(result.samples for result in results))


if __name__ == "__main__":
    sys.exit(main())

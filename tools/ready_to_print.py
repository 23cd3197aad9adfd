"""Refresh output/ready-to-print/ with the files that a build recommends: python -m tools.ready_to_print"""

import sys
import tempfile
from pathlib import Path

from rulepress.model.options import DEFAULT_MARGIN, Options
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.read.project import find_project
from rulepress.runtime.files import write_files
from rulepress.targets.build import build_games
from tools.examples import ROOT

FOLDER = ROOT / "output" / "ready-to-print"


def recommended(work: Path) -> dict[str, bytes]:
    """Build the games in the folder `work`, and return the recommended PDFs by name."""
    # The settings in rulepress.yaml suit one printer alone.
    options = Options(margin=DEFAULT_MARGIN, back_offset=(0, 0))
    report = build_games(find_project(ROOT), (), options, ExecutionOptions(), work)
    if not report.ok:
        sys.exit("\n".join(map(str, report.problems)))
    return {file.path.name: file.path.read_bytes() for file in report.recommended}


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        files = {FOLDER / name: data for name, data in recommended(Path(work)).items()}
    changed = write_files(files.items(), ROOT)
    for path in set(FOLDER.glob("*.pdf")) - files.keys():
        path.unlink()
    print(f"Refreshed {sum(changed.values())} of {len(files)} files in {FOLDER.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()

"""Put a site in its folder, without losing a user's edits or another project's games.

Two files there say what Rulepress wrote. The plan is written before all others, and the ledger after them, so
a run that is killed in between still knows its own files.
"""

import itertools
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rulepress.model.ids import stable_digest
from rulepress.model.problems import UsageError, shown_path
from rulepress.read.project import Project
from rulepress.runtime.files import write_files
from rulepress.targets.images.folders import WriteResult, read_ledger, replace_export, write_ledger
from rulepress.targets.site.staging import Staging

_LEDGER = ".rulepress-site.json"
_PLAN = ".rulepress-plan.json"


class _Plan(NamedTuple):
    """What a run set out to write: from which `project`, its games' `titles`, and its files' `digests`."""

    project: str
    titles: dict[str, str]
    digests: dict[str, str]


def replace_site(
    staging: Staging, folder: Path, project: Project, titles: Mapping[str, str], notes: list[str]
) -> WriteResult:
    """Write the staged site, whose games have these `titles`. Raises UsageError and SetupError."""
    last = _read_plan(folder / _PLAN)
    plan = _Plan(
        _project_mark(project, folder),
        dict(titles),
        {name: stable_digest(staging.read(name)) for name in staging.names},
    )
    listed = read_ledger(folder / _LEDGER)
    written = listed | {
        folder / name: digest
        for name, digest in last.digests.items()
        if _is_as_written(folder / name, digest)
    }
    if last.project != plan.project:
        _check_games(folder, written, project, last, plan, notes)
    copies = {path: _name_for_copy(path) for path in _edited_files(folder, written, plan)}
    write_files(((copy, path.read_bytes()) for path, copy in copies.items()), folder, overwrite=False)
    notes += (
        f"{shown_path(path)} was edited, and is replaced. Your version is now {copy.name}, beside it."
        for path, copy in copies.items()
    )
    # The last plan is about to go, so the ledger takes over what a killed run wrote.
    if written != listed:
        write_ledger(folder / _LEDGER, written, folder)
    first = (folder / _PLAN, json.dumps(plan._asdict(), indent=0, sort_keys=True).encode() + b"\n")
    files = ((folder / name, staging.read(name)) for name in staging.names)
    result = replace_export(itertools.chain([first], files), folder / _LEDGER, folder)
    del result.changed[folder / _PLAN]
    return result


def _read_plan(path: Path) -> _Plan:
    """Read the last plan. A damaged one claims nothing, and the first release wrote none."""
    try:
        plan = _Plan(**json.loads(path.read_bytes()))
        inside = [name for name in plan.digests if not Path(name).anchor and ".." not in Path(name).parts]
        return _Plan(plan.project, dict(plan.titles), {name: plan.digests[name] for name in inside})
    except (OSError, ValueError, TypeError, RecursionError):
        return _Plan("", {}, {})


def _project_mark(project: Project, folder: Path) -> str:
    """Identify a project by the way to it from the site, which stays the same when both are moved.

    It is a digest, since the plan is uploaded with the site.
    """
    home, site = project.home.resolve(), folder.resolve()
    way = Path(os.path.relpath(home, site)) if home.anchor == site.anchor else home
    return stable_digest(way.as_posix().encode())


def _check_games(
    folder: Path, written: Mapping[Path, str], project: Project, last: _Plan, plan: _Plan, notes: list[str]
) -> None:
    """Refuse to replace or remove a game that is not this project's, on a site that may be another's."""
    if not last.project and folder.resolve().is_relative_to(project.home.resolve()):
        return
    games = folder / "games"
    present = {
        path.relative_to(games).parts[0] for path in written if games in path.parents and path.exists()
    }
    own = project.game_names()
    for name in sorted(present):
        title = last.titles.get(name)
        if name not in own or (title and plan.titles.get(name, title) != title):
            raise UsageError(
                f"{shown_path(folder)} has the game “{title or name}”, which is not one of this project's, "
                "so nothing is published. "
                f"Name another folder with --out, or delete {shown_path(games / name)}."
            )
    if present and last.project:
        notes.append(f"{shown_path(folder)} was last published from another folder, with the same games.")


def _edited_files(folder: Path, written: Mapping[Path, str], plan: _Plan) -> list[Path]:
    """List the edited files that the plan replaces. Raises UsageError for one that was never the site's."""
    ours = {str(path).casefold(): digest for path, digest in written.items()}
    edited = []
    for name, digest in plan.digests.items():
        path = folder / name
        if not path.exists() or _is_as_written(path, digest):
            continue
        if str(path).casefold() not in ours or not path.is_file():
            raise UsageError(
                f"{shown_path(path)} was not written by `rulepress publish`, so it is not replaced. "
                "Move it away, or name another folder with --out."
            )
        if not _is_as_written(path, ours[str(path).casefold()]):
            edited.append(path)
    return edited


def _is_as_written(path: Path, digest: str) -> bool:
    """Tell whether a file has this digest. The line ends that Git gives it on Windows are no edit."""
    try:
        data = path.read_bytes()
    except (OSError, ValueError):
        return False
    return stable_digest(data) == digest or stable_digest(data.replace(b"\r\n", b"\n")) == digest


def _name_for_copy(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-edited-{number}") for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))

"""Find the Iconify files of a project."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.formats.text import read_bytes
from rulepress.icons.iconify import read_iconify
from rulepress.icons.sets import IconSet
from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.project import Project, files_under

# Iconify's packages keep these beside their icons.
_COMPANIONS = ("info.json", "chars.json", "metadata.json", "package.json")
_LICENSE_HINT = (
    "Put the set's info.json beside it, or add a line such as\n"
    '"info": {"author": {"name": "…"}, "license": {"title": "CC BY 4.0"}}.\n'
    'For icons of your own, "info": {} is enough.'
)


def read_icon_sets(project: Project, game_folders: Sequence[Path], problems: list[Problem]) -> list[IconSet]:
    """Read the icon sets of these games, then the project's.

    A bad file is only a warning, since it may be that no game needs it.
    """
    sets = []
    folders = (*game_folders, project.root)
    for path in (path for folder in folders for path in icon_files(project, folder)):
        if path.name in _COMPANIONS:
            continue
        # Outside an icons/ folder, a JSON file is more likely something else.
        is_expected = path.parent not in folders
        try:
            data = read_bytes(project.own(path), limits.IMAGE_BYTES)
            is_expected = is_expected or (b'"prefix"' in data and b'"body"' in data)
            if is_expected:
                info = project.own(path.with_name("info.json"))
                sets.append(read_iconify(path, data, read_bytes(info) if info.is_file() else b""))
        except ProblemError as error:
            if is_expected:
                hint = "Its icons cannot be used. Mend the file, or move it out of the project."
                problems += (
                    replace(found, hint=found.hint or hint, warning=True, code="icon-file")
                    for found in error.problems
                )
    for source in sets:
        if not source.states_license:
            message = "this icon set names no author or license, so no credit is printed for it"
            problems.append(
                Problem(Place(str(source.path)), message, _LICENSE_HINT, warning=True, code="icon-license")
            )
    return sets


def icon_files(project: Project, folder: Path) -> Iterator[Path]:
    """Yield the JSON files in `folder`, which is a game's or the project's, and below its icons/."""
    if project.holds(folder / "icons"):
        yield from (path for path in files_under(folder / "icons") if path.suffix.lower() == ".json")
    yield from sorted(folder.glob("[!.]*.json"))

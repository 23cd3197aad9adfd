"""Turn a typed icon, such as `dragon`, `cube red` or `cube pink with dot`, into a picture of the game."""

import re
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from rulepress.icons.figures import FIGURE_MARK
from rulepress.icons.library import Icon, IconLibrary
from rulepress.icons.pictures import icon_picture
from rulepress.icons.sets import family
from rulepress.model.content import Asset
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.colors import parse_color
from rulepress.read.icon_files import read_icon_sets
from rulepress.read.pictures import MissingPictureError, Pictures

_FILE_NAME = re.compile(r".*(?:[/\\].*|\.[A-Za-z]\w{1,4})", re.DOTALL)
_LONGEST = 120
# Each game's library, kept for as long as its pictures are being collected.
_libraries: WeakKeyDictionary[Pictures, IconLibrary] = WeakKeyDictionary()


def open_library(pictures: Pictures, problems: list[Problem]) -> IconLibrary:
    """Return the icons that the game can use. Faults in its Iconify files are added to `problems` once."""
    if pictures not in _libraries:
        _libraries[pictures] = IconLibrary(read_icon_sets(pictures.project, [pictures.folder], problems))
    return _libraries[pictures]


def add_icon(pictures: Pictures, typed: str, place: Place, *, color: str = "", mark: str = "") -> str:
    """Add an icon to `pictures`, and return its name. A name with no file extension is a library icon.

    `color`, as #rrggbb, and `mark` replace those in `typed`. Raises MissingPictureError for an unknown name.
    """
    if _FILE_NAME.fullmatch(typed):
        if color or mark:
            message = f"“{typed}” is a file, and only an icon of the library takes a color or a mark"
            raise ProblemError(Problem(place, message))
        return pictures.add(typed, place, "icons")
    name = " ".join(filter(None, (f"icon:{typed}", color, mark and f"with {mark}")))
    if name not in pictures.found:
        try:
            pictures.found[name] = typed_icon(open_library(pictures, []), typed, place, color, mark)
        except MissingPictureError as error:
            raise _with_file_hint(error, pictures, typed) from None
    return name


def typed_icon(library: IconLibrary, typed: str, place: Place, color: str = "", mark: str = "") -> Asset:
    """Draw the library icon that is typed as NAME [COLOR] [with MARK]. Raises ProblemError."""
    described = typed[:_LONGEST]
    if not library.find(described):
        described, *typed_mark = re.split(r"(?i)\s+with\s+", described, maxsplit=1)
        mark = mark or "".join(typed_mark)
    icon, typed_color = _icon_and_color(library, described, place)
    is_figure = not mark or FIGURE_MARK.fullmatch(mark)
    drawn_mark = mark if is_figure else library.find(mark)
    if drawn_mark is None:
        hint = "A mark is another icon, such as dot, ring or triangle, or a figure of one or two digits."
        near = _did_you_mean(library.suggestions(mark[:_LONGEST]))
        raise MissingPictureError(
            Problem(place, f"unknown mark “{mark[:_LONGEST]}”", f"{near} {hint}".strip())
        )
    try:
        return icon_picture(icon, color or typed_color, drawn_mark)
    except ValueError as error:
        roomy = [name for name in family().keywords if "data-marks" in family().svg(name)]
        hint = f"These take a mark: {', '.join(roomy)}." if mark else ""
        raise ProblemError(Problem(place, f"the icon “{icon.label}” {error}", hint)) from None


def _icon_and_color(library: IconLibrary, typed: str, place: Place) -> tuple[Icon, str]:
    if icon := library.find(typed):
        return icon, ""
    unknown, wrong_color = typed, ""
    for name, word in _names_and_colors(typed):
        icon = library.find(name)
        try:
            color = parse_color(word)
        except ValueError as error:
            if icon and typed.startswith(name):
                wrong_color = wrong_color or f"After “{name}”, {error}."
            continue
        if icon:
            return icon, color
        unknown = name
    near = _did_you_mean(library.suggestions(unknown))
    hints = (near, wrong_color or "`rulepress icons WORD` finds icons by name and keyword.")
    raise MissingPictureError(Problem(place, f"unknown icon “{unknown}”", " ".join(filter(None, hints))))


def _names_and_colors(typed: str) -> Iterator[tuple[str, str]]:
    """Yield each way to read some words as a name and a color, in either order, longest name first."""
    words = typed.split()
    for count in range(1, len(words)):
        yield " ".join(words[:-count]), "".join(words[-count:])
        yield " ".join(words[count:]), "".join(words[:count])


def _did_you_mean(names: list[str]) -> str:
    quoted = [f"“{name}”" for name in names]
    listed = " or ".join(filter(None, (", ".join(quoted[:-1]), *quoted[-1:])))
    return f"Did you mean {listed}?" if names else ""


def _with_file_hint(error: MissingPictureError, pictures: Pictures, typed: str) -> MissingPictureError:
    """Suggest the file in icons/ with this name, since the likeliest slip is to omit its extension."""
    for path in sorted(pictures.folder.glob("icons/*.*")):
        if path.stem == typed and path.suffix.lower() != ".json":
            (problem,) = error.problems
            return MissingPictureError(
                Problem(problem.place, problem.message, f"Did you mean “{path.name}”?")
            )
    return error

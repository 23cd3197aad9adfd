"""Match a name in a card list to a picture file, whatever its folder, extension or letter case."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from rulepress.formats.nodes import Node
from rulepress.model.names import fold
from rulepress.model.problems import Problem
from rulepress.model.report import counted
from rulepress.read.assets import PICTURE_SUFFIXES
from rulepress.read.pictures import existing_file
from rulepress.read.project import files_under
from rulepress.read.records import field_text

# The extension of any picture, with the framing words or the query of a web address that may follow it.
EXTENSION = re.compile(
    r"(?i)\.(?:png|jpe?g|svg|gif|webp|psd|tiff?|bmp|xcf)(?:(?P<framing> [\w% ]+)|[?#].*)?$"
)


def path_in(name: str) -> PurePosixPath:
    """Return a typed name as a path with no extension. A name with none, such as a title, has no folders."""
    if not EXTENSION.search(name):
        return PurePosixPath(name.replace("/", " "))
    return PurePosixPath(unquote(EXTENSION.sub("", name)).replace("\\", "/"))


class ArtIndex:
    """Picture files by their names. Of files that match equally well, the one given first wins."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._by_name: dict[str, list[Path]] = defaultdict(list)
        for path in files:
            self._by_name[fold(path.stem)].append(path)

    def find(self, name: str) -> Path | None:
        """Return the file that a name stands for: `Paper Boat` finds paper_boat.PNG."""
        typed = path_in(name)
        folders = [fold(part) for part in reversed(typed.parent.parts)]

        def likeness(path: Path) -> tuple[list[bool], bool, bool]:
            own = [*(fold(part) for part in reversed(path.parent.parts)), *[""] * len(folders)]
            shared = [ours == theirs for ours, theirs in zip(own, folders, strict=False)]
            return shared, path.stem == typed.name, path.name in name

        found = self._by_name.get(fold(typed.name)) if fold(typed.name) else None
        return max(found, key=likeness) if found else None


def with_found_art(
    rows: list[Node], by: tuple[str, ...], game: Path, deck: str, problems: list[Problem]
) -> list[Node]:
    """Give each card the picture that is named like one of its fields `by`.

    It is sought in the deck's own folder in art/, or without one, in all of art/. A card whose named picture
    is not there prints without it, and one warning names them all.
    """
    folder = game / "art" / deck if (game / "art" / deck).is_dir() else game / "art"
    index = ArtIndex(path for path in files_under(folder) if path.suffix.lower() in PICTURE_SUFFIXES)
    missing: list[Node] = []

    def found(row: Node, field: str) -> Node | None:
        if not isinstance(row.value, dict) or not (typed := field_text(row, field)):
            return None
        cell: Node = row.value[field]
        if path := index.find(typed):
            framing = (match := EXTENSION.search(typed)) and match["framing"]
            return cell._replace(value=path.relative_to(game).as_posix() + (framing or ""))
        is_exact = typed.lower().endswith(PICTURE_SUFFIXES) and ".." not in typed and typed[0] != "/"
        return cell if is_exact and existing_file(game / typed) else None

    def with_art(row: Node) -> Node:
        if not isinstance(row.value, dict):
            return row
        fields = dict(row.value)
        for field, names in (("image", ("image", *by)), ("back-image", ("back-image",))):
            if picture := next(filter(None, (found(row, name) for name in names)), None):
                fields[field] = picture
            elif field_text(row, field):
                missing.append(fields.pop(field))
        return row._replace(value=fields)

    rows = [with_art(row) for row in rows]
    if names := list(dict.fromkeys(f"“{node.value}”" for node in missing)):
        shown = ", ".join(names[:5]) + (", …" if len(names) > 5 else "")
        message = f"cannot find {counted(len(names), 'picture')}, so the cards print without: {shown}"
        hint = f"A build fetches nothing. Put the files in the game's {folder.relative_to(game).as_posix()}/."
        problems.append(Problem(missing[0].place, message, hint, warning=True, code="missing-art"))
    return rows

"""Choose the pictures to copy for a deck: those that its cells name, and those named like its cards."""

import os
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from rulepress.model.problems import shown_path
from rulepress.model.report import counted
from rulepress.read.art_names import EXTENSION, path_in
from rulepress.scaffold.art import NearbyArt, is_in_folder, picture_copy
from rulepress.scaffold.column import Column
from rulepress.scaffold.column_roles import ColumnRoles


@dataclass
class DeckArt:
    """The copies by their paths in the game, where they come from, and the `find-art` setting."""

    files: dict[str, bytes] = field(default_factory=dict)
    originals: list[Path] = field(default_factory=list)
    found_by: list[str] = field(default_factory=list)

    def add(self, original: Path | None, stem: str) -> None:
        """Copy a picture to `stem`, a path with no extension, if it can be printed."""
        if original and (copy := picture_copy(original)):
            self.files[stem + copy[0]] = copy[1]
            self.originals.append(original)

    @property
    def notes(self) -> list[str]:
        if not self.files:
            return []
        folder = shown_path(os.path.commonpath([path.parent.resolve() for path in self.originals]))
        by = f", found by the cards' {' or '.join(self.found_by)}" if self.found_by else ""
        return [f"  Copied {counted(len(self.files), 'picture')} from {folder}{os.sep}{by}."]


def deck_art(
    roles: ColumnRoles, rows: int, nearby: NearbyArt, topic: str, deck: str, *, is_one_deck: bool
) -> DeckArt:
    """Collect a deck's pictures. `topic` names its list."""
    art = DeckArt()
    folder = PurePosixPath("art", deck)
    for name, column in roles.fields.items():
        for cell in sorted(column.distinct):
            if name in ("image", "back-image"):
                art.found_by = ["image"]
                steps = [step for step in path_in(cell).parts if step.strip("./") and ":" not in step]
                art.add(nearby.find(cell), str(folder.joinpath(*steps)))
            elif name in ("icon", "back-icon") and (original := icon_file(nearby, cell)):
                art.files[f"icons/{cell}"] = original.read_bytes()
                art.originals.append(original)
    named = roles.fields.get("image") or Column("", "")
    index = nearby.by_card_name(topic)
    for name in ("id", "title"):
        column = roles.fields.get(name) or Column("", "")
        found = {cell: path for cell in sorted(column.distinct) if (path := index.find(cell))}
        if column.holds_numbers:  # 1.png may be a picture of anything.
            words = (topic, "card", "art", "image", "img", nearby.folder.name) if is_one_deck else (topic,)
            found = {cell: path for cell, path in found.items() if any(is_in_folder(path, w) for w in words)}
        # A picture or two among many cards are more likely to share a name by chance.
        if found and 5 * len(found) >= len(column.distinct) and len(named.cells) < rows:
            art.found_by.append(name)
            for path in found.values():
                art.add(path, str(folder / path.stem))
    return art


def icon_file(nearby: NearbyArt, cell: str) -> Path | None:
    """Return the picture for an icon's cell. A build takes that name as it is, so it must be a plain path."""
    is_plain = (
        EXTENSION.search(cell) and not set(cell) & set("\\:") and all(s.strip(".") for s in cell.split("/"))
    )
    path = nearby.find(cell) if is_plain else None
    copy = picture_copy(path) if path else None
    return (
        path if path and copy and copy[0] == path.suffix.lower() and cell.lower().endswith(copy[0]) else None
    )

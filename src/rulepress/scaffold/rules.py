"""Work out where a user's Markdown file and its pictures go in a new game."""

import posixpath
from dataclasses import dataclass, field
from pathlib import Path

from rulepress.formats.text import decode, read_bytes
from rulepress.model import limits
from rulepress.read.assets import PICTURE_SUFFIXES
from rulepress.read.markdown.pictures import pictures_in
from rulepress.scaffold.art import NearbyArt, picture_copy


@dataclass
class Rules:
    """A Markdown file's path in the game, the files to copy, and the missing pictures."""

    source: str
    files: dict[str, bytes]
    missing: list[str] = field(default_factory=list)


def markdown_text(path: Path) -> str:
    """Return a file's text. Reading the game warns of a guessed encoding."""
    return decode(read_bytes(path), str(path), [])[0]


def read_rules(path: Path, folder: str) -> Rules:
    """Lay out a Markdown file and its pictures in `folder` of the game, so that no link has to change.

    Raises ProblemError.
    """
    links = [posixpath.normpath(link.replace("\\", "/")) for link in pictures_in(markdown_text(path))]
    # The file keeps as many of its own folders as its links climb, so that they stay inside the game.
    climbs = max((link.split("/").count("..") for link in links), default=0)
    above = ["rules"] * climbs + list(path.resolve().parent.parts[1:])
    folder = posixpath.join(folder, *above[len(above) - climbs :])
    source = posixpath.join(folder, path.name if path.name.isprintable() else "rules.md")
    rules = Rules(source, {source: read_bytes(path)})
    nearby = NearbyArt(path)
    for link in links:
        original = nearby.find(link)
        if original and (data := _copy_as(original, link)):
            rules.files[posixpath.normpath(posixpath.join(folder, link)).lstrip("/")] = data
        else:
            rules.missing.append(link)
    return rules


def _copy_as(original: Path, link: str) -> bytes | None:
    """Return the bytes with which a picture prints under the link's name, or None if there are none."""
    suffix = posixpath.splitext(link)[1].lower()
    if ":" in link or not (copy := picture_copy(original)):
        return None
    if suffix == original.suffix.lower() == ".gif":
        return read_bytes(original, limits.IMAGE_BYTES)
    # A build tells the other bitmaps apart by their content, so only an SVG must keep its extension.
    return copy[1] if suffix in PICTURE_SUFFIXES and (copy[0] == ".svg") == (suffix == ".svg") else None

"""Find and check the pictures that a game names."""

import io
import os
import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulepress.formats.text import read_bytes
from rulepress.model import limits
from rulepress.model.content import Asset, Framing
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.assets import PICTURE_SUFFIXES, file_digest
from rulepress.read.framing import FRAMING_HINT, framing_words, parse_framing, with_defaults
from rulepress.read.project import Project

BITMAP_FORMATS = ("PNG", "JPEG", "WEBP")
_NAME_AND_WORDS = re.compile(
    rf"(.+(?:{'|'.join(map(re.escape, PICTURE_SUFFIXES))}))\s+([^/]+)", re.IGNORECASE
)

_AMOUNT_STYLE = re.compile(rb"""<svg[^>]*\sdata-amount=["'](repeat|inside)""")


class MissingPictureError(ProblemError):
    """A picture that cannot be found: the one fault in a picture that a draft allows."""


class Pictures:
    """The pictures that a game uses, by their paths from the game's folder and their framing words."""

    def __init__(self, project: Project, folder: Path) -> None:
        self.project = project
        self.folder = folder
        self.found: dict[str, Asset] = {}
        self._default_framing = Framing()

    @contextmanager
    def default_framing(self, framing: Framing) -> Iterator[None]:
        """Set the framing of the pictures that are added inside the block, where they name none."""
        outer, self._default_framing = self._default_framing, framing
        try:
            yield
        finally:
            self._default_framing = outer

    def add(self, typed: str, place: Place, subfolder: str = "art") -> str:
        """Find a picture in `subfolder` or the game's folder, add it, and return its name."""
        name = typed.replace("\\", "/")
        if name in self.found and self._default_framing == Framing():
            return name
        name, framing = _name_and_framing(name, place)
        framing = with_defaults(framing, self._default_framing)
        if "://" in name:
            message = f"“{typed}” is an address, and a build fetches nothing"
            raise MissingPictureError(Problem(place, message, "Save the picture in the game's folder."))
        for folder in (self.folder / subfolder, self.folder):
            if path := existing_file(self.project.own(folder / name, place)):
                name = unicodedata.normalize("NFC", os.path.relpath(path, self.folder)).replace("\\", "/")
                name = f"{name} {framing_words(framing)}".rstrip()
                if name not in self.found:
                    self.found[name] = _load_picture(self.project.own(path, place), framing, place)
                return name
        folders = ((self.folder / subfolder / name).parent, (self.folder / name).parent)
        near = [path.name for folder in folders if os.path.isdir(folder) for path in folder.iterdir()]  # noqa: PTH112
        pictures = sorted(other for other in near if other.lower().endswith(PICTURE_SUFFIXES))
        hint = suggestion(Path(name).name, pictures) or f"Put it in the game's {subfolder}/ folder."
        raise MissingPictureError(Problem(place, f"cannot find the picture “{typed}”", hint))


def _name_and_framing(typed: str, place: Place) -> tuple[str, Framing]:
    match = _NAME_AND_WORDS.fullmatch(typed)
    if not match or typed.lower().endswith(PICTURE_SUFFIXES):
        return typed, Framing()
    try:
        return match[1], parse_framing(match[2])
    except ValueError as error:
        raise ProblemError(Problem(place, str(error), FRAMING_HINT)) from None


def existing_file(path: Path) -> Path | None:
    """Return the file at `path` in either Unicode spelling, or None.

    Sources are read composed, and macOS saves accents in file names decomposed.
    """
    for spelling in (str(path), unicodedata.normalize("NFD", str(path))):
        # Unlike Path.is_file, this says no to a name that is too long for the system.
        if os.path.isfile(spelling):  # noqa: PTH113
            return Path(spelling)
    return None


def _load_picture(path: Path, framing: Framing, place: Place) -> Asset:
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        raise ProblemError(Problem(place, f"“{path.name}” is not an SVG, PNG, JPEG or WebP picture"))
    data = read_bytes(path, limits.IMAGE_BYTES)
    if path.suffix.lower() != ".svg":
        try:
            check_bitmap(data)
        except ValueError as error:
            raise ProblemError(Problem(place, f"“{path.name}” {error}")) from None
    amount = _AMOUNT_STYLE.search(data, 0, 2000)
    return Asset(
        path, file_digest(path, data, framing), framing=framing, amount=amount[1].decode() if amount else ""
    )


def check_bitmap(data: bytes) -> None:
    """Raise ValueError for an unreadable or huge bitmap. Only its header is read, so none is unpacked."""
    from PIL import Image

    too_large = f"has more than the limit of {limits.IMAGE_PIXELS // 10**6} million pixels"
    try:
        with warnings.catch_warnings(action="ignore"):
            width, height = Image.open(io.BytesIO(data), formats=BITMAP_FORMATS).size
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except (OSError, ValueError, SyntaxError):
        raise ValueError("is not a readable PNG, JPEG or WebP picture") from None
    if width * height > limits.IMAGE_PIXELS:
        raise ValueError(too_large)

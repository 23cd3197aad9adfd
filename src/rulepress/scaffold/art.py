"""Find the pictures that lie near a user's file, and read them for copying."""

import io
import os
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path

from rulepress.formats.text import read_bytes
from rulepress.model import limits
from rulepress.model.names import fold
from rulepress.model.problems import ProblemError
from rulepress.read.art_names import EXTENSION, ArtIndex
from rulepress.read.assets import PICTURE_SUFFIXES
from rulepress.read.pictures import check_bitmap, existing_file
from rulepress.read.tables.names import header_words

# A build cannot read these, so they are copied as PNG.
_CONVERTED = {".gif": "GIF", ".bmp": "BMP", ".tif": "TIFF", ".tiff": "TIFF"}
# Above the file's own folder, only folders that are named with these words alone are searched.
_ART_FOLDERS = (
    "art arts artwork artworks asset assets image images img imgs picture pictures pics photos graphics gfx "
    "illustrations media public static resources res sprites textures icons card cards "
    "immagini bilder imagenes"
)
_SKIPPED_FOLDERS = ("node_modules", "output", "venv", "__pycache__")
_LEVELS_UP = 3
_MOST_FOLDERS = 2000


class NearbyArt:
    """The pictures in and below a file's folder, and in the art folders beside it and above it."""

    def __init__(self, source: Path) -> None:
        self.folder = source.resolve().parent

    def find(self, name: str) -> Path | None:
        """Return the picture that a cell or a link names: at its very path, or else by its name alone."""
        if EXTENSION.search(name) and "://" not in name:
            relative = name.replace("\\", "/").lstrip("/")
            for folder in self._folders:
                if (path := existing_file(folder / relative)) and _is_picture(path):
                    return path
        return self._index.find(name)

    def by_card_name(self, deck: str) -> ArtIndex:
        """Return an index for ids and titles, in which a folder that is named like the deck comes first."""
        return ArtIndex(sorted(self._files, key=lambda path: not is_in_folder(path, deck)))

    @cached_property
    def _folders(self) -> list[Path]:
        """The file's folder and those above it, as far as its repository's top, and never the home."""
        folders = [self.folder]
        for parent in islice(self.folder.parents, _LEVELS_UP):
            if (folders[-1] / ".git").exists() or parent in (Path.home(), parent.parent):
                break
            folders.append(parent)
        return folders

    @cached_property
    def _files(self) -> list[Path]:
        """Every picture, the nearest first."""
        tops = [self.folder]
        files = list(_pictures_under(self.folder))
        for parent in self._folders[1:]:
            for name in next(os.walk(parent), ("", [], []))[1]:
                words = set(map(fold, header_words(name)))
                is_for_art = words and words <= {*_ART_FOLDERS.split()}
                if is_for_art and not (parent / name).is_symlink():
                    tops.append(parent / name)
        files += (path for top in sorted(tops[1:], reverse=True) for path in _pictures_under(top))
        return list(dict.fromkeys(files))

    @cached_property
    def _index(self) -> ArtIndex:
        return ArtIndex(self._files)


def is_in_folder(path: Path, name: str) -> bool:
    """Tell whether one of the two folders above a file has this name, in the singular or the plural."""
    return fold(name).removesuffix("s") in (fold(part).removesuffix("s") for part in path.parts[-3:-1])


def picture_copy(path: Path) -> tuple[str, bytes] | None:
    """Return the extension and the bytes of a picture's copy, or None if it could not be printed."""
    from PIL import Image

    suffix = path.suffix.lower()
    try:
        data = read_bytes(path, limits.IMAGE_BYTES)
        if suffix in _CONVERTED:
            image, png = Image.open(io.BytesIO(data), formats=[_CONVERTED[suffix]]), io.BytesIO()
            image.convert("RGBA").save(png, "PNG")
            suffix, data = ".png", png.getvalue()
        if suffix != ".svg":
            check_bitmap(data)
    except (ProblemError, OSError, ValueError, Image.DecompressionBombError):
        return None
    return suffix, data


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in (*PICTURE_SUFFIXES, *_CONVERTED) and not path.is_symlink()


def _pictures_under(top: Path) -> Iterator[Path]:
    for parent, folders, names in islice(os.walk(top), _MOST_FOLDERS):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _SKIPPED_FOLDERS)
        yield from filter(_is_picture, (Path(parent, name) for name in sorted(names) if name[0] != "."))

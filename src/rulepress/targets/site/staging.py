"""Collect a site's files in a temporary folder."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from rulepress.pipeline.typesetter import CachingTypesetter
from rulepress.runtime.cache import cache_key
from rulepress.web.pictures import Picture, PictureStore, webp_bytes


class Staging:
    """The files of the next site, by their paths in it. They wait in a temporary folder."""

    def __init__(self, typesetter: CachingTypesetter) -> None:
        self.typesetter = typesetter
        self.pictures = PictureStore(typesetter)
        self._folder = Path(tempfile.mkdtemp(prefix="rulepress-site-"))
        self._files: dict[str, Path] = {}

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def add(self, name: str, data: bytes) -> None:
        self._files.setdefault(name, self._folder / str(len(self._files))).write_bytes(data)

    @property
    def names(self) -> list[str]:
        return list(self._files)

    def read(self, name: str) -> bytes:
        return self._files[name].read_bytes()

    def add_pictures(self, folder: str, pictures: Sequence[Picture], pixels: int) -> list[str]:
        """Stage pictures, and return their addresses from `folder`.

        They are cached, since drawing takes long.
        """
        cache = self.typesetter.cache
        keys = [cache_key("site picture", picture.name, pixels) for picture in pictures]
        drawn: dict[str, bytes] = cache.get_many(keys)
        missing = {key: picture for key, picture in zip(keys, pictures, strict=True) if key not in drawn}
        images = self.pictures.cut_out(list(missing.values()), pixels)
        fresh = dict(zip(missing, map(webp_bytes, images), strict=True))
        cache.put({**fresh})
        drawn |= fresh
        names = [f"pictures/{picture.name[:16]}.webp" for picture in pictures]
        for name, key in dict(zip(names, keys, strict=True)).items():
            self.add(f"{folder}/{name}", drawn[key])
        return names

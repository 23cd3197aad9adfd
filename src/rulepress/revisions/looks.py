"""Find which template files shape a component, and whether they have changed since a revision."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from rulepress.model.content import Asset
from rulepress.read.assets import Assets, read_asset
from rulepress.read.project import BUILT_IN

_BUILT_IN = "(built in)/"
_LIBRARY = BUILT_IN / "templates" / "library"
# Anything in quotes or in url(), which is how Jinja and CSS name another file.
_NAMED = re.compile(rb"""(?=["'(]\s*([^"'()\n]{1,200}?)\s*["')])""")
_PICTURES = (".png", ".jpg", ".jpeg", ".webp")


class Look(NamedTuple):
    """The files that shape a component. `own` has the project's digests by path, and `every` all digests.

    `library` has the digests of the built-in library. It is part of the program, so it changes no look, even
    in Rulepress's own folder or a copy of it. `own` still lists it, for copies that an upgrade leaves behind.
    """

    own: dict[str, str]
    every: set[str]
    library: set[str]

    def differs_from(self, recorded: Mapping[str, str]) -> bool:
        """Tell whether the files have changed.

        A renamed file, or a built-in one that was upgraded, is no change.
        """
        kept = {digest for path, digest in recorded.items() if not path.startswith(_BUILT_IN)}
        return not (set(self.own.values()) - self.library <= set(recorded.values()) and kept <= self.every)


def find_look(assets: Assets, root: Path, names: Iterable[str], choices: Mapping[str, str]) -> Look:
    """Collect the files that `names` use, directly or not.

    `choices` are other things that count, with digests.
    """
    files = _reachable(assets, names)
    own = dict(choices)
    for path, digest in files:
        if not path.is_relative_to(BUILT_IN / "templates"):
            own[path.relative_to(root).as_posix()] = digest
        elif root == BUILT_IN:
            # In Rulepress's own folder, the built-in files are the project's.
            own[_BUILT_IN + path.relative_to(root / "templates").as_posix()] = digest
    layers = (asset for layers in assets.templates.values() for asset in layers)
    library = {asset.digest for asset in layers if asset.path.is_relative_to(_LIBRARY)}
    return Look(dict(sorted(own.items())), {*choices.values(), *(digest for _, digest in files)}, library)


def _reachable(assets: Assets, names: Iterable[str]) -> set[tuple[Path, str]]:
    waiting, seen = list(names), set()
    files: set[tuple[Path, str]] = set()
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        layers = assets.templates.get(name, ())
        # Stylesheets add up, and of any other file only the nearest is used.
        for asset in layers if name.endswith(".css") else layers[:1]:
            files.add((asset.path, asset.digest))
            waiting += _named_in(asset, name, assets)
    return files


def _named_in(asset: Asset, name: str, assets: Assets) -> list[str]:
    """List the template files that this one names.

    A prefix, as in `"blocks/" ~ kind`, names all that have it.
    """
    if name.lower().endswith(_PICTURES):
        return []
    typed = {found.decode(errors="replace") for found in _NAMED.findall(read_asset(asset))}
    typed |= {posixpath.normpath(posixpath.join(posixpath.dirname(name), other)) for other in typed}
    starts = tuple(other for other in typed if "/" in other[1:])
    return [other for other in assets.templates if other in typed or other.startswith(starts)]

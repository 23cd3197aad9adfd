"""Find the templates and fonts that a game can use: the project's own first, then the built-in ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulepress.formats.text import read_bytes
from rulepress.model import limits
from rulepress.model.content import Asset, Framing
from rulepress.model.ids import stable_digest
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.framing import framing_words
from rulepress.read.project import BUILT_IN, Project, files_under

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
BITMAP_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
PICTURE_SUFFIXES = (".svg", *BITMAP_SUFFIXES)
_TEXT_SUFFIXES = (".css", ".j2", ".svg")
BUILT_IN_PREFIX = "rulepress/"


@dataclass(frozen=True)
class Assets:
    """A game's templates, with the layers of each name nearest first, and its fonts by digest."""

    templates: dict[str, tuple[Asset, ...]]
    fonts: dict[str, Path]
    digest: str
    # The library icons that the templates name, as typed. One that cannot be drawn has its problem.
    icons: dict[str, Asset | Problem] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.digest)

    def template_place(self, names: Sequence[str]) -> Place:
        """Return the place of the first of these templates that exists. The last is always built in."""
        return Place(str(next(self.templates[name][0].path for name in names if name in self.templates)))


def template_files(name: str) -> tuple[str, ...]:
    """Return the files that `template: NAME` stands for. Any one of them is enough."""
    return f"{name}.html.j2", f"{name}-back.html.j2", f"{name}.css"


def file_digest(path: Path, data: bytes, framing: Framing | None = None) -> str:
    """Return the digest of a file's content, and of a picture's framing.

    Line ends do not count in text files, since git and editors change them.
    """
    digest = stable_digest(data.replace(b"\r\n", b"\n") if path.suffix.lower() in _TEXT_SUFFIXES else data)
    words = framing_words(framing) if framing else ""
    return stable_digest(digest, words) if words else digest


def read_asset(asset: Asset) -> bytes:
    """Return an asset's bytes.

    A file saved since its digest was taken is refused, since it would be cached under the wrong digest.
    """
    if asset.data is not None:
        return asset.data
    data = read_bytes(asset.path, limits.IMAGE_BYTES)
    if file_digest(asset.path, data, asset.framing) != asset.digest:
        raise ProblemError(
            Problem(Place(str(asset.path)), "this file changed during the build", "Build again.")
        )
    return data


def find_assets(project: Project, game: str = "") -> Assets:
    """Collect a game's templates and fonts. Raises ProblemError for a file that links outside the project."""
    templates: dict[str, tuple[Asset, ...]] = {}
    fonts: dict[str, Path] = {}
    for root in dict.fromkeys((project.root, BUILT_IN)):
        owner = Project(root, root)
        games = {path.parent.name for path in (root / "content").glob("*/game.yaml")}
        own: dict[str, Asset] = {}
        shared: dict[str, Asset] = {}
        for path in files_under(owner.own(root / "templates")):
            name = path.relative_to(root / "templates").as_posix()
            folder, _, rest = name.partition("/")
            if folder == game and folder in games:
                own[rest] = _asset(owner.own(path))
            elif folder not in games:
                shared[name] = _asset(owner.own(path))
        for name, asset in (*own.items(), *shared.items()):
            templates[name] = (*templates.get(name, ()), asset)
        if root == BUILT_IN:
            templates |= {BUILT_IN_PREFIX + name: (asset,) for name, asset in (shared | own).items()}
        for path in files_under(owner.own(root / "fonts")):
            if path.suffix.lower() in FONT_SUFFIXES:
                fonts.setdefault(_asset(owner.own(path)).digest, path)
    layers = [(name, [asset.digest for asset in assets]) for name, assets in sorted(templates.items())]
    return Assets(templates, fonts, stable_digest(layers, list(fonts)))


def _asset(path: Path) -> Asset:
    if path.is_dir():
        raise ProblemError(
            Problem(Place(str(path)), "a link to a folder is not followed", "Copy the folder here.")
        )
    return Asset(path, file_digest(path, read_bytes(path, limits.IMAGE_BYTES)))

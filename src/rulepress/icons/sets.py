"""Define `IconSet`, and load the two sets that come with Rulepress."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from rulepress.model.problems import SetupError

FAMILY_PREFIX = "rulepress"
_FAMILY_FOLDER = Path(__file__).parent / "svg"
_FONT_AWESOME_CREDIT = (
    "Font Awesome Free © Fonticons, Inc. (fontawesome.com), CC BY 4.0 (creativecommons.org/licenses/by/4.0)"
)
# Font Awesome draws to the edge of its box, and our family keeps a margin.
_FONT_AWESOME_MARGIN = 1.1


@dataclass(frozen=True)
class IconSet:
    """Named drawings from one source.

    `keywords` has an entry for each name. `svg` draws one, and may raise ProblemError. A set that is
    `built_in` changes with upgrades, which must not make a card outdated. `credit` is empty for a set that
    asks for none, and also for one that does not say, which `states_license` tells apart.
    """

    prefix: str
    path: Path
    keywords: Mapping[str, str]
    svg: Callable[[str], str]
    credit: str = ""
    built_in: bool = False
    states_license: bool = True


@cache
def family() -> IconSet:
    """Load Rulepress's own icons of game components. This package's docstring gives their rules."""
    files = {path.stem: path.read_text(encoding="utf-8") for path in sorted(_FAMILY_FOLDER.glob("*.svg"))}
    keywords = {name: " ".join(re.findall("<desc>(.*)</desc>", svg)) for name, svg in files.items()}
    return IconSet(FAMILY_PREFIX, _FAMILY_FOLDER, keywords, files.__getitem__, built_in=True)


@cache
def font_awesome() -> IconSet:
    """Load Font Awesome Free, without its brand logos.

    This reads faicons' data file, since importing faicons would load htmltools, which is slow.
    """
    package = find_spec("faicons")
    if package is None or package.origin is None:
        raise SetupError("the package faicons is missing. Install Rulepress again.")
    path = Path(package.origin).with_name("icons.json")
    shapes, keywords = {}, {}
    for name, entry in json.loads(path.read_bytes()).items():
        words = _font_awesome_keywords(entry)
        for style, suffix in (("solid", ""), ("regular", "-outline")):
            if style in entry["svg"]:
                shapes[name + suffix], keywords[name + suffix] = entry["svg"][style], words

    def svg(name: str) -> str:
        width, height = shapes[name]["width"], shapes[name]["height"]
        side = max(width, height) * _FONT_AWESOME_MARGIN
        box = f"{(width - side) / 2:g} {(height - side) / 2:g} {side:g} {side:g}"
        return f'<svg viewBox="{box}"><path fill="currentColor" d="{shapes[name]["path"]}"/></svg>'

    return IconSet("fa", path, keywords, svg, _FONT_AWESOME_CREDIT, built_in=True)


def _font_awesome_keywords(entry: dict[str, Any]) -> str:
    """Build keywords, which faicons lacks, from an icon's label, older names and Unicode characters."""
    aliases = entry.get("aliases", {})
    codes = aliases.get("unicodes", {}).get("composite", [])
    characters = (unicodedata.name(chr(int(code, 16)), "") for code in codes)
    return " ".join((entry["label"], *aliases.get("names", []), *characters)).lower()

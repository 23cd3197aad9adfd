"""Load the scripts, styles and fonts that Rulepress's own pages use."""

import io
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from rulepress.read.project import BUILT_IN

Json: TypeAlias = dict[str, Any]

PACKAGE = Path(__file__).resolve().parent.parent
# base.css names these, as fonts/NAME.woff.
FONTS = ("Alegreya-Bold", "FiraSansCondensed-Regular", "FiraSansCondensed-SemiBold")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|const|class) (\w+))", re.MULTILINE)


def asset_text(name: str) -> str:
    """Read a file by its path from the top of this package, such as web/static/base.css."""
    return (PACKAGE / name).read_text(encoding="utf-8")


@cache
def web_font(name: str) -> bytes:
    """Convert a built-in font to WOFF."""
    from fontTools.ttLib import TTFont

    output = io.BytesIO()
    with TTFont(BUILT_IN / "fonts" / f"{name}.ttf", recalcTimestamp=False, recalcBBoxes=False) as font:
        # WOFF 2 would be a quarter smaller, and takes seconds to pack.
        font.flavor = "woff"
        font.save(output)
    return output.getvalue()


def font_licenses() -> dict[str, bytes]:
    names = dict.fromkeys(f"{name.partition('-')[0]}-OFL.txt" for name in FONTS)
    return {name: (BUILT_IN / "fonts" / name).read_bytes() for name in names}


def one_script(entry: str) -> str:
    """Bundle a module and its imports as one plain script, since browsers load no module from a file.

    Our modules use only `import { a, b } from "./c.js"`, and `export` before a declaration.
    """
    joined: dict[str, str] = {}

    def add(name: str) -> None:
        def imported(match: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            if other not in joined:
                add(other)
            return f'const {match[1]} = modules["{other}"];'

        text = _IMPORT.sub(imported, asset_text(name))
        exported = ", ".join(match[2] for match in _EXPORT.finditer(text))
        body = _EXPORT.sub(r"\1", text)
        joined[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();\n'

    add(entry)
    return '"use strict";\nconst modules = {};\n' + "".join(joined.values())

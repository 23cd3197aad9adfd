"""The two lines of text in a sheet's margin."""

import unicodedata
from collections.abc import Sequence

from rulepress.impose.geometry import Grid
from rulepress.localize.language import number, own_name
from rulepress.model import markup
from rulepress.model.content import Value
from rulepress.model.options import Printer
from rulepress.model.pieces import Design, Pieces, Side, Subject
from rulepress.pipeline.plan import PlannedFile
from rulepress.pipeline.version import LanguageVersion

_LABEL = Design(("tools/label.html.j2",), ("base.css", "tools/margin.css"))
_RULER = Design(("tools/ruler.html.j2",), ("base.css", "tools/margin.css"))
# The mean width of a character of margin text, with some to spare.
_CHARACTER_WIDTH = 0.98
_RULER_ROOM = 53
# On small paper the settings print in smaller type, before any is left out.
_SHRINKING = 1.4
_END_OF_CYRILLIC = "\u0530"


def margin_sides(
    version: LanguageVersion, pieces: Pieces, grid: Grid, sheets: int, item: PlannedFile, printer: Printer
) -> list[Side]:
    """The label of each page, and last the ruler that all pages share."""
    lines = [(_LABEL, line) for line in _labels(version, pieces.name, grid, sheets)]
    lines.append((_RULER, _settings(version, grid, item, printer)))
    key, place = pieces.name, pieces.place
    return [
        Side(design, Subject({"line": Value("plain", line, key, place)}, key, place))
        for design, line in lines
    ]


def offset_text(offset: tuple[float, float], locale: str) -> str:
    return " / ".join(number(f"{side:+.2f}".rstrip("0").rstrip("."), locale) for side in offset) + " mm"


def _labels(version: LanguageVersion, component: str, grid: Grid, sheets: int) -> list[str]:
    word = version.localized.word
    name = own_name(version.localized.locale)
    # The built-in fonts cannot write every language's own name.
    language = (
        name.capitalize()
        if max(name) < _END_OF_CYRILLIC and version.language == version.localized.locale
        else version.language
    )
    fixed = [language, markup.plain(version.stamp(component).text)]
    draft = [markup.plain(word("page/draft").text)] if version.source.draft else []
    sides = [f", {markup.plain(word(f'sheet/{side}').text)}" for side in ("fronts", "backs")]
    whole_title = version.title(component)
    labels = []
    for sheet in range(1, sheets + 1):
        position = markup.plain(word("sheet/number", sheet=str(sheet), sheets=str(sheets)).text)
        for side in sides if grid.request.layout == "duplex" else [""]:
            title, rest = whole_title, [*fixed, position + side]
            while len(title) > 12 and _width([*draft, title, *rest]) > grid.strip.width:
                title = title[: min(len(title) - 2, 200)] + "…"
            labels.append(" · ".join([*draft, title, *rest]))
    return labels


def _settings(version: LanguageVersion, grid: Grid, item: PlannedFile, printer: Printer) -> str:
    word = version.localized.word
    sides = {"fronts": "one-sided", "duplex": f"flip-{item.flip}", "fold": "fold"}[item.layout]
    parts = [
        "50 mm",
        markup.plain(word("sheet/scale").text),
        item.paper.label,
        markup.plain(word(f"sheet/{sides}").text),
    ]
    extras = [word("sheet/low-ink")] if item.low_ink else []
    if item.layout == "duplex" and any(printer.back_offset):
        extras.insert(
            0, word("sheet/offset", offset=offset_text(printer.back_offset, version.localized.locale))
        )
    for extra in (markup.plain(value.text) for value in extras):
        parts += [extra] if _width([*parts, extra]) <= (grid.strip.width - _RULER_ROOM) * _SHRINKING else []
    return " · ".join(parts)


def _width(parts: Sequence[str]) -> float:
    wide = (
        2.3 if unicodedata.east_asian_width(char) in "WF" else 1.25 if char.isupper() else 1
        for char in " · ".join(parts)
    )
    return sum(wide) * _CHARACTER_WIDTH

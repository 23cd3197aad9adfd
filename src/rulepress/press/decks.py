"""A deck as printable sheets, with the text in their margins."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulepress.impose.geometry import DoesNotFitError, Grid, SheetRequest, plan_grid
from rulepress.impose.sheets import Copy, fill_sheets, sheet_count
from rulepress.localize.language import number, own_name
from rulepress.model import markup
from rulepress.model.content import Document, Value
from rulepress.model.options import Printer
from rulepress.model.pieces import Subject
from rulepress.model.problems import Problem
from rulepress.pdf.writer import Writer
from rulepress.press.plan import Item
from rulepress.press.printing import Printing
from rulepress.typeset.jobs import FaceJob

# The mean width of a character of margin text, with some to spare.
_CHARACTER_WIDTH = 0.98
_RULER_ROOM = 53
# On small paper the settings print in smaller type, before any is left out.
_SHRINKING = 1.4
_END_OF_CYRILLIC = "\u0530"


class Pdf(NamedTuple):
    data: bytes
    pages: int


def deck_sheets(
    printing: Printing, deck: Document, counts: Mapping[str, int], item: Item, printer: Printer
) -> Pdf | None:
    """`counts` gives the copies of each card to print. None when there is a problem."""
    cards = [card for card in deck.cards if card.id in counts]
    fronts = printing.fronts(deck, cards, low_ink=item.low_ink)
    backs = printing.backs(deck, cards, low_ink=item.low_ink) if item.layout != "fronts" else {}
    try:
        grid = plan_grid(
            SheetRequest(deck.size, item.paper, item.layout, item.flip, item.bleed, printer.margin)
        )
    except DoesNotFitError as error:
        printing.problems.append(Problem(deck.place, str(error), error.hint, deck.name))
        return None
    if not printing.ok:
        return None
    copies = [Copy(fronts[card.id], backs.get(card.id)) for card in cards for _ in range(counts[card.id])]
    labels = _labels(printing, deck, grid, sheet_count(grid, len(copies)))
    label_faces = printing.faces(_strips(printing, deck, grid, "label", labels))
    (ruler,) = printing.faces(
        _strips(printing, deck, grid, "ruler", [_settings(printing, grid, item, printer)])
    )
    if not printing.ok or not ruler:
        return None
    sheets = fill_sheets(grid, copies, list(filter(None, label_faces)), ruler, printer.back_offset)
    writer = Writer(printing.source.assets.fonts, printing.shop.subset)
    flip = item.flip if item.layout == "duplex" else ""
    return Pdf(writer.write(sheets, printing.title(deck), printing.localized.locale, flip), len(labels))


def offset_text(offset: tuple[float, float], locale: str) -> str:
    return " / ".join(number(f"{side:+.2f}".rstrip("0").rstrip("."), locale) for side in offset) + " mm"


def _strips(printing: Printing, deck: Document, grid: Grid, template: str, lines: Sequence[str]) -> FaceJob:
    subjects = tuple(
        Subject({"line": Value("plain", line, deck.name, deck.place)}, deck.name, deck.place)
        for line in lines
    )
    templates = (f"tools/{template}.html.j2",)
    return FaceJob(
        printing.setup(low_ink=False), templates, ("base.css", "tools/margin.css"), grid.strip, subjects
    )


def _labels(printing: Printing, deck: Document, grid: Grid, sheets: int) -> list[str]:
    word = printing.localized.word
    name = own_name(printing.localized.locale)
    # The built-in fonts cannot write every language's own name.
    language = (
        name.capitalize()
        if max(name) < _END_OF_CYRILLIC and printing.language == printing.localized.locale
        else printing.language
    )
    fixed = [language, markup.plain(printing.stamp(deck.name).text)]
    draft = [markup.plain(word("page/draft").text)] if printing.source.draft else []
    sides = [f", {markup.plain(word(f'sheet/{side}').text)}" for side in ("fronts", "backs")]
    whole_title = printing.title(deck)
    labels = []
    for sheet in range(1, sheets + 1):
        position = markup.plain(word("sheet/number", sheet=str(sheet), sheets=str(sheets)).text)
        for side in sides if grid.request.layout == "duplex" else [""]:
            title, rest = whole_title, [*fixed, position + side]
            while len(title) > 12 and _width([*draft, title, *rest]) > grid.strip.width:
                title = title[: min(len(title) - 2, 200)] + "…"
            labels.append(" · ".join([*draft, title, *rest]))
    return labels


def _settings(printing: Printing, grid: Grid, item: Item, printer: Printer) -> str:
    word = printing.localized.word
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
            0, word("sheet/offset", offset=offset_text(printer.back_offset, printing.localized.locale))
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

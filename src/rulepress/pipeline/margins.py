"""Write the text in a sheet's margin: a label, a ruler with the settings, and the credits."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from rulepress.icons import credit_lines
from rulepress.impose.sheets import Caption, Imposed, Placed, Sheet
from rulepress.localize.language import number, own_name
from rulepress.model.content import Value, text_of
from rulepress.model.drawing import Face
from rulepress.model.game import Game
from rulepress.model.inline_parser import plain
from rulepress.model.keys import Key
from rulepress.model.options import Printer
from rulepress.model.pieces import Design, Side, Subject
from rulepress.model.problems import Problem
from rulepress.model.sizes import Size
from rulepress.pipeline.plan import PlannedFile
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.version import LanguageVersion

_STYLES = ("base.css", "tools/margin.css")
_LABEL = Design(("tools/label.html.j2",), _STYLES)
_RULER = Design(("tools/ruler.html.j2",), _STYLES)
_CAPTION = Design(("library/box/caption.html.j2",), _STYLES)
# The mean width of a character of margin text, with some to spare.
_CHARACTER_WIDTH = 0.98
_RULER_ROOM = 53
# On small paper the settings print in smaller type, before any is left out.
_SHRINKING = 1.4
_END_OF_CYRILLIC = "\u0530"


def with_margin_text(
    producer: Producer, pages: Sequence[Imposed], item: PlannedFile, printer: Printer
) -> list[Sheet] | None:
    """Add the margin text to imposed sheets. Return None when a text has a problem."""
    version = producer.version
    sheets = sum(page.side != "backs" for page in pages)
    translator = version.localized.translator_credit
    credits = [*credit_lines(version.game), *([translator.text] if translator else [])]
    uncredited = list(credits)
    texts: list[list[tuple[Design, Caption]]] = []
    sheet = 0
    for page in pages:
        sheet += page.side != "backs"
        size, label_slot, ruler_slot = page.strips
        label = _label(version, page, sheet, sheets, "backs" if item.is_backs else page.side)
        ruler = _settings(version, page, item, printer)
        # A credit that found no room on one page comes first on the next.
        for credit in dict.fromkeys((*uncredited, *credits)):
            for parts, room in ((label, size.width), (ruler, size.width - _RULER_ROOM)):
                if _width([*parts, credit]) <= room * _SHRINKING:
                    parts.append(credit)
                    uncredited = [other for other in uncredited if other != credit]
                    break
        lines = [(_LABEL, label, label_slot), (_RULER, ruler, ruler_slot)]
        texts.append([(design, Caption(" · ".join(parts), size, slot)) for design, parts, slot in lines])
        texts[-1] += ((_CAPTION, caption) for caption in page.captions)
    owner = version.game.documents[pages[0].owners[0]]
    for credit in uncredited:
        message = f"the margin of {item.paper.label} paper has no room for this credit: {credit}"
        hint = "Its license asks for it, so print it in one of the game's documents."
        hint = "Shorten it in the catalog." if translator and credit == translator.text else hint
        producer.report(
            [Problem(owner.place, message, hint, owner.name, warning=True, code="credit")],
            in_every_language=True,
        )
    if (faces := _typeset(producer, owner.name, [text for page in texts for text in page])) is None:
        return None
    return [
        replace(
            page.sheet,
            placed=page.sheet.placed
            + [Placed(faces[design, text, size], size, slot) for design, (text, size, slot) in own],
        )
        for page, own in zip(pages, texts, strict=True)
    ]


def _typeset(
    producer: Producer, owner: str, texts: Sequence[tuple[Design, Caption]]
) -> dict[tuple[Design, str, Size], Face] | None:
    about, place = Key((owner,)), producer.version.game.documents[owner].place
    distinct = dict.fromkeys((design, caption.text, caption.size) for design, caption in texts)
    found: dict[tuple[Design, str, Size], Face] = {}
    for size in dict.fromkeys(size for _, _, size in distinct):
        keys = [key for key in distinct if key[2] == size]
        sides = [
            Side(design, Subject({"line": Value("plain", line, about, place)}, about, place))
            for design, line, _ in keys
        ]
        faces = producer.faces(sides, size, low_ink=False)
        found |= {key: face for key, face in zip(keys, faces, strict=True) if face}
    return found if len(found) == len(distinct) else None


def credit_advice(game: Game) -> list[str]:
    """Tell the user which credits to give, for files that have no margin to print them in."""
    return [f"Where you publish these files, give this credit: {line}" for line in credit_lines(game)]


def sheet_title(version: LanguageVersion, names: Sequence[str]) -> str:
    """Return the game's title, and those of the components that share a sheet."""
    if len(names) == 1:
        return version.title(names[0])
    titles = [plain(text_of(version.game.documents[name].fields, "title")) for name in names]
    game = plain(text_of(version.game.fields, "title"))
    return f"{game} · {', '.join(titles)}" if all(titles) else game


def offset_text(offset: tuple[float, float], locale: str) -> str:
    """Format the offset of the backs, as in “+0.5 / -1 mm”."""
    return " / ".join(number(f"{side:+.2f}".rstrip("0").rstrip("."), locale) for side in offset) + " mm"


def _label(version: LanguageVersion, page: Imposed, sheet: int, sheets: int, side: str) -> list[str]:
    word = version.localized.word
    name = own_name(version.localized.locale)
    # The built-in fonts cannot write every language's own name.
    language = (
        name.capitalize()
        if max(name) < _END_OF_CYRILLIC and version.language == version.localized.locale
        else version.language
    )
    # A shared sheet has the revision of the whole game.
    stamp = version.stamp(page.owners[0] if len(page.owners) == 1 else "")
    draft = [plain(word("page/draft").text)] if version.source.draft else []
    position = plain(word("sheet/number", sheet=str(sheet), sheets=str(sheets)).text)
    position += f", {plain(word(f'sheet/{side}').text)}" if side else ""
    title, rest = sheet_title(version, page.owners), [language, plain(stamp.text), position]
    while len(title) > 12 and _width([*draft, title, *rest]) > page.strips.size.width:
        title = title[: min(len(title) - 2, 200)] + "…"
    return [*draft, title, *rest]


def _settings(version: LanguageVersion, page: Imposed, item: PlannedFile, printer: Printer) -> list[str]:
    word = version.localized.word
    sides = {"fronts": "one-sided", "duplex": f"flip-{item.flip}", "fold": "fold"}[item.layout]
    parts = [
        "50 mm",
        plain(word("sheet/scale").text),
        item.paper.label,
        plain(word(f"sheet/{sides}").text),
    ]
    extras = [word(f"box/{page.advice}")] if page.advice else []
    if item.layout == "duplex" and any(printer.back_offset):
        extras.append(word("sheet/offset", offset=offset_text(printer.back_offset, version.localized.locale)))
    extras += [word("sheet/low-ink")] if item.low_ink else []
    room = (page.strips.size.width - _RULER_ROOM) * _SHRINKING
    for extra in (plain(value.text) for value in extras):
        parts += [extra] if _width([*parts, extra]) <= room else []
    return parts


def _width(parts: Sequence[str]) -> float:
    """Estimate the printed width of a line of margin text, in mm."""
    wide = (
        2.3 if unicodedata.east_asian_width(char) in "WF" else 1.25 if char.isupper() else 1
        for char in " · ".join(parts)
    )
    return sum(wide) * _CHARACTER_WIDTH

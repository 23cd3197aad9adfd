"""Write a printed document as HTML for a screen.

No markup of a template is copied. Each tag, class, style and link is written anew, and only if it is listed
here, so that a project's template can put no script on the site, and ask nothing of a server.
"""

import re
from collections.abc import Callable, Mapping

from markupsafe import Markup, escape

from rulepress.model.page_content import PrintedElement
from rulepress.targets.site.reading_tables import Cell, Row, fits_a_phone, headings_of, rows_of

_TAG = re.compile(r"h[1-6]|p|[uod]l|li|d[td]|section|blockquote|pre|a|strong|em|[bius]|code|su[bp]|span")
# The classes of the built-in templates, which reading.css sets for a narrow screen.
_CLASS = re.compile(
    r"block(-[a-z-]+)?|(masthead|contents|inline|item)-[a-z0-9-]+|icon|next|amount|inside|together|lines"
    r"|paragraph|note|notice|subtitle|document-title|small-print|picture|box|with-icon"
)
_LINK = re.compile(r"#|https?://|mailto:", re.IGNORECASE)
_COLOR, _SHARE, _COUNT = r"#[0-9a-fA-F]{3,8}", r"[0-9.]+%", r"list-item -?[0-9]+"
# What a `style` attribute may say, by property.
_STYLES = dict.fromkeys(("--tone", "--tone-dark", "--tone-light", "--tone-pale", "--on-tone"), _COLOR) | {
    "color": _COLOR,
    "left": _SHARE,
    "top": _SHARE,
    "text-align": "left|center|right",
    "vertical-align": r"-?0\.[0-9]+em",
    "list-style-type": "[a-z-]+",
    "counter-reset": _COUNT,
    "counter-set": _COUNT,
}
_INHERITED = {"font-weight": "400", "font-style": "normal", "text-transform": "none"}
# A picture keeps its size in proportion to the text, which is about 10 pt on paper.
_MM_PER_EM = 3.5


class ReadingWriter:
    """A writer of printed elements. `address_of` stages a picture or a drawing."""

    def __init__(self, address_of: Callable[[PrintedElement], str]) -> None:
        self._address_of = address_of

    def write(self, element: PrintedElement, inherited: Mapping[str, str] = _INHERITED) -> Markup:
        if element.tag in ("br", "hr"):
            return Markup(f"<{element.tag}>")
        if element.is_drawing:
            return self._drawing(element)
        if element.area:
            return self._picture(element, element.attributes.get("alt", ""))
        attributes = _attributes(element, inherited)
        if rows := rows_of(element):
            return _tag("div", attributes, self._table(element, rows))
        if (
            element.is_blank
            and not {"paragraph", "block-rule"} & set(element.classes)
            and element.tag != "li"
        ):
            return Markup(" " if any(element.texts()) else "")
        is_inline = element.display.startswith("inline")
        tag = element.tag if _TAG.fullmatch(element.tag) else "span" if is_inline else "div"
        if tag == "a" and _LINK.match(target := element.attributes.get("href", "")):
            attributes["href"] = target
        if tag == "ol" and element.attributes.get("start", "").isdecimal():
            attributes["start"] = element.attributes["start"]
        if tag in ("span", "strong", "em", "b", "i", "a") and not is_inline:
            attributes["class"] += " own-line"
        # On paper, its box keeps it apart from the next word.
        gap = " " if element.display == "inline flow-root" else ""
        return _tag(tag, attributes, self._content(element)) + gap

    def _content(self, element: PrintedElement) -> Markup:
        return Markup().join(
            child if isinstance(child, str) else self.write(child, element.styles)
            for child in element.children
        )

    def _picture(self, element: PrintedElement, description: str) -> Markup:
        area = element.area
        assert area
        width, height = (max(side, 0.1) for side in (area.right - area.left, area.bottom - area.top))
        style = f"--width: {width / _MM_PER_EM:.2f}em"
        if turn := element.styles["rotate"]:
            style += f"; rotate: {turn}"
        attributes = {"src": self._address_of(element), "class": _classes(element), "style": style}
        attributes |= {"width": f"{width * 10:.0f}", "height": f"{height * 10:.0f}"}
        return Markup('<img{} alt="{}">').format(_spelled(attributes), description)

    def _drawing(self, element: PrintedElement) -> Markup:
        """Show it as it prints. Its words come again below it, since they shrink with it."""
        description = " ".join(" ".join(element.texts()).split())
        words = _tag("figcaption", {}, self._words(element)) if _has_words(element) else ""
        picture = _tag("a", {"href": self._address_of(element)}, self._picture(element, description))
        return _tag("figure", {}, picture + words)

    def _words(self, element: PrintedElement) -> Markup:
        is_text = any(isinstance(child, str) and child.strip() for child in element.children)
        if (is_text or "data-key" in element.attributes) and _has_words(element):
            return _tag("span", {}, self._content(element)) + " "
        return Markup().join(map(self._words, element.elements))

    def _table(self, table: PrintedElement, rows: list[Row]) -> Markup:
        """Write a table. On a phone, a wide one has a cell on each line, after its column's heading."""
        is_wide = not fits_a_phone(rows)
        if is_wide and "block-grid" in table.classes and not any(row.is_head for row in rows):
            return self._long_track(rows)
        body = [row for row in rows if not row.is_head]
        labeled = rows if is_wide else []
        lines = (
            _tag(
                "tr",
                _attributes(row.element, table.styles) | ({"class": "head"} if row.is_head and body else {}),
                Markup().join(self._cell(cell, row, labeled) for cell in row.cells),
            )
            for row in rows
        )
        others = (child for child in table.elements if not child.display.endswith(("-row", "-group")))
        written = _tag("table", {"class": "wide" if is_wide else ""}, Markup().join(lines))
        return Markup().join(map(self.write, others)) + _tag("div", {"class": "table"}, written)

    def _cell(self, cell: Cell, row: Row, labeled: list[Row]) -> Markup:
        element = cell.element
        attributes = _attributes(element, _INHERITED) | {
            "colspan": str(cell.across),
            "rowspan": str(cell.down),
        }
        content = self.write(element) if element.area else self._content(element)
        content = Markup() if element.is_blank else _tag("div", {}, content)
        # A blank cell is left out, unless its column's heading would then show nowhere.
        below = (other for line in labeled if not line.is_head for other in line.cells)
        is_shown = content or not any(
            other.column <= cell.column < other.column + other.across and not other.element.is_blank
            for other in below
        )
        if is_shown and not row.is_head and (headings := headings_of(cell, labeled)):
            label = Markup(" · ").join(Markup(", ").join(map(self._content, line)) for line in headings)
            content = _tag("div", {"class": "column"}, label) + content
        return _tag("th" if row.is_head or element.tag == "th" else "td", attributes, content)

    def _long_track(self, rows: list[Row]) -> Markup:
        """Write a track as spaces that wrap, each with what stands below it."""
        columns: dict[int, Markup] = {}
        for cell in (cell for row in rows for cell in row.cells):
            space = _tag("div", _attributes(cell.element, _INHERITED), self._content(cell.element))
            columns[cell.column] = columns.get(cell.column, Markup()) + space
        spaces = (_tag("div", {}, columns[column]) for column in sorted(columns))
        return _tag("div", {"class": "long-track"}, Markup().join(spaces))


def _has_words(element: PrintedElement) -> bool:
    return any(
        any(map(str.isalpha, child)) if isinstance(child, str) else _has_words(child)
        for child in element.children
    )


def _classes(element: PrintedElement) -> str:
    return " ".join(filter(_CLASS.fullmatch, element.classes))


def _attributes(element: PrintedElement, inherited: Mapping[str, str]) -> dict[str, str]:
    declared = (part.partition(":") for part in element.attributes.get("style", "").split(";"))
    written = {name.strip(): value.strip() for name, _, value in declared}
    styles = {name: written[name] for name in _STYLES if re.fullmatch(_STYLES[name], written.get(name, ""))}
    # A color that suits its ground on paper may not suit the screen's. A figure in a coin keeps its ground.
    if "font-family" not in written:
        styles.pop("color", None)
    styles |= {name: element.styles[name] for name in _INHERITED if element.styles[name] != inherited[name]}
    return {
        "id": element.attributes.get("id", ""),
        "lang": element.attributes.get("lang", ""),
        "class": _classes(element),
        "style": "; ".join(f"{name}: {value}" for name, value in styles.items()),
    }


def _spelled(attributes: Mapping[str, str]) -> Markup:
    return Markup("".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value))


def _tag(name: str, attributes: Mapping[str, str], content: Markup) -> Markup:
    return Markup("<{0}{1}>{2}</{0}>").format(name, _spelled(attributes), content)

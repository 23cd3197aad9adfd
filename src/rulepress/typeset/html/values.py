"""Convert a game's values into the data that a template gets, each with the marks of its origin."""

from functools import partial

from markupsafe import escape

from rulepress.localize.language import number
from rulepress.model import markup
from rulepress.model.content import FieldPath, Fields, Tree, Value
from rulepress.model.findings import Origin
from rulepress.model.inline import Inline, QuoteEdge
from rulepress.typeset.html.data import Choice, Entries, Group, Text, Words, template_name
from rulepress.typeset.html.marks import mark, without_marks
from rulepress.typeset.html.text import TextWriter


class DataBuilder:
    """A builder of template data. A mark's number is the position of its origin in `origins`.

    In a document each text is one <span>, which stylesheets rely on. Its marks are then part of the string
    too, and so they outlast filters such as `replace`.
    """

    def __init__(self, writer: TextWriter, *, is_document: bool, with_marks: bool) -> None:
        self._writer = writer
        self._is_document = is_document
        self._with_marks = with_marks
        self._numbers: dict[Origin, int] = {}
        self._texts: dict[tuple[FieldPath, Value], Text] = {}

    @property
    def origins(self) -> list[Origin]:
        return list(self._numbers)

    def group(self, fields: Fields, path: FieldPath = ()) -> Group:
        return Group({template_name(name): self._data(tree, (*path, name)) for name, tree in fields.items()})

    def _data(self, tree: Tree, path: FieldPath) -> object:
        if isinstance(tree, Value):
            return self._value(tree, path)
        if isinstance(tree, dict):
            return self.group(tree, path)
        if isinstance(tree, list):
            return Entries(self._data(child, (*path, index)) for index, child in enumerate(tree))
        return tree

    def _value(self, value: Value, path: FieldPath) -> object:
        writer = self._writer
        match value.kind:
            case "text" | "formula":
                # Labels and notices come again with every card.
                if (path, value) not in self._texts:
                    self._texts[path, value] = self._text(value, path)
                return self._texts[path, value]
            case "choice":
                (token,) = markup.tokens(value.text)
                name = value._replace(text=str(token._replace(figure="")), quotes=())
                parts = {
                    "id": token.term,
                    "name": self._text(name, path),
                    "figure": self._words(token.figure, value, path),
                    "icon": self._words(writer.icon_url(token.term), name, path),
                }
                return Choice(parts, self._text(value, path))
            case "image":
                url = "icons/missing.svg" if value.is_missing else writer.picture_url(value.text)
                return self._words(url, value, path)
            case "card":
                return self._words(writer.card_url(value.pictured), value, path)
            case "number":
                return self._words(number(value.text, writer.setup.locale), value, path)
            case "plain" | "color":
                return self._words(value.text, value, path)

    def _words(self, text: str, value: Value, path: FieldPath) -> Words:
        words = Words(text)
        if self._with_marks:
            words._enclose = partial(self._enclosed, Origin(path))
            html = str(escape(text))
            for quote in value.quotes:
                html = self._enclosed(Origin(path, quote.key), html)
            words._marked = words._enclose(html)
        return words

    def _text(self, value: Value, path: FieldPath) -> Text:
        text = self._html(value, value.inline, path, compact=False)
        text._markup, text._source = value.text, value.source or value.text
        text._compact = partial(self._html, value, value.inline, path, compact=True)
        return text

    def _html(self, value: Value, nodes: Inline, path: FieldPath, *, compact: bool) -> Text:
        enclose = partial(self._enclosed, Origin(path))
        html = self._writer.html(nodes, compact=compact, mark=partial(self._quote_mark, path))
        if value.is_missing and self._writer.setup.draft:
            html = f"<mark>{html}</mark>"
        html = enclose(html)
        if self._is_document and html:
            html = f'<span data-key="{escape(value.key)}">{html}</span>'
        text = Text(html if self._is_document else without_marks(html))
        if self._with_marks:
            text._marked, text._enclose = html, enclose
        return text

    def _enclosed(self, origin: Origin, html: str) -> str:
        return html and self._mark(origin, is_start=True) + html + self._mark(origin, is_start=False)

    def _quote_mark(self, path: FieldPath, edge: QuoteEdge) -> str:
        return self._mark(Origin(path, edge.key), is_start=edge.is_start)

    def _mark(self, origin: Origin, *, is_start: bool) -> str:
        if not self._with_marks:
            return ""
        return mark(self._numbers.setdefault(origin, len(self._numbers)), is_start=is_start)

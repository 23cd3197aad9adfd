"""Say exactly where and how a value is written, so that it can be rewritten alone."""

from typing import Literal, NamedTuple, TypeAlias

YamlSyntax: TypeAlias = Literal["yaml", "yaml-flow", "yaml-name"]
# `html` is a text between tags, `alt` and `title` belong to `![alt](file "title")`, `attribute` to an <img>.
MarkdownSyntax: TypeAlias = Literal["paragraph", "heading", "table-cell", "html", "alt", "title", "attribute"]
Syntax: TypeAlias = Literal[YamlSyntax, MarkdownSyntax, "json", "delimited", "workbook"]


class Span(NamedTuple):
    """A value's spelling, quotes included. `start` and `end` count in the file's normalized text.

    `text` is what the spelling says, before anything is made of it. Markdown has none: it is its own text.
    `indent` is that of the YAML list or mapping around it, and `margin` starts each line inside a Markdown
    list or quotation. `delimiters` would end a cell, and `encoding` is given where a setting can choose it.
    A workbook has no text to count in, so `cell` names the place, as in Cards!C7.
    """

    path: str
    syntax: Syntax
    start: int
    end: int
    text: str = ""
    indent: int = 0
    margin: str = ""
    delimiters: str = ""
    encoding: str = ""
    cell: str = ""

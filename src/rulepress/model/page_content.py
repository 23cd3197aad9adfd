"""Define what a typeset document says, as a tree that can be set again at another width."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple


class PageArea(NamedTuple):
    """A rectangle on a page, in mm from its upper left corner. The first page is 0."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class PrintedElement:
    """An HTML element that prints, with its attributes as the template wrote them.

    `styles` has a few CSS properties as the stylesheets left them. An element that `is_drawing` shows what
    it means by where its parts lie. Only drawings and pictures have an `area`.
    """

    tag: str
    attributes: Mapping[str, str]
    styles: Mapping[str, str]
    children: tuple["PrintedElement | str", ...]
    area: PageArea | None = None
    is_drawing: bool = False

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").split()

    @property
    def display(self) -> str:
        return self.styles.get("display", "")

    @property
    def elements(self) -> list["PrintedElement"]:
        return [child for child in self.children if isinstance(child, PrintedElement)]

    def texts(self) -> Iterator[str]:
        """Yield its words in reading order. A picture gives its description."""
        yield self.attributes.get("alt", "")
        for child in self.children:
            yield from [child] if isinstance(child, str) else child.texts()

    @property
    def is_blank(self) -> bool:
        return not self.area and all(
            not child.strip() if isinstance(child, str) else child.is_blank for child in self.children
        )

"""Give up a layout as soon as it is certain to take too many pages."""

from typing import Any

from weasyprint.layout import LayoutContext


class TooManyOverrunsError(Exception):
    """More pages ran over into the next one than a trial layout allows."""


class LimitedContext(LayoutContext):  # type: ignore[misc]
    """WeasyPrint's layout context, which lets `most_overruns` pages run over, or with None any number."""

    most_overruns: int | None = None

    def __init__(self, *arguments: Any) -> None:
        self._page: int | None = None
        super().__init__(*arguments)

    def starts_part(self, pages: int) -> list[bool]:
        """Tell for each of the first pages whether it is the very first, or follows a forced break."""
        return [True, *(start["break"] != "any" for _, start, *_ in self.page_maker[1:pages])]

    @property
    def current_page(self) -> int | None:
        """The number of the page in hand, which WeasyPrint sets before it lays that page out."""
        return self._page

    @current_page.setter
    def current_page(self, number: int | None) -> None:
        self._page = number
        most = self.most_overruns
        if number and most is not None and self.starts_part(number).count(False) > most:
            raise TooManyOverrunsError

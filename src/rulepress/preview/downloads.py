"""The PDFs of a game's editions, made in memory."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.model.content import Game
from rulepress.model.options import Options
from rulepress.model.problems import ProblemError
from rulepress.press.plan import Item, plan
from rulepress.press.printing import Printing
from rulepress.press.render import Renderer
from rulepress.press.run import printer_for
from rulepress.press.shop import Shop
from rulepress.press.source import Source


class Download(NamedTuple):
    """`name` is the one that a build gives the file."""

    name: str
    language: str
    item: Item

    @property
    def variant(self) -> str:
        item = self.item
        marks = (
            item.paper.label,
            "" if item.layout == "fronts" else item.layout,
            "short edge" if item.layout == "duplex" and item.flip == "short" else "",
            "low ink" if item.low_ink else "",
            f"since {item.since}" if item.since else "",
        )
        return ", ".join(filter(None, marks))


def downloads(game: Game, language: str, *, low_ink: bool) -> Iterator[Download]:
    for item in plan(game, language, Options(low_ink=low_ink)):
        yield Download(item.file_name(game.name, language, draft=False), language, item)


def make_pdf(source: Source, name: str, shop: Shop) -> bytes | None:
    """None for an unknown name, or a file with nothing to print. Raises ProblemError."""
    offered = (
        download
        for low_ink in (False, True)
        for language in source.languages
        for download in downloads(source.game, language, low_ink=low_ink)
    )
    if not (wanted := next((download for download in offered if download.name == name), None)):
        return None
    printing = Printing(source, wanted.language, shop)
    pdfs = Renderer(printing, Options(), printer_for(source.project, Options())).render([wanted.item])
    if not printing.ok:
        problems = (*source.problems, *printing.problems)
        raise ProblemError(*(problem for problem in problems if not problem.warning))
    return pdfs[wanted.item].data if pdfs else None

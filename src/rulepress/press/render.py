"""Turning the items of a plan into PDFs."""

from collections.abc import Sequence
from dataclasses import replace

from rulepress.model import markup
from rulepress.model.content import Document, text_of
from rulepress.model.options import Options, Printer
from rulepress.model.problems import Problem, UsageError
from rulepress.pdf.join import join
from rulepress.press.decks import Pdf, deck_sheets
from rulepress.press.errata import Errata, find_errata
from rulepress.press.plan import Item
from rulepress.press.printing import Printing


class Renderer:
    """Makes each PDF once, also when a bundle includes it again."""

    def __init__(self, printing: Printing, options: Options, printer: Printer) -> None:
        self._printing = printing
        self._options = options
        self._printer = printer
        self._documents = printing.game.documents
        self._made: dict[Item, Pdf | None] = {}
        self.errata: dict[str, Errata] = {}

    def render(self, items: Sequence[Item]) -> dict[Item, Pdf]:
        """The items that have something to print. Problems go to the printing."""
        for since in {item.since: None for item in items if item.since and not self._unreadable}:
            self._find_errata(since)
        simple = dict.fromkeys(part for item in items for part in self._parts(item) if part not in self._made)
        flowing = {item: document for item in simple if (document := self._flowing(item))}
        pages = self._printing.pages(
            [(document, item.paper, item.low_ink) for item, document in flowing.items()]
        )
        for item, result in zip(flowing, pages, strict=True):
            self._made[item] = Pdf(result.pdf, result.pages) if result else None
        for item in simple:
            if item not in flowing:
                self._made[item] = self._sheets(item)
        return {item: pdf for item in items if (pdf := self._whole(item))}

    @property
    def _unreadable(self) -> bool:
        return any(not problem.warning for problem in self._printing.source.problems)

    def _find_errata(self, since: str) -> None:
        try:
            self.errata[since] = find_errata(
                self._printing, since, reprint_templates=self._options.reprint_templates
            )
        except UsageError as error:
            if self._options.errata_since:
                raise
            place = self._printing.game.place
            self._printing.problems.append(Problem(place, f"errata-since: {error}"))
            return
        if self.errata[since].sheet:
            gaps = self._printing.localized.problems(draft=self._options.draft, errata=True)
            self._printing.add_problems(gaps)

    def _bundle(self, item: Item) -> Document | None:
        document = self._documents.get(item.document)
        return document if document and document.kind == "bundle" else None

    def _parts(self, item: Item) -> list[Item]:
        bundle = self._bundle(item)
        return (
            [replace(item, document=part) for part in bundle.parts if part in self._documents]
            if bundle
            else [item]
        )

    def _flowing(self, item: Item) -> Document | None:
        if not item.document:
            return self.errata[item.since].sheet if item.since in self.errata else None
        document = self._documents[item.document]
        return document if document.kind == "document" else None

    def _sheets(self, item: Item) -> Pdf | None:
        deck = self._documents.get(item.document)
        if deck is None:
            return None
        counts = {card.id: card.copies for card in deck.cards}
        if item.since:
            counts = self.errata[item.since].reprints.get(deck.name, {}) if item.since in self.errata else {}
        if item.selection:
            asked = set(self._options.cards)
            counts = {card: count for card, count in counts.items() if asked & {card, f"{deck.name}/{card}"}}
        return deck_sheets(self._printing, deck, counts, item, self._printer) if counts else None

    def _whole(self, item: Item) -> Pdf | None:
        bundle = self._bundle(item)
        if bundle is None:
            return self._made[item]
        parts = [
            (self._documents[part.document], pdf) for part in self._parts(item) if (pdf := self._made[part])
        ]
        if not self._printing.ok or not parts:
            return None
        named = [(markup.plain(text_of(part.fields, "title")) or part.name, pdf.data) for part, pdf in parts]
        data = join(named, self._printing.title(bundle), self._printing.localized.locale)
        return Pdf(data, sum(pdf.pages for _, pdf in parts))

"""One game in one language and ink, as pictures. Where a fault stands, the last good picture stays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulepress.model.content import Card, Document
from rulepress.model.options import Edition
from rulepress.model.problems import Problem, has_errors
from rulepress.model.sizes import Paper, Size
from rulepress.press.printing import Printing
from rulepress.preview.pictures import Gallery, Picture
from rulepress.preview.placing import card_of, locate


class Cell(NamedTuple):
    """A card's two sides, or a page. `good` is false for what was typeset in spite of an error."""

    front: Picture | None = None
    back: Picture | None = None
    good: bool = False
    stale: bool = False


@dataclass(frozen=True)
class Section:
    """A deck with its cells by card id, or a document with its cells by page number."""

    document: Document
    size: Size
    cells: dict[str, Cell]

    def staled(self) -> "Section":
        cells = {name: cell._replace(stale=bool(cell.front)) for name, cell in self.cells.items()}
        return replace(self, cells=cells)


@dataclass(frozen=True)
class Proof:
    sections: dict[str, Section] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def failed(self, problems: Iterable[Problem]) -> "Proof":
        """What follows this proof when nothing at all can be typeset."""
        return Proof({name: section.staled() for name, section in self.sections.items()}, list(problems))


def pull_proof(printing: Printing, gallery: Gallery, last: Proof, *, low_ink: bool) -> Proof:
    reading = printing.source.problems
    sections = {}
    for name, document in printing.game.documents.items():
        before = last.sections.get(name)
        if before and document.kind == "deck" and not document.cards and has_errors(reading):
            sections[name] = before.staled()
        elif document.kind == "deck":
            sections[name] = _deck(printing, document, gallery, before, low_ink)
        elif document.kind == "document":
            sections[name] = _document(printing, document, gallery, before, low_ink)
    if any(not problem.warning and not problem.about for problem in reading):
        # A document with a wrong setting is missing from the game, though nobody removed it.
        sections = last.failed(()).sections | sections
    return Proof(sections, locate([*reading, *printing.problems], printing.game.decks))


def _deck(
    printing: Printing, deck: Document, gallery: Gallery, before: Section | None, low_ink: bool
) -> Section:
    fronts = printing.fronts(deck, deck.cards, low_ink=low_ink)
    backs = printing.backs(deck, deck.cards, low_ink=low_ink)
    fonts = printing.source.assets.fonts
    # Most cards share their back.
    faces = {face.root: face for face in (*fronts.values(), *backs.values())}
    pictures = {root: gallery.card(face, deck.size, fonts) for root, face in faces.items()}
    faulty = {card_of(problem) for problem in locate(_errors(printing), [deck])}

    def cell(card: Card) -> Cell:
        front, back = (pictures[side[card.id].root] if card.id in side else None for side in (fronts, backs))
        new = Cell(front, back, good=bool(front and back) and (deck.name, card.id) not in faulty)
        old = before.cells.get(card.id) if before else None
        if not new.good and old and old.front and (old.good or not front):
            return old._replace(stale=True)
        return new

    return Section(deck, deck.size, {card.id: cell(card) for card in deck.cards})


def _document(
    printing: Printing, document: Document, gallery: Gallery, before: Section | None, low_ink: bool
) -> Section:
    paper = _first_paper(printing.game.editions, document)
    (pages,) = printing.pages([(document, paper, low_ink)])
    is_good = pages is not None and not any(
        card_of(problem)[0] == document.name or problem.place.path == str(document.source)
        for problem in _errors(printing)
    )
    if not is_good and before and (pages is None or any(cell.good for cell in before.cells.values())):
        return before.staled()
    pictures = gallery.pages(pages.pdf, pages.pages) if pages else []
    cells = {str(number): Cell(picture, good=is_good) for number, picture in enumerate(pictures, 1)}
    return Section(document, paper.size, cells or {"1": Cell()})


def _first_paper(editions: Sequence[Edition], document: Document) -> Paper:
    printed = (edition for edition in editions if not edition.documents or document.name in edition.documents)
    return next(printed, Edition()).papers[0]


def _errors(printing: Printing) -> list[Problem]:
    return [problem for problem in (*printing.source.problems, *printing.problems) if not problem.warning]

"""One game in one language and ink, as pictures. Where a fault stands, the last good picture stays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, assert_never

from rulepress.model.kinds import Component
from rulepress.model.options import Edition
from rulepress.model.pieces import Flow, Joined, Pieces
from rulepress.model.problems import Problem, has_errors
from rulepress.model.sizes import Paper, Size
from rulepress.pipeline.producer import PagesWanted, Producer
from rulepress.preview.pictures import Picture, PictureStore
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

    document: Component
    size: Size
    cells: dict[str, Cell]

    def staled(self) -> "Section":
        cells = {name: cell._replace(stale=bool(cell.front)) for name, cell in self.cells.items()}
        return replace(self, cells=cells)


@dataclass(frozen=True)
class Proof:
    """The pictures and problems of one game, in one language and ink."""

    sections: dict[str, Section] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def failed(self, problems: Iterable[Problem]) -> "Proof":
        """What follows this proof when nothing at all can be typeset."""
        return Proof({name: section.staled() for name, section in self.sections.items()}, list(problems))


def make_proof(producer: Producer, store: PictureStore, last: Proof) -> Proof:
    game, reading = producer.version.game, producer.version.source.problems
    sections = {}
    for name, component in game.documents.items():
        before = last.sections.get(name)
        match printable := producer.lowered(name):
            case Pieces():
                is_unread = not printable.items and has_errors(reading)
                sections[name] = (
                    before.staled() if before and is_unread else _pieces(producer, printable, store, before)
                )
            case Flow():
                sections[name] = _pages(producer, component, printable, store, before)
            case Joined():
                pass
            case _:
                assert_never(printable)
    if any(not problem.warning and not problem.about for problem in reading):
        # A document with a wrong setting is missing from the game, though nobody removed it.
        sections = last.failed(()).sections | sections
    return Proof(sections, locate(producer.problems, game.decks))


def _pieces(producer: Producer, pieces: Pieces, store: PictureStore, before: Section | None) -> Section:
    game = producer.version.game
    sides = [side for piece in pieces.items for side in (piece.front, piece.back)]
    faces = producer.faces(sides, pieces.size, low_ink=producer.options.low_ink)
    # Most cards share their back.
    distinct = {face.root: face for face in faces if face}
    by_root = {
        root: store.card(face, pieces.size, producer.version.source.assets.fonts)
        for root, face in distinct.items()
    }
    pictures = [by_root[face.root] if face else None for face in faces]
    faulty = {card_of(problem) for problem in locate(_errors(producer), game.decks)}
    cells = {}
    for piece, front, back in zip(pieces.items, pictures[::2], pictures[1::2], strict=True):
        new = Cell(front, back, good=bool(front and back) and (pieces.name, piece.id) not in faulty)
        old = before.cells.get(piece.id, Cell()) if before else Cell()
        keeps_old = not new.good and old.front and (old.good or not front)
        cells[piece.id] = old._replace(stale=True) if keeps_old else new
    return Section(game.documents[pieces.name], pieces.size, cells)


def _pages(
    producer: Producer, document: Component, flow: Flow, store: PictureStore, before: Section | None
) -> Section:
    paper = _first_paper(producer.version.game.editions, document.name)
    (pages,) = producer.pages([PagesWanted(flow, paper, producer.options.low_ink)])
    is_good = pages is not None and not any(
        card_of(problem)[0] == document.name or problem.place.path == str(document.source)
        for problem in _errors(producer)
    )
    if not is_good and before and (pages is None or any(cell.good for cell in before.cells.values())):
        return before.staled()
    pictures = store.pages(pages.pdf, pages.pages) if pages else []
    cells = {str(number): Cell(picture, good=is_good) for number, picture in enumerate(pictures, 1)}
    return Section(document, paper.size, cells or {"1": Cell()})


def _first_paper(editions: Sequence[Edition], name: str) -> Paper:
    printed = (edition for edition in editions if not edition.documents or name in edition.documents)
    return next(printed, Edition()).papers[0]


def _errors(producer: Producer) -> list[Problem]:
    return [problem for problem in producer.problems if not problem.warning]

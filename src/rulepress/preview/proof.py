"""Picture one game in one language and ink. A piece or page with an error keeps its last good picture."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, assert_never

from rulepress.model.content import MARKUP_KINDS, Fields, values_in
from rulepress.model.inline_parser import plain
from rulepress.model.outline import Outline, Rectangle
from rulepress.model.pieces import Flow, Joined, Pieces, Printable, Side, fills_a_grid
from rulepress.model.problems import Problem, has_errors
from rulepress.model.report import Completeness
from rulepress.model.sizes import parse_paper
from rulepress.pipeline.producer import Producer
from rulepress.preview.downloads import Download, downloads
from rulepress.preview.problem_cards import GoodList, attach_to_cards, good_list
from rulepress.web.names import component_title, game_title
from rulepress.web.pictures import Picture, PictureStore


class Cell(NamedTuple):
    """A piece's two sides, or a page. `good` is false for what was typeset in spite of an error.

    `words` are all that it prints, for the filter. `sides` are what its pictures were typeset from.
    """

    front: Picture | None = None
    back: Picture | None = None
    good: bool = False
    stale: bool = False
    title: str = ""
    copies: int = 1
    words: str = ""
    sides: tuple[Side, ...] = ()


@dataclass(frozen=True)
class Section:
    """A component with its cells, by id or by page number. `words` print on all its pieces."""

    printable: Printable
    title: str
    outline: Outline
    cells: dict[str, Cell]
    words: str = ""
    good_list: GoodList | None = None

    def as_stale(self) -> "Section":
        """Return a copy whose pictures are marked as out of date."""
        cells = {name: cell._replace(stale=bool(cell.front)) for name, cell in self.cells.items()}
        return replace(self, cells=cells)


@dataclass(frozen=True)
class Proof:
    """The pictures and downloads of one game, in one language and ink. An unfinished language is a draft."""

    title: str = ""
    sections: dict[str, Section] = field(default_factory=dict)
    downloads: tuple[Download, ...] = ()
    is_draft: bool = False
    progress: Completeness | None = None

    def as_stale(self) -> "Proof":
        """Return a copy with every picture marked as out of date, for when nothing can be typeset."""
        return replace(self, sections={name: section.as_stale() for name, section in self.sections.items()})


def make_proof(producer: Producer, store: PictureStore, last: Proof) -> Proof:
    """Picture every component. `last` is the previous proof, whose pictures stand in for faulty ones."""
    game, reading = producer.version.game, producer.version.source.problems
    sections = {}
    for name in game.documents:
        before = last.sections.get(name)
        match printable := producer.printables[name]:
            case Pieces():
                sections[name] = _pieces(producer, printable, store, before)
            case Flow():
                sections[name] = _pages(producer, name, printable, store, before)
            case Joined():
                pass
            case _:
                assert_never(printable)
    if any(not problem.warning and not problem.about for problem in reading):
        # A document with a wrong setting is missing from the game, though nobody removed it.
        sections = last.as_stale().sections | sections
    return Proof(game_title(game), sections, tuple(downloads(producer)), producer.options.draft)


def _pieces(producer: Producer, pieces: Pieces, store: PictureStore, before: Section | None) -> Section:
    sides = pieces.sides
    pictures = store.of_sides(producer, pieces, sides)
    reading = producer.version.source.problems
    has_slip = has_errors(it for it in reading if it.place.path == str(pieces.source) or not pieces.items)
    earlier = before.good_list if before else None
    good = earlier if has_slip else good_list(pieces)
    errors = attach_to_cards(_errors(producer), {pieces.name: good} if good else {})
    faulty = {(problem.key.component, problem.key.item) for problem in errors}
    cells = {}
    for piece, front, back in zip(pieces.items, pictures[::2], pictures[1::2], strict=True):
        cell = Cell(
            front,
            back if fills_a_grid(pieces) else None,
            good=bool(front and back) and (pieces.name, piece.id) not in faulty,
            sides=(piece.front, piece.back),
        )
        old = before.cells.get(piece.id, Cell()) if before else Cell()
        if not cell.good and old.front and (old.good or not front):
            cell = old._replace(stale=True)
        words = f"{_words(piece.front.subject.fields)} {_words(piece.back.subject.fields)}"
        cells[piece.id] = cell._replace(title=plain(piece.title), copies=piece.copies, words=words)
    if has_slip and before:
        # A slip can hide its card, and those after it, from the reader.
        cells = before.as_stale().cells | cells
    shared = " ".join(_words(design.shared) for design in dict.fromkeys(side.design for side in sides))
    title = component_title(producer.version.localized, pieces.name)
    return Section(pieces, title, pieces.outline, cells, shared, good)


def _pages(producer: Producer, name: str, flow: Flow, store: PictureStore, before: Section | None) -> Section:
    pages = store.of_pages(producer, name, flow)
    is_good = bool(pages) and not any(
        problem.key.component == name or problem.place.path == str(flow.source)
        for problem in _errors(producer)
    )
    if not is_good and before and (not pages or any(cell.good for cell in before.cells.values())):
        return before.as_stale()
    cells = {
        str(page.index + 1): Cell(page, good=is_good, words=page.text, sides=(flow.side,)) for page in pages
    }
    size = pages[0].size if pages else parse_paper("a4").size
    return Section(
        flow, component_title(producer.version.localized, name), Rectangle(size), cells or {"1": Cell()}
    )


def _words(fields: Fields) -> str:
    return " ".join(
        plain(value.text) if value.kind in MARKUP_KINDS else value.text
        for value in values_in(fields)
        if value.kind in (*MARKUP_KINDS, "plain", "number")
    )


def _errors(producer: Producer) -> list[Problem]:
    found = (*producer.version.source.problems, *producer.problems)
    return [problem for problem in found if not problem.warning]

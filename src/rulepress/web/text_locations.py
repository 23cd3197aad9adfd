"""Find the card or page on which a text prints, from the regions that typesetting recorded."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.content import Fields, values_in
from rulepress.model.findings import Region
from rulepress.model.inline_parser import plain
from rulepress.model.keys import NO_KEY, TERMS, Key
from rulepress.model.pieces import Design, Flow, Pieces, Side
from rulepress.model.problems import Problem
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.room import Box, SourceComparison, boxes_on, spare_for
from rulepress.typeset.problems import keyed_regions
from rulepress.web.names import component_title
from rulepress.web.pictures import Picture, PictureStore

# Every card of a deck is given its labels, though few may print one. This many sides are tried for a key.
_MOST_SIDES = 24


class TextLocation(NamedTuple):
    """The picture on which a text prints. `side` is the piece's or the document's.

    `box` is the text's left, top, width and height in shares of the picture, if it is known.
    `room` is about how many typed characters its box holds before they print smaller than the source.
    """

    picture: Picture
    caption: str
    side: Side
    box: tuple[float, float, float, float] | None = None
    room: int | None = None

    @property
    def key(self) -> Key:
        return self.side.subject.key


class _Candidate(NamedTuple):
    """A side of a piece, or a document, whose template is given a text and so may print it."""

    side: Side
    caption: str


class TextLocator:
    """A finder of the pictures for texts and terms. It typesets only the sides that it must look at."""

    def __init__(self, producer: Producer, store: PictureStore) -> None:
        self._producer = producer
        self._store = store
        self._candidates: dict[Key, list[_Candidate]] = defaultdict(list)
        self._locations: dict[int, tuple[TextLocation | None, dict[Key, TextLocation]]] = {}
        self._comparison = SourceComparison(producer)
        self._source_boxes: dict[int, list[Box]] = {}
        self._by_subject: dict[Key, list[tuple[_Candidate, set[Key]]]] = defaultdict(list)
        design_keys: dict[Design, set[Key]] = {}
        for candidate in self._sides():
            design, subject, _ = candidate.side
            if design not in design_keys:
                design_keys[design] = _keys_in(design.shared)
            keys = design_keys[design] | _keys_in(subject.fields)
            self._by_subject[subject.key].append((candidate, keys))
            for key in keys:
                if len(self._candidates[key]) < _MOST_SIDES:
                    self._candidates[key].append(candidate)

    def find(self, keys: Iterable[Key], on: Key = NO_KEY) -> dict[Key, TextLocation]:
        """Locate each key's text. One that prints only in a margin or on an errata sheet has no location.

        A text with no region, as when a template has taken it apart, gets the first side that was given it.
        The piece or document `on` is preferred, if it has the text.
        """
        candidates = {key: self._sides_with(key, on) for key in keys if key in self._candidates}
        found: dict[Key, TextLocation] = {}
        for tried in (slice(0, 1), slice(1, None)):
            waiting = {key: sides[tried] for key, sides in candidates.items() if key not in found}
            self._typeset([candidate for sides in waiting.values() for candidate in sides])
            for key, sides in waiting.items():
                locations = (self._locations[id(candidate)][1].get(key) for candidate in sides)
                found |= {key: location} if (location := next(filter(None, locations), None)) else {}
        wholes = {key: self._locations[id(sides[0])][0] for key, sides in candidates.items()}
        found = {key: location for key, location in wholes.items() if location} | found
        self._measure([side for key in found if not key.is_under(TERMS) for side in self._candidates[key]])
        return {key: location._replace(room=self._room(key)) for key, location in found.items()}

    def problems(self, key: Key, location: TextLocation | None) -> list[Problem]:
        """List the problems of a text that `find` was asked for, and the errors of its piece as a whole."""
        problems = list(self._producer.problems)
        if location and (pieces := self._pieces_of(location.side)):
            problems += self._comparison.smaller_on_sides(pieces, [location.side])
        shown = location.key if location else key
        return [
            problem
            for problem in problems
            if not self._producer.version.game.allows(problem)
            and (
                problem.key.is_under(key)
                or (str(key) in problem.causes and problem.found_on == str(shown))
                # A draft turns errors into warnings, and those have no code.
                or (problem.key == shown and not (problem.warning and problem.code))
            )
        ]

    def _sides_with(self, key: Key, on: Key) -> list[_Candidate]:
        """List the sides to look at: those of `on`, or else the text's own before those that quote it."""

        def distance(candidate: _Candidate) -> tuple[bool, bool]:
            subject = candidate.side.subject.key
            return not key.is_under(subject), subject.component != key.component

        wanted = [candidate for candidate, keys in self._by_subject.get(on, ()) if key in keys]
        return wanted or sorted(self._candidates[key], key=distance)

    def _pieces_of(self, side: Side) -> Pieces | None:
        printable = self._producer.printables[side.subject.key.component]
        return printable if isinstance(printable, Pieces) else None

    def _measure(self, candidates: Sequence[_Candidate]) -> None:
        """Record the boxes that these sides have in the game's own language."""
        for new in _by_component(it for it in candidates if id(it) not in self._source_boxes).values():
            sides = [candidate.side for candidate in new.values()]
            pieces = self._pieces_of(sides[0])
            boxes = self._comparison.source_boxes(pieces, sides) if pieces else [[]] * len(sides)
            self._source_boxes.update(zip(new, boxes, strict=True))

    @cached_property
    def _sources(self) -> dict[Key, str]:
        return {
            value.key: value.text
            for value in self._producer.version.source.game.values()
            if value.kind == "text"
        }

    def _room(self, key: Key) -> int | None:
        """Add what the text's tightest box has to spare to the length of the text that was measured in it."""
        if key not in self._sources:
            return None
        candidates = self._candidates[key]
        before = [box for it in candidates for box in self._source_boxes[id(it)] if key in box.times]
        if (spare := spare_for(key, before)) is None:
            return None
        room = _typed_length(markup.without_figures(self._sources[key])[0]) + spare
        # Some designs give a longer text a larger box, which only the translation's own face shows.
        translation = self._producer.version.localized.review.good.get(key)
        if translation and len(candidates) == 1 and (pieces := self._pieces_of(candidates[0].side)):
            (now,) = boxes_on(self._producer, pieces, [candidates[0].side])
            spare = spare_for(key, now)
            size = min((box.size for box in now if key in box.times), default=0)
            if spare is not None and size >= min(box.size for box in before):
                room = max(room, _typed_length(translation.forms[0]) + spare)
        return room

    def _sides(self) -> Iterator[_Candidate]:
        """Yield the sides of all pieces, and then the documents."""
        localized = self._producer.version.localized
        printables = self._producer.printables
        for pieces in (printable for printable in printables.values() if isinstance(printable, Pieces)):
            title = component_title(localized, pieces.name)
            for piece in pieces.items:
                name = plain(piece.title) or (f"{title} {piece.id}" if len(pieces.items) > 1 else title)
                yield _Candidate(piece.front, name)
                yield from [_Candidate(piece.back, f"{name}, back")] if piece.back != piece.front else ()
        for name, printable in printables.items():
            if isinstance(printable, Flow):
                yield _Candidate(printable.side, component_title(localized, name))

    def _typeset(self, candidates: Sequence[_Candidate]) -> None:
        for name, new in _by_component(it for it in candidates if id(it) not in self._locations).items():
            printable = self._producer.printables[name]
            sides = [candidate.side for candidate in new.values()]
            if isinstance(printable, Pieces):
                pictures = self._store.of_sides(self._producer, printable, sides)
                for candidate, picture in zip(new.values(), pictures, strict=True):
                    self._record(candidate, {candidate.caption: picture} if picture else {})
            elif isinstance(printable, Flow):
                (candidate,) = new.values()
                pages = self._store.of_pages(self._producer, name, printable)
                self._record(
                    candidate, {f"{candidate.caption}, page {page.index + 1}": page for page in pages}
                )

    def _record(self, candidate: _Candidate, pictures: dict[str, Picture]) -> None:
        """Keep the best region of each key on these pictures, which are given by their captions."""
        design, subject, _ = candidate.side
        wholes = [TextLocation(picture, caption, candidate.side) for caption, picture in pictures.items()]
        located = [
            (key, region, whole)
            for whole in wholes
            for key, region in keyed_regions(whole.picture.regions, design.shared | subject.fields)
        ]
        located.sort(key=lambda item: _prominence(item[1]))
        locations = {key: whole._replace(box=region.box) for key, region, whole in located}
        self._locations[id(candidate)] = next(iter(wholes), None), locations


def _by_component(candidates: Iterable[_Candidate]) -> dict[str, dict[int, _Candidate]]:
    """Group candidates by their component's name, and then by identity."""
    groups: dict[str, dict[int, _Candidate]] = defaultdict(dict)
    for candidate in candidates:
        groups[candidate.side.subject.key.component][id(candidate)] = candidate
    return groups


def _typed_length(text: str) -> int:
    """Count a text's characters as the page does: without the forms in its tokens, of which one prints."""
    return len(markup.map_tokens(text, lambda token: token._replace(forms=())))


def _keys_in(fields: Fields) -> set[Key]:
    """Collect the keys of these values, and of the values and terms that they quote."""
    return {key for value in values_in(fields) for key in (value.key, *value.quoted_keys)}


def _prominence(region: Region) -> tuple[bool, bool, float, int]:
    """Rank a text's regions: its own before a quote, and a heading before its line in the contents."""
    _, _, width, height = region.box
    is_own = not region.origin.quoted
    return is_own, not region.is_picture, round(width * height, 4) if is_own else 0, -region.page

"""Find the card or page on which a text prints, from the regions that typesetting recorded."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rulepress.model.content import Fields, values_in
from rulepress.model.findings import Region
from rulepress.model.inline_parser import plain
from rulepress.model.keys import Key
from rulepress.model.pieces import Design, Flow, Pieces, Side
from rulepress.pipeline.producer import Producer
from rulepress.typeset.problems import keyed_regions
from rulepress.web.names import component_title
from rulepress.web.pictures import Picture, PictureStore

# Every card of a deck is given its labels, though few may print one. This many sides are tried for a key.
_MOST_SIDES = 24


class TextLocation(NamedTuple):
    """The picture on which a text prints. `key` is that of its piece or document.

    `box` is the text's left, top, width and height in shares of the picture, if it is known.
    """

    picture: Picture
    caption: str
    key: Key
    box: tuple[float, float, float, float] | None = None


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
        design_keys: dict[Design, set[Key]] = {}
        for candidate in self._sides():
            design, subject, _ = candidate.side
            if design not in design_keys:
                design_keys[design] = _keys_in(design.shared)
            for key in design_keys[design] | _keys_in(subject.fields):
                if len(self._candidates[key]) < _MOST_SIDES:
                    self._candidates[key].append(candidate)

    def find(self, keys: Iterable[Key]) -> dict[Key, TextLocation]:
        """Locate each key's text. One that prints only in a margin or on an errata sheet has no location.

        A text with no region, as when a template has taken it apart, gets the first side that was given it.
        """
        # A value's own component comes before those that quote it.
        candidates = {
            key: sorted(self._candidates[key], key=lambda it: it.side.subject.key.component != key.component)
            for key in keys
            if key in self._candidates
        }
        found: dict[Key, TextLocation] = {}
        for tried in (slice(0, 1), slice(1, None)):
            waiting = {key: sides[tried] for key, sides in candidates.items() if key not in found}
            self._typeset([candidate for sides in waiting.values() for candidate in sides])
            for key, sides in waiting.items():
                locations = (self._locations[id(candidate)][1].get(key) for candidate in sides)
                found |= {key: location} if (location := next(filter(None, locations), None)) else {}
        wholes = {key: self._locations[id(sides[0])][0] for key, sides in candidates.items()}
        return {key: location for key, location in wholes.items() if location} | found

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
        by_component: dict[str, dict[int, _Candidate]] = defaultdict(dict)
        for candidate in candidates:
            if id(candidate) not in self._locations:
                by_component[candidate.side.subject.key.component][id(candidate)] = candidate
        for name, new in by_component.items():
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
        wholes = [TextLocation(picture, caption, subject.key) for caption, picture in pictures.items()]
        located = [
            (key, region, whole)
            for whole in wholes
            for key, region in keyed_regions(whole.picture.regions, design.shared | subject.fields)
        ]
        located.sort(key=lambda item: _prominence(item[1]))
        locations = {key: whole._replace(box=region.box) for key, region, whole in located}
        self._locations[id(candidate)] = next(iter(wholes), None), locations


def _keys_in(fields: Fields) -> set[Key]:
    """Collect the keys of these values, and of the values and terms that they quote."""
    return {key for value in values_in(fields) for key in (value.key, *value.quoted_keys)}


def _prominence(region: Region) -> tuple[bool, bool, float, int]:
    """Rank a text's regions: its own before a quote, and a heading before its line in the contents."""
    _, _, width, height = region.box
    is_own = not region.origin.quoted
    return is_own, not region.is_picture, round(width * height, 4) if is_own else 0, -region.page

"""Where each text prints: on which side of which piece, or where on which page."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS, Fields, Value, values_in
from rulepress.model.keys import TERMS, Key
from rulepress.model.pieces import Design, Flow, Pieces, Side
from rulepress.pdf.text import PageLetters, PageRegion, letters
from rulepress.pipeline.producer import Producer
from rulepress.web.names import component_title, plain
from rulepress.web.pictures import PagePicture, Picture, PictureStore

# A text with this many letters is hardly found in a wrong place.
_TELLING_LETTERS = 24
_page_letters = lru_cache(maxsize=4)(PageLetters)


class Spot(NamedTuple):
    """The picture on which a text prints. `about` is the key of its piece or document."""

    picture: Picture
    caption: str
    key: Key
    region: PageRegion | None = None


class _OnPiece(NamedTuple):
    """A side of a piece, with its caption."""

    pieces: Pieces
    side: Side
    caption: str


class Spots:
    """A finder of the pictures for texts and terms. It typesets only what is asked for."""

    def __init__(self, producer: Producer, store: PictureStore) -> None:
        self._producer = producer
        self._store = store
        self._on_pieces: dict[Key, _OnPiece] = {}
        # The document's name and the key of the text, which for a term is one that names it.
        self._in_documents: dict[Key, tuple[str, Key]] = {}
        self._flows: dict[str, Flow] = {}
        self._documents: dict[str, _Document] = {}
        for name in producer.version.game.documents:
            printable = producer.lowered(name)
            if isinstance(printable, Pieces):
                self._index(printable)
            elif isinstance(printable, Flow):
                self._flows[name] = printable
                design, subject, _ = printable.side
                for key, holder in _keys(design.shared | subject.fields):
                    self._in_documents.setdefault(key, (name, holder))

    def find(self, keys: Iterable[Key]) -> dict[Key, Spot]:
        """A text that prints only in a margin or on an errata sheet has none."""
        found = {}
        by_component: defaultdict[str, dict[Key, _OnPiece]] = defaultdict(dict)
        for key in keys:
            if key in self._on_pieces:
                by_component[self._on_pieces[key].pieces.name][key] = self._on_pieces[key]
            elif key in self._in_documents and (spot := self._on_page(*self._in_documents[key])):
                found[key] = spot
        for wanted in by_component.values():
            sides = {id(item.side): item.side for item in wanted.values()}
            pieces = next(iter(wanted.values())).pieces
            drawn = self._store.of_sides(self._producer, pieces, list(sides.values()))
            pictures = dict(zip(sides, drawn, strict=True))
            for key, (_, side, caption) in wanted.items():
                if picture := pictures[id(side)]:
                    found[key] = Spot(picture, caption, side.subject.key)
        return found

    def _index(self, pieces: Pieces) -> None:
        title = component_title(self._producer.version.localized, pieces.name)
        designs: set[Design] = set()
        for piece in pieces.items:
            name = plain(piece.title) or (f"{title} {piece.id}" if len(pieces.items) > 1 else title)
            front, back = _OnPiece(pieces, piece.front, name), _OnPiece(pieces, piece.back, f"{name}, back")
            # A front's template is given the back's texts too, and does not print them.
            own = (key for key, _ in _keys(piece.back.subject.fields) if "/back" in str(key))
            found = [(key, back) for key in own if piece.back != piece.front]
            for item in (front, back):
                design, subject, _ = item.side
                found += (
                    (key, item)
                    for key, _ in _keys(({} if design in designs else design.shared) | subject.fields)
                )
                designs.add(design)
            for key, item in found:
                self._on_pieces.setdefault(key, item)

    def _on_page(self, name: str, key: Key) -> Spot | None:
        flow = self._flows[name]
        if name not in self._documents:
            pages = self._store.of_pages(self._producer, name, flow)
            self._documents[name] = _Document(pages, _texts(flow.side.subject.fields))
        if not self._documents[name].pages:
            return None
        page, region = self._documents[name].find(key)
        caption = f"{component_title(self._producer.version.localized, name)}, page {page.index + 1}"
        return Spot(page, caption, flow.side.subject.key, region)


def _texts(fields: Fields) -> list[Value]:
    return [value for value in values_in(fields) if value.kind in MARKUP_KINDS]


def _keys(fields: Fields) -> Iterator[tuple[Key, Key]]:
    """The key of each text and of each term that one names, with the key of that text."""
    for value in _texts(fields):
        yield value.key, value.key
        named = (token.term for token in markup.tokens(value.text) if token.term and not token.icon_only)
        yield from ((TERMS / term, value.key) for term in named)


class _Document:
    """A document's pages, with each text found again among the letters that they print."""

    def __init__(self, pages: Sequence[PagePicture], texts: Sequence[Value]) -> None:
        self.pages = pages
        on_pages = [letters(page.text) for page in pages]
        self._letters = "".join(on_pages)
        self._starts = [0, *accumulate(map(len, on_pages))][:-1]
        self._spans: dict[Key, tuple[int, int]] = {}
        # Long texts are placed first. A short one is then sought on the page of the next long one.
        start = 0
        waiting: list[Value] = []
        for value in texts:
            span = self._span(value, start) or self._span(value, 0)
            if span and span[1] - span[0] >= _TELLING_LETTERS:
                self._place_short(waiting, start, span[0])
                self._spans[value.key], start, waiting = span, span[1], []
            else:
                waiting.append(value)
        self._place_short(waiting, start, len(self._letters))

    def find(self, key: Key) -> tuple[PagePicture, PageRegion | None]:
        start, end = self._spans.get(key, (0, 0))
        index = bisect_right(self._starts, start) - 1
        page, offset = self.pages[index], self._starts[index]
        if start == end:
            return page, None
        exact = _page_letters(page.pdf, index)
        is_same = exact.text[start - offset :][:1] == self._letters[start]
        return page, exact.region(start - offset, end - offset) if is_same else None

    def _place_short(self, texts: Sequence[Value], start: int, end: int) -> None:
        last_page = self._starts[bisect_right(self._starts, end) - 1] if self._starts else 0
        for value in texts:
            span = self._span(value, max(start, last_page), end) or self._span(value, start, end)
            start = span[1] if span else start
            # One that does not print, such as a picture's description, is near its neighbors.
            self._spans[value.key] = span or self._span(value, 0) or (start, start)

    def _span(self, value: Value, start: int, end: int | None = None) -> tuple[int, int] | None:
        """A token may print as an icon, a figure or a word, so the runs between tokens are tried too."""
        whole = letters(plain(value.text))
        if whole and (found := self._letters.find(whole, start, end)) >= 0:
            return found, found + len(whole)
        parts = markup.parse(markup.LINK_TARGET.sub("]{0}", value.text))
        runs = [run for part in parts if isinstance(part, str) and (run := letters(plain(part)))]
        longest = max(runs, key=len, default="")[: 2 * _TELLING_LETTERS]
        if not longest or (found := self._letters.find(longest, start, end)) < 0:
            return None
        first = self._letters.rfind(runs[0], max(0, found - len(whole)), found + len(runs[0]))
        last = self._letters.find(runs[-1], found, found + len(whole) + _TELLING_LETTERS)
        return found if first < 0 else first, found + len(longest) if last < 0 else last + len(runs[-1])

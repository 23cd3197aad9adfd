"""Compare a translation's faces and pages with those of its source: the size of their text, and its room."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rulepress.localize.localized import localize
from rulepress.model.content import values_by_path
from rulepress.model.keys import Key
from rulepress.model.pieces import Flow, Pieces, Side
from rulepress.model.problems import Problem
from rulepress.model.sizes import Paper
from rulepress.pipeline.producer import PagesWanted, Producer
from rulepress.pipeline.version import LanguageVersion
from rulepress.typeset.problems import origin_key

SMALLER_TEXT = "smaller-text"
# Text shrinks in steps, and a step or two do not show. Below this share of the source's size, it does.
_NOTICEABLE = 0.9
# Text of this many points reads as well as any, so a large title may shrink down to it.
_EASY_TO_READ = 9


class Box(NamedTuple):
    """A FittedText, with the letters of each text in it and the times that it prints there, by key."""

    name: str
    size: float
    spare: int
    letters: dict[Key, int]
    times: dict[Key, int]


def boxes_on(producer: Producer, pieces: Pieces, sides: Sequence[Side]) -> list[list[Box]]:
    """Typeset sides, and list the boxes of each. A side that has an error has none."""
    found: list[list[Box]] = []
    faces = producer.faces(sides, pieces.size, low_ink=producer.options.low_ink)
    for side, face in zip(sides, faces, strict=True):
        values = values_by_path(side.design.shared | side.subject.fields)
        found.append([])
        for name, size, spare, shares in (
            face.inspection.fitted if face and not face.inspection.errors else ()
        ):
            box = Box(name, size, spare, {}, {})
            for origin, letters, times in shares:
                key = origin_key(origin, values)
                box.letters[key] = box.letters.get(key, 0) + letters
                box.times[key] = box.times.get(key, 0) + times
            found[-1].append(box)
    return found


def spare_for(key: Key, boxes: Iterable[Box]) -> int | None:
    """Return the characters that a text can gain in the tightest of its boxes, or None if it is in none."""
    return min((box.spare // box.times[key] for box in boxes if key in box.times), default=None)


class SourceComparison:
    """The faces and pages of `producer`, each beside the same one in the game's own language."""

    def __init__(self, producer: Producer) -> None:
        self._producer = producer
        self._localized = producer.version.localized

    @cached_property
    def _source(self) -> Producer:
        """A producer of the game's own language. Its problems are that language's, and are not reported."""
        source = self._producer.version.source
        if not self._localized.is_translation:
            return self._producer
        version = LanguageVersion(source, localize(source.project, source.game, source.game.language))
        return self._producer.separate(self._producer.options, version)

    def source_boxes(self, pieces: Pieces, sides: Sequence[Side]) -> list[list[Box]]:
        """List the boxes that each of these sides has in the game's own language."""
        original = self._source.printables[pieces.name]
        assert isinstance(original, Pieces)
        twins = {id(side): twin for side, twin in zip(pieces.sides, original.sides, strict=True)}
        return boxes_on(self._source, original, [twins[id(side)] for side in sides])

    def smaller_on_sides(self, pieces: Pieces, sides: Sequence[Side]) -> list[Problem]:
        """Warn of each translation that makes its box print smaller. It names the worst side."""
        if not self._localized.is_translation:
            return []
        worst: dict[Key, tuple[float, float, Side]] = {}
        boxes = boxes_on(self._producer, pieces, sides)
        # Only a side with small print can get a warning, so the others need no second typesetting.
        small = [pair for pair in zip(sides, boxes, strict=True) if any(map(_is_small, pair[1]))]
        originals = self.source_boxes(pieces, [side for side, _ in small]) if small else []
        for (side, now), before in zip(small, originals, strict=True):
            for key, size, was in self._shrunk(now, before):
                if key not in worst or size < worst[key][0]:
                    worst[key] = size, was, side
        return [
            Problem(
                self._localized.review.good[key].place,
                f"this translation makes the text on “{side.subject.key}” {_smaller(size, was)}",
                "Shorter words would print larger.",
                str(key),
                self._localized.language,
                warning=True,
                code=SMALLER_TEXT,
                found_on=str(side.subject.key),
                causes=(str(key),),
            )
            for key, (size, was, side) in worst.items()
        ]

    def _shrunk(self, now: Sequence[Box], before: Sequence[Box]) -> Iterator[tuple[Key, float, float]]:
        """Yield the translation that made each box shrink, with the box's size and that in the source."""
        # Boxes of one name shrink together, for the sake of the fullest.
        fullest = {box.name: box for box in sorted(now, key=lambda box: -box.spare)}
        for box in fullest.values():
            twins = [
                old for old in before if old.name == box.name and old.letters.keys() & box.letters.keys()
            ]
            if not twins or not _is_smaller(box.size, twins[0].size):
                continue
            growth = {
                key: (letters - twins[0].letters.get(key, 0), letters)
                for key, letters in box.letters.items()
                if key in self._localized.review.good
            }
            if growth:
                yield max(growth, key=growth.__getitem__), box.size, twins[0].size

    def smaller_on_pages(self, flow: Flow, paper: Paper) -> list[Problem]:
        """Warn if a document's text is smaller than the source's, in order to keep to its number of pages."""
        if not self._localized.is_translation or not flow.pages:
            return []
        original = self._source.printables[flow.name]
        assert isinstance(original, Flow)
        size, was = _body_size(self._producer, flow, paper), _body_size(self._source, original, paper)
        if not size or not _is_smaller(size, was):
            return []
        message = f"to keep to its pages, the translation of “{flow.name}” prints {_smaller(size, was)}"
        hint = "Shorten its longest texts."
        return [Problem(flow.place, message, hint, flow.name, warning=True, code=SMALLER_TEXT)]


def _body_size(producer: Producer, flow: Flow, paper: Paper) -> float:
    """Return the size of a document's text in points, or 0 if it has an error."""
    wanted = PagesWanted(flow, paper, producer.options.low_ink)
    (pages,) = producer.separate(producer.options).pages([wanted])
    return pages.inspection.fitted[0].size if pages and not pages.errors else 0


def _is_small(box: Box) -> bool:
    return box.size < _EASY_TO_READ


def _is_smaller(size: float, was: float) -> bool:
    return size < min(was * _NOTICEABLE, _EASY_TO_READ)


def _smaller(size: float, was: float) -> str:
    return f"smaller: {size:g} pt, where the source has {was:g} pt"

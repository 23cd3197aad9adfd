"""Read the PDF operators that WeasyPrint wrote, one to a list item, into a `Painting`."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from rulepress.typeset.paint.geometry import (
    IDENTITY,
    Bounds,
    Matrix,
    Operators,
    combined,
    operator,
    region_of,
    scale_of,
)
from rulepress.typeset.paint.glyphs import GlyphShapes
from rulepress.typeset.paint.marks import Glyph, GraphicsState, Mark, Painting, Run

_GLYPH_OR_SHIFT = re.compile(rb"<([0-9a-f]*)>|(-?[0-9.]+(?:e-?[0-9]+)?)")
_PATH = frozenset((b"m", b"l", b"c", b"v", b"y", b"h", b"re"))
_UNIT_SQUARE = Bounds(0, 0, 1, 1)


class Owner(NamedTuple):
    """The layout's box for which an operator was written: a text, or else a picture."""

    box: Any
    is_text: bool


# For each stream, the owners of its operators by position.
Owners = Mapping[Any, Mapping[int, Owner]]


def read_painting(stream: Any, owners: Owners, shapes: Callable[[str], GlyphShapes]) -> Painting:
    """Interpret a content stream as marks and runs of text. Text inside pictures is left out.

    `shapes` returns a font's glyphs by its resource name.
    """
    painting = Painting([], [])
    _StreamReader(painting, owners, shapes, GraphicsState(stream._resources)).read(stream, None)
    painting.runs[:] = [run for run in painting.runs if run.glyphs]
    return painting


def _numbers(step: bytes) -> tuple[float, ...]:
    return tuple(map(float, step.split()[:-1]))


def _name(step: bytes) -> str:
    return step[1 : step.index(b" ")].decode()


def _clipped(state: GraphicsState, path: Operators, rule: bytes) -> GraphicsState:
    region = region_of(path, state.matrix)
    return state._replace(
        steps=(*state.steps, *path, rule, b"n"),
        clips=(*state.clips, region),
        clip_bounds=state.clip_bounds.within(region.bounds),
    )


class _StreamReader:
    """An interpreter of one content stream. Each group inside it gets a reader of its own."""

    def __init__(
        self, painting: Painting, owners: Owners, shapes: Callable[[str], GlyphShapes], state: GraphicsState
    ) -> None:
        self._painting = painting
        self._owners = owners
        self._shapes = shapes
        self._state = state
        self._saved: list[GraphicsState] = []
        self._path: list[bytes] = []
        self._owner: Owner | None = None
        self._font = ("", 0.0)
        self._text_matrix: Matrix = IDENTITY
        self._advance = self._rise = 0.0

    def read(self, stream: Any, owner: Owner | None) -> None:
        owners = self._owners.get(stream, {})
        for position, step in enumerate(stream.stream):
            # Other items are the tags of a tagged PDF.
            if isinstance(step, bytes):
                name = step.rpartition(b" ")[2]
                if name in _PATH:
                    self._path.append(step)
                elif action := _ACTIONS.get(name):
                    self._owner = owners.get(position, owner)
                    action(self, step)

    def save(self, step: bytes) -> None:
        self._saved.append(self._state)

    def restore(self, step: bytes) -> None:
        self._state = self._saved.pop()

    def transform(self, step: bytes) -> None:
        state = self._state
        self._state = state._replace(
            matrix=combined(_numbers(step), state.matrix), steps=(*state.steps, step)
        )

    def clip(self, step: bytes) -> None:
        self._state = _clipped(self._state, tuple(self._path), step)

    def end_path(self, step: bytes) -> None:
        self._path = []

    def set_rgb(self, step: bytes) -> None:
        self._state = self._state._replace(fill=(step,), color=_numbers(step))

    def set_fill(self, step: bytes) -> None:
        space = self._state.fill[:1] if step.endswith(b"scn") else ()
        self._state = self._state._replace(fill=(*space, step), color=None)

    def set_stroke(self, step: bytes) -> None:
        space = self._state.stroke[:1] if step.endswith(b"SCN") else ()
        self._state = self._state._replace(stroke=(*space, step))

    def set_line_style(self, step: bytes) -> None:
        state = self._state
        width = _numbers(step)[0] if step.endswith(b"w") else state.line_width
        self._state = state._replace(steps=(*state.steps, step), line_width=width)

    def set_parameters(self, step: bytes) -> None:
        state = self._state
        found = state.resources["ExtGState"][_name(step)]
        if "SMask" in found or "BM" in found:
            state = state._replace(steps=(*state.steps, step), is_masked=True)
        alphas = float(found.get("ca", state.alpha)), float(found.get("CA", state.stroke_alpha))
        if alphas != (state.alpha, state.stroke_alpha):
            state = state._replace(alpha=alphas[0], stroke_alpha=alphas[1])
        self._state = state

    def fill_path(self, step: bytes) -> None:
        path, self._path = tuple(self._path), []
        region = region_of(path, self._state.matrix)
        if mark := self._add_mark((*path, step), region.bounds):
            mark.region = region

    def stroke_path(self, step: bytes) -> None:
        path, self._path, state = tuple(self._path), [], self._state
        bounds = region_of(path, state.matrix).bounds
        self._add_mark((*path, step), bounds.grown(state.line_width * scale_of(state.matrix)))

    def shade(self, step: bytes) -> None:
        self._add_mark((step,), self._state.clip_bounds)

    def draw_object(self, step: bytes) -> None:
        state = self._state
        group = state.resources["XObject"][_name(step)]
        if group is None:
            self._add_mark((step,), _UNIT_SQUARE.transformed(state.matrix))
            return
        x0, y0, x1, y1 = map(float, group.extra["BBox"])
        inner = state._replace(resources=group._resources, steps=(), alpha=1, stroke_alpha=1, outer=state)
        inner = _clipped(inner, (operator("re", x0, y0, x1 - x0, y1 - y0),), b"W")
        _StreamReader(self._painting, self._owners, self._shapes, inner).read(group, self._owner)

    def _add_mark(self, operators: Operators, bounds: Bounds) -> Mark | None:
        """Record a mark. A text's underline or strike is skipped, as it is neither cover nor background."""
        if self._owner and self._owner.is_text:
            return None
        mark = Mark(self._state, operators, bounds.within(self._state.clip_bounds))
        mark.owner = self._owner.box if self._owner else None
        self._painting.marks.append(mark)
        return mark

    def set_font(self, step: bytes) -> None:
        self._font = _name(step), float(step.split()[1])

    def set_rise(self, step: bytes) -> None:
        (self._rise,) = _numbers(step)

    def start_text(self, step: bytes) -> None:
        self._text_matrix, self._advance = _numbers(step), 0

    def show_text(self, step: bytes) -> None:
        if not (self._owner and self._owner.is_text):
            return
        runs = self._painting.runs
        if not runs or runs[-1].owner is not self._owner.box:
            runs.append(Run(self._state, self._text_matrix, self._owner.box, len(self._painting.marks)))
        shapes, unit = self._shapes(self._font[0]), self._font[1] / 1000
        glyphs, self._advance = _placed_glyphs(step, shapes, unit, self._advance, self._rise)
        runs[-1].glyphs += glyphs


# Cards repeat their labels and many of their words.
@lru_cache(maxsize=512)
def _placed_glyphs(
    step: bytes, shapes: GlyphShapes, unit: float, x: float, y: float
) -> tuple[list[Glyph], float]:
    """Return the glyphs with ink that a text operator shows from `x` on, and the x at which it ends."""
    glyphs = []
    for digits, shift in _GLYPH_OR_SHIFT.findall(step):
        if shift:
            x -= float(shift) * unit
        for start in range(0, len(digits), 4):
            number = int(digits[start : start + 4], 16)
            advance, ink = shapes.measures(number)
            if ink:
                placed = Bounds(x + ink[0] * unit, y + ink[1] * unit, x + ink[2] * unit, y + ink[3] * unit)
                glyphs.append(Glyph(shapes, number, x, y, unit, placed))
            x += advance * unit
    return glyphs, x


_ACTIONS: dict[bytes, Callable[[_StreamReader, bytes], None]] = {
    name: action
    for names, action in (
        (b"q", _StreamReader.save),
        (b"Q", _StreamReader.restore),
        (b"cm", _StreamReader.transform),
        (b"W W*", _StreamReader.clip),
        (b"n", _StreamReader.end_path),
        (b"rg", _StreamReader.set_rgb),
        (b"cs scn", _StreamReader.set_fill),
        (b"RG CS SCN", _StreamReader.set_stroke),
        (b"w d J j M", _StreamReader.set_line_style),
        (b"gs", _StreamReader.set_parameters),
        (b"f f*", _StreamReader.fill_path),
        (b"S s B B* b b*", _StreamReader.stroke_path),
        (b"sh", _StreamReader.shade),
        (b"Do", _StreamReader.draw_object),
        (b"Tf", _StreamReader.set_font),
        (b"Ts", _StreamReader.set_rise),
        (b"Tm", _StreamReader.start_text),
        (b"TJ", _StreamReader.show_text),
    )
    for name in names.split()
}

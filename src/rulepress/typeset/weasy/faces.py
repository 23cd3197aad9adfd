"""Typeset card faces, with text that shrinks to fit."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from html import escape
from typing import Any, NamedTuple

from markupsafe import Markup
from weasyprint.anchors import gather_anchors
from weasyprint.layout.background import layout_box_backgrounds

from rulepress.model.drawing import Face
from rulepress.model.findings import Finding, Inspection
from rulepress.model.keys import Key
from rulepress.model.outline import Rectangle
from rulepress.model.pieces import Subject
from rulepress.model.problems import Problem, ProblemError
from rulepress.model.sizes import MAX_BLEED
from rulepress.typeset.html.rendering import Rendering
from rulepress.typeset.html.templates import TemplateRenderer
from rulepress.typeset.html.text import TextWriter
from rulepress.typeset.jobs import FaceJob, Faces
from rulepress.typeset.paint.contrast import Palette
from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.paint.judge import ink_share
from rulepress.typeset.paint.visibility import Canvas
from rulepress.typeset.problems import place_finding, with_shared
from rulepress.typeset.weasy import box_tree
from rulepress.typeset.weasy.accounting import unprinted_values
from rulepress.typeset.weasy.capture import FacePainter
from rulepress.typeset.weasy.faults import logged_faults
from rulepress.typeset.weasy.inspection import Inspector, missing_characters, with_placeholders
from rulepress.typeset.weasy.layout import Layout, LayoutEngine, MarkedHtml
from rulepress.typeset.weasy.recording import draw_frames
from rulepress.typeset.weasy.room import fitted_texts

_STEP = 0.25
# So tall that WeasyPrint never breaks the page, and overflowing text stays there to be measured.
_PAGE_HEIGHT = 100_000


@dataclass
class _Attempt:
    """A face being typeset. `sizes` has the size and the floor of each box that may shrink, in points."""

    index: int
    subject: Subject
    default_floor: float
    sizes: dict[str, tuple[float, float]] = field(default_factory=dict)
    # The characters that no font has. A placeholder is printed for each.
    missing: frozenset[str] = frozenset()

    def fit(self, name: str, size: float, floor: float | None = None, center: bool = False) -> Markup:
        """Give a template the attributes of a box whose text starts at `size` and shrinks to `floor`."""
        lowest = float(self.default_floor if floor is None else floor)
        now, _ = self.sizes.setdefault(str(name), (max(math.floor(size / _STEP) * _STEP, lowest), lowest))
        return Markup(f'data-fit="{escape(str(name))}" data-size="{now:g}"{" data-center" if center else ""}')


class _LaidOut(NamedTuple):
    """A face after one layout. `slot` is its box."""

    attempt: _Attempt
    rendering: Rendering
    slot: Any
    overflows: list[box_tree.Line]
    layout: Layout


def typeset_faces(job: FaceJob) -> Faces:
    faces: list[Face | None] = [None] * len(job.subjects)
    problems: list[Problem] = []
    try:
        for index, result in _FaceTypesetter(job).results():
            if isinstance(result, Face):
                faces[index] = result
            else:
                problems += result
    except ProblemError as error:
        problems += error.problems
    return Faces(faces, list(dict.fromkeys(problems)))


class _FaceTypesetter:
    """The typesetter of one job, which lays its faces out again until each one fits or fails."""

    def __init__(self, job: FaceJob) -> None:
        self._job = job
        self._place = job.setup.assets.template_place(job.templates)
        self._engine = LayoutEngine(job.setup, job.styles, self._place)
        self._renderer = TemplateRenderer(
            TextWriter(job.setup, self._engine.images.picture_url, self._no_cards)
        )
        self._outline = job.outline or Rectangle(job.size)
        self._piece = "card" if self._outline.shape == "rectangle" else "piece"
        self._painter = FacePainter(self._engine, self._outline)
        self._palettes: dict[bytes, Palette] = {}

    def _no_cards(self, key: Key) -> str:
        raise ProblemError(
            Problem(self._job.subjects[0].place, f"a card cannot picture another card ({key})")
        )

    def results(self) -> Iterator[tuple[int, Face | list[Problem]]]:
        """Yield each subject's index, with its face or its problems."""
        job = self._job
        waiting = [
            _Attempt(index, with_shared(job, subject), job.min_text_size)
            for index, subject in enumerate(job.subjects)
        ]
        while waiting:
            rendered = []
            for attempt in waiting:
                try:
                    rendered.append((attempt, self._render(attempt)))
                except ProblemError as error:
                    yield attempt.index, list(error.problems)
            waiting = []
            for laid_out in self._lay_out(rendered):
                attempt = laid_out.attempt
                try:
                    if (result := self._finish(laid_out)) is None:
                        waiting.append(attempt)
                    else:
                        yield attempt.index, result
                except ProblemError as error:
                    about = str(attempt.subject.key)
                    yield (
                        attempt.index,
                        [replace(fault, about=fault.about or about) for fault in error.problems],
                    )

    def _render(self, attempt: _Attempt) -> Rendering:
        width, height = self._job.size
        extra = {"fit": attempt.fit, "width": width, "height": height, "shape": self._outline.shape}
        rendering = self._renderer.render(self._job.templates, attempt.subject, extra)
        return rendering._replace(html=with_placeholders(rendering.html, attempt.missing))

    def _lay_out(self, rendered: list[tuple[_Attempt, Rendering]]) -> list[_LaidOut]:
        """Lay out all faces at the same position of one page, so that none depends on its neighbors."""
        if not rendered:
            return []
        job = self._job
        sizes = sorted({size for attempt, _ in rendered for size, _ in attempt.sizes.values()})
        rules = f"""
            @page {{ size: {job.size.width + 2 * MAX_BLEED}mm {_PAGE_HEIGHT}mm; margin: 0 }}
            html {{ --width: {job.size.width}mm; --height: {job.size.height}mm }}
            html {{ font-size: {min(job.size.width / 63.5, job.size.height / 70):.4f}mm }}
            section.face {{ position: absolute; z-index: 0; top: {MAX_BLEED}mm; left: {MAX_BLEED}mm;
                width: {job.size.width}mm; height: {job.size.height}mm; font-size: 10pt }}
        """ + "".join(f'[data-size="{size:g}"] {{ font-size: {size:g}pt !important }}' for size in sizes)
        body = "".join(f'<section class="face">{rendering.html}</section>' for _, rendering in rendered)
        ink = "low-ink" if job.setup.low_ink else "full-ink"
        ink += " keeps-pictures" if job.setup.keeps_pictures else ""
        source = f'<html lang="{job.setup.locale.replace("_", "-")}" class="{ink}"><body>{body}'
        layout = self._engine.lay_out(MarkedHtml(source, self._renderer.origins), rules, job.size)
        slots = box_tree.faces_in(layout.pages[0].children[0])
        if len(slots) != len(rendered) or len(layout.pages) > 1:
            message = "this template must close every tag it opens, and break no page"
            raise ProblemError(Problem(self._place, message))
        return [
            _LaidOut(
                attempt,
                rendering,
                slot,
                list(box_tree.overflowing_lines(slot, box_tree.content_area(slot))),
                layout,
            )
            for (attempt, rendering), slot in zip(rendered, slots, strict=True)
        ]

    def _finish(self, laid_out: _LaidOut) -> Face | list[Problem] | None:
        """Paint and check a face.

        Return None if it needs another layout, with smaller text or placeholders.
        """
        attempt, rendering, slot, overflows, layout = laid_out
        subject, setup = attempt.subject, self._job.setup
        # The first line that leaves each box that may shrink.
        tight = {id(item.fit): item for item in reversed(overflows) if item.fit}
        shrunk = [_shrink(attempt, item) for item in tight.values()]
        if any(shrunk):
            return None
        picture_findings = self._engine.images.findings
        picture_findings.clear()
        inspector = Inspector(subject, slot.element, layout.origins, self._piece)
        fitted = fitted_texts(slot, layout.origins)
        with logged_faults(self._place):
            self._center(slot, layout.pages[0])
            # This also works out the boxes' transforms.
            gather_anchors(slot, {}, [], [], {None: []})
            stream, canvas = self._painter.paint(slot, layout.pages[0])
        missing = missing_characters(stream._fonts.values())
        if not missing <= attempt.missing:
            attempt.missing |= missing
            return None
        findings = _overflow_findings(attempt, inspector, overflows, canvas)
        findings = findings or list(inspector.lost_text(layout.letters, box_tree.letters_by_element(slot)))
        findings = findings or inspector.painted(canvas, setup.pictures, self._palettes)
        findings += inspector.right_to_left(canvas.painting.runs, setup.locale)
        findings += inspector.missing_glyphs(missing | attempt.missing)
        errors = [finding for finding in findings if finding.is_error]
        if missing:
            # No placeholder can stand in for a character that a stylesheet prints, so that stops a draft too.
            return [replace(place_finding(error, subject, setup), warning=False) for error in errors]
        used = rendering.asked_fields - inspector.hidden_fields(slot, canvas.painting)
        findings += (*rendering.findings, *picture_findings)
        findings += [] if errors else inspector.blank_card(used, canvas.painting)
        regions = tuple(layout.origins.regions(canvas, stream._fonts.values()))
        inspection = Inspection(
            tuple(dict.fromkeys(findings)),
            tuple(sorted(used)),
            rendering.empty_fields,
            ink_share(canvas) if setup.low_ink or setup.measure_ink else None,
            regions,
            () if errors else unprinted_values(inspector, rendering, [slot], regions, setup),
            fitted,
        )
        draw_frames(stream, [Bounds(*error.area) for error in errors if error.area], canvas.cut.bounds)
        with logged_faults(self._place):
            return self._painter.face(stream, inspection)

    def _center(self, box: Any, page: Any) -> None:
        """Center the content of `data-center` boxes vertically.

        Flex or table cells would cost several times more.
        """
        inner = box_tree.children(box)
        if box_tree.is_fit_box(box) and "data-center" in box.element.attrib:
            slack = box.height - box_tree.content_height(box)
            for child in inner:
                if child.is_in_normal_flow():
                    child.translate(dy=max(slack, 0) / 2)
                    if _has_background(child):
                        layout_box_backgrounds(page, child, self._engine.images.load)
        for child in inner:
            self._center(child, page)


def _overflow_findings(
    attempt: _Attempt, inspector: Inspector, lines: list[box_tree.Line], canvas: Canvas
) -> list[Finding]:
    """Report the first line that leaves each box. The others add only their areas, for a draft to frame."""
    first: dict[int, Finding] = {}
    return [
        replace(first.setdefault(id(line.fit), finding), area=finding.area)
        for line, finding in inspector.overflows(lines, canvas, partial(_limit, attempt))
    ]


def _has_background(box: Any) -> bool:
    return bool(box.background) or any(map(_has_background, box_tree.children(box)))


def _shrink(attempt: _Attempt, overflow: box_tree.Line) -> bool:
    """Choose a smaller text size for the overflowing box. Return False if it is at its floor already."""
    name = overflow.fit.element.get("data-fit")
    size, floor = attempt.sizes.get(name, (0, 0))
    if size <= floor:
        return False
    # Text covers an area, so its height falls about with the square of its size. Aim a little high.
    excess = max(box_tree.content_height(overflow.fit) / max(overflow.fit.height, 1), 1)
    guess = math.ceil(size / excess**0.35 / _STEP) * _STEP
    attempt.sizes[name] = (max(min(guess, size - 2 * _STEP), floor), floor)
    return True


def _limit(attempt: _Attempt, overflow: box_tree.Line) -> str:
    sizes = attempt.sizes.get(overflow.fit.element.get("data-fit")) if overflow.fit else None
    return f", even at the smallest size of {sizes[1]:g} pt" if sizes else ""

"""Typeset a flowing document as a tagged PDF."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import pydyf
from weasyprint.document import Document, DocumentMetadata, Page
from weasyprint.html import get_html_metadata

from rulepress.model.content import text_of
from rulepress.model.drawing import Face
from rulepress.model.findings import Finding, FittedText, Inspection, Region
from rulepress.model.problems import ProblemError
from rulepress.model.sizes import POINTS_PER_MM, Size
from rulepress.pdf.embed import Embedder, ask_not_to_scale
from rulepress.typeset.html.templates import TemplateRenderer
from rulepress.typeset.html.text import TextWriter
from rulepress.typeset.jobs import CARDS_URL, PageJob, Pages
from rulepress.typeset.objects import ObjectWriter
from rulepress.typeset.paint.contrast import Palette
from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.paint.judge import ink_share
from rulepress.typeset.paint.layers import Layers
from rulepress.typeset.paint.operators import Owners
from rulepress.typeset.weasy import box_tree, page_checks
from rulepress.typeset.weasy.accounting import unprinted_values
from rulepress.typeset.weasy.faults import logged_faults
from rulepress.typeset.weasy.fitting import Fitted, body_size, fit_document
from rulepress.typeset.weasy.inspection import Inspector, missing_characters, with_placeholders
from rulepress.typeset.weasy.layout import LayoutEngine, MarkedHtml
from rulepress.typeset.weasy.page_content import printed_content
from rulepress.typeset.weasy.picture_kinds import Form, form_dictionary
from rulepress.typeset.weasy.recording import canvas_of, draw_frames, recording_owners


class _CardPicture:
    """A card's real face as a picture. Its objects are added when the PDF is written."""

    def __init__(self, face: Face, size: Size) -> None:
        self.face = face
        self._size = size
        width, height = (side * POINTS_PER_MM for side in size)
        content = f"{1 / width:.9f} 0 0 {1 / height:.9f} 0 0 cm /Card Do"
        self.form = Form(face.root, pydyf.Stream([content], form_dictionary((0, 0, 1, 1), None)))
        del self.form.stream.extra["Resources"]
        # The paint checks render a page before its PDF is written, and use this instead.
        self.stand_in = pydyf.Stream([content], form_dictionary((0, 0, 1, 1), {"XObject": {"Card": face}}))

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = (side * box_tree.PIXELS_PER_MM for side in self._size)
        return width, height, width / height

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        self.form.place(stream, width, height)


class _WatchedPage(Page):  # type: ignore[misc]
    """A page that hands its stream to `inspect` as soon as it is painted."""

    def __init__(self, box: Any, inspect: Callable[[Any, Any, Owners], None]) -> None:
        super().__init__(box)
        self._inspect = inspect
        # WeasyPrint makes every box inside a link a link again, which PDF/UA refuses.
        self.links: list[Any] = [link for link in self.links if link[3].element_tag == "a"]

    def paint(self, stream: Any, scale: float = 1) -> None:
        with recording_owners() as owners:
            super().paint(stream, scale)
        self._inspect(self._page_box, stream, owners)


class _PageInspection:
    """The findings of one layout of a document, which grow as its pages are painted."""

    def __init__(self, job: PageJob, fitted: Fitted, cards: dict[str, _CardPicture]) -> None:
        self._stand_ins = {root: card.stand_in for root, card in cards.items()}
        self._job = job
        self._layout = layout = fitted.layout
        self.inspector = inspector = Inspector(job.subject, layout.html.etree_element, layout.origins, "page")
        self._spilled = [layout.pages[index] for index in page_checks.spilled_pages(layout, job.pages)]
        self._layers: Layers | None = None
        self._palettes: dict[bytes, Palette] = {}
        self.inks: list[float] = []
        self.regions: list[Region] = []
        lost = inspector.lost_text(layout.letters, layout.letters_on_pages)
        self.findings: list[Finding] = [
            *page_checks.spills(job, fitted, inspector),
            *lost,
            *page_checks.picture_widths(layout, inspector),
            *page_checks.page_size(job, layout),
            *page_checks.unknown_styles(job, inspector),
        ]

    def inspect(self, page: Any, stream: Any, owners: Owners) -> None:
        """Check one painted page, record its regions and ink, and frame its errors."""
        setup, inspector = self._job.setup, self.inspector
        self._layers = self._layers or Layers(ObjectWriter(stream._images, self._stand_ins, compressed=False))
        paper = Bounds(0, 0, page.margin_width(), page.margin_height())
        to_points = (
            box_tree.POINTS_PER_PIXEL,
            0,
            0,
            -box_tree.POINTS_PER_PIXEL,
            0,
            paper.y1 * box_tree.POINTS_PER_PIXEL,
        )
        canvas = canvas_of(stream, owners, paper.transformed(to_points).corners, self._layers)
        overflows = inspector.overflows(self._layout.overflows[page], canvas)
        findings = [finding for _, finding in overflows]
        findings = findings or inspector.painted(canvas, setup.pictures, self._palettes)
        findings += inspector.right_to_left(canvas.painting.runs, setup.locale)
        self.findings += findings
        self.regions += inspector.origins.regions(
            canvas, stream._fonts.values(), self._layout.pages.index(page)
        )
        if setup.low_ink or setup.measure_ink:
            self.inks.append(ink_share(canvas))
        areas = [Bounds(*finding.area) for finding in findings if finding.area and finding.is_error]
        if page in self._spilled:
            text = box_tree.content_area(page)
            areas.append(text._replace(y1=text.y0 + box_tree.filled_height(page)).transformed(to_points))
        draw_frames(stream, areas, canvas.cut.bounds)


def typeset_pages(job: PageJob) -> Pages:
    try:
        typesetter = _DocumentTypesetter(job)
        pages = typesetter.typeset()
        return _DocumentTypesetter(job, typesetter.missing).typeset() if typesetter.missing else pages
    except ProblemError as error:
        return Pages(b"", 0, list(error.problems))


class _DocumentTypesetter:
    """The typesetter of one document. It prints a placeholder for each of the `missing` characters."""

    def __init__(self, job: PageJob, missing: frozenset[str] = frozenset()) -> None:
        self.missing = missing
        self._job = job
        self._place = job.setup.assets.template_place(job.templates)
        self._engine = LayoutEngine(job.setup, job.styles, self._place)
        self._cards = {face.root: _CardPicture(face, size) for face, size in job.cards.values()}

    def typeset(self) -> Pages:
        """Typeset the document, and add to `missing` the characters that no font has."""
        job, engine = self._job, self._engine
        urls = {key: f"{CARDS_URL}{quote(str(key))}" for key in job.cards}
        engine.images.by_url |= {urls[key]: self._cards[face.root] for key, (face, _) in job.cards.items()}
        renderer = TemplateRenderer(
            TextWriter(job.setup, engine.images.picture_url, urls.__getitem__), is_document=True
        )
        rendering = renderer.render(
            job.templates, job.subject, {"width": job.size.width, "height": job.size.height}
        )
        source = MarkedHtml(with_placeholders(rendering.html, self.missing), renderer.origins)
        fitted = fit_document(engine, source, self._rules(), job.pages, job.min_text_size)
        seen = _PageInspection(job, fitted, self._cards)
        with logged_faults(self._place):
            metadata = DocumentMetadata(**get_html_metadata(fitted.layout.html))
            pages = [_WatchedPage(box, seen.inspect) for box in fitted.layout.pages]
            document = Document(pages, metadata, engine.images.fetcher, engine.fonts, {}, None)
            document._html = fitted.layout.html
            pdf = document.write_pdf(finisher=self._finish, pdf_variant="pdf/ua-1")
        self.missing |= missing_characters(document.fonts.values())
        glyphs = seen.inspector.missing_glyphs(self.missing)
        findings = tuple(
            dict.fromkeys((*seen.findings, *glyphs, *rendering.findings, *engine.images.findings))
        )
        ink = sum(seen.inks) / len(seen.inks) if seen.inks else None
        body = (FittedText("", body_size(fitted.layout)),) if job.pages else ()
        inspection = Inspection(findings, ink=ink, regions=tuple(seen.regions), fitted=body)
        if not inspection.errors:
            unprinted = unprinted_values(
                seen.inspector, rendering, fitted.layout.pages, seen.regions, job.setup
            )
            inspection = inspection._replace(unprinted=unprinted)
        return Pages(pdf, len(pages), [], inspection, printed_content(fitted.layout))

    def _rules(self) -> str:
        size, fields = self._job.size, self._job.subject.fields.get("document")
        color = text_of(fields, "color") if isinstance(fields, dict) else ""
        return f"@page {{ size: {size.width}mm {size.height}mm }}" + (
            f"html {{ --color: {color} }}" if color else ""
        )

    def _finish(self, document: Any, pdf: Any) -> None:
        embedder = Embedder(pdf, self._job.setup.assets.fonts)
        for picture in self._cards.values():
            if picture.form.stream.number is not None:
                cards = pydyf.Dictionary({"Card": embedder.add(picture.face)})
                picture.form.stream.extra["Resources"] = pydyf.Dictionary({"XObject": cards})
        embedder.finish()
        ask_not_to_scale(pdf)

"""Typesetting a flowing document as a tagged PDF."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import pydyf
from weasyprint.document import Document, DocumentMetadata, Page
from weasyprint.formatting_structure import boxes
from weasyprint.html import get_html_metadata

from rulepress.model.content import text_of
from rulepress.model.drawing import Face
from rulepress.model.problems import Problem, ProblemError
from rulepress.model.sizes import POINTS_PER_MM, Size
from rulepress.pdf.embed import Embedder, ask_not_to_scale
from rulepress.typeset.html.templates import TemplateRenderer
from rulepress.typeset.jobs import PageJob, Pages
from rulepress.typeset.weasy import checks
from rulepress.typeset.weasy.faults import logged_faults
from rulepress.typeset.weasy.images import Form, form_dictionary
from rulepress.typeset.weasy.layout import Layout, LayoutEngine


class _CardPicture:
    """A card's real face as a picture. Its objects are added when the PDF is written."""

    def __init__(self, face: Face, size: Size) -> None:
        self.face = face
        self._size = size
        width, height = (side * POINTS_PER_MM for side in size)
        content = f"{1 / width:.9f} 0 0 {1 / height:.9f} 0 0 cm /Card Do"
        self.form = Form(face.root, pydyf.Stream([content], form_dictionary((0, 0, 1, 1), None)))
        del self.form.stream.extra["Resources"]

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = (side * checks.PIXELS_PER_MM for side in self._size)
        return width, height, width / height

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        self.form.place(stream, width, height)


def typeset_pages(job: PageJob) -> Pages:
    try:
        return _typeset(job)
    except ProblemError as error:
        return Pages(b"", 0, {}, list(error.problems))


def _typeset(job: PageJob) -> Pages:
    place = job.setup.assets.template_place(job.templates)
    engine = LayoutEngine(job.setup, job.styles, place)
    by_root = {face.root: _CardPicture(face, size) for face, size in job.cards.values()}
    urls = {key: f"file:///cards/{quote(key)}" for key in job.cards}
    engine.images.by_url |= {urls[key]: by_root[face.root] for key, (face, _) in job.cards.items()}
    renderer = TemplateRenderer(job.setup, engine.images.picture_url, urls.__getitem__, mark_keys=True)
    source = renderer.render(job.templates, job.subject, {"width": job.size.width, "height": job.size.height})
    document_fields = job.subject.fields.get("document")
    color = text_of(document_fields, "color") if isinstance(document_fields, dict) else ""
    rules = f"@page {{ size: {job.size.width}mm {job.size.height}mm }}"
    layout = engine.lay_out(source, rules + (f"html {{ --color: {color} }}" if color else ""))

    def finish(document: Any, pdf: Any) -> None:
        embedder = Embedder(pdf, job.setup.assets.fonts)
        for picture in by_root.values():
            if picture.form.stream.number is not None:
                cards = pydyf.Dictionary({"Card": embedder.add(picture.face)})
                picture.form.stream.extra["Resources"] = pydyf.Dictionary({"XObject": cards})
        embedder.finish()
        ask_not_to_scale(pdf)

    with logged_faults(place):
        metadata = DocumentMetadata(**get_html_metadata(layout.html))
        pages = [Page(box) for box in layout.pages]
        document = Document(pages, metadata, engine.images.fetcher, engine.fonts, {}, None)
        document._html = layout.html
        pdf = document.write_pdf(finisher=finish, pdf_variant="pdf/ua-1")
    problems = [*_fit_problems(job, layout), *checks.missing_glyphs(job.subject, document.fonts.values())]
    if problems:
        raise ProblemError(*dict.fromkeys(problems))
    return Pages(pdf, len(pages), engine.images.coarse, [])


def _fit_problems(job: PageJob, layout: Layout) -> Iterator[Problem]:
    subject = job.subject
    if job.pages and len(layout.pages) > job.pages:
        flow = checks.children(layout.pages[job.pages])[0]
        start = " ".join(" ".join(box.text for box in checks.text_boxes(flow)).split()[:8])
        place, key = checks.place_of(subject, start, checks.key_in(flow))
        taken = f"{len(layout.pages)} pages on {job.size} mm paper"
        message = f"the document takes {taken}, and `pages` allows {job.pages}"
        yield Problem(place, message, f"Shorten it: page {job.pages + 1} starts at “{start}”.", key)
    for page in layout.pages:
        sheet = checks.Area(0, 0, page.margin_width(), page.margin_height())
        for box in checks.children(page):
            area = sheet if isinstance(box, boxes.MarginBox) else checks.content_area(page)
            for overflow in checks.overflows(box, area):
                yield checks.overflow_problem(subject, overflow)
    after = checks.letters_by_element(*layout.pages)
    yield from checks.lost_text(subject, layout.letters, after, layout.html.etree_element)

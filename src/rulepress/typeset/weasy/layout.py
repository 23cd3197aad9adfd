"""Run WeasyPrint's layout, with every message that it would only log turned into a problem."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from weasyprint import CSS
from weasyprint.css import get_all_computed_styles
from weasyprint.css.counters import CounterStyle
from weasyprint.css.targets import TargetCollector
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.layout import layout_document

from rulepress.formats.text import decode
from rulepress.model.findings import Origin
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.model.sizes import Size
from rulepress.read.assets import read_asset
from rulepress.typeset.html.marks import for_parser
from rulepress.typeset.html.templates import is_built_in
from rulepress.typeset.jobs import Setup
from rulepress.typeset.weasy.box_tree import Line, letters_by_element, page_overflows, text_boxes
from rulepress.typeset.weasy.defaults import PlainHtml, has_rare_parts
from rulepress.typeset.weasy.faults import TEMPLATES_URL, logged_faults
from rulepress.typeset.weasy.font_sizes import Shrinking, shrunk_text
from rulepress.typeset.weasy.fonts import OwnFonts, font_rules, own_fonts
from rulepress.typeset.weasy.images import Images
from rulepress.typeset.weasy.inline_svg import inline_svg_as_pictures
from rulepress.typeset.weasy.origins import OriginMap
from rulepress.typeset.weasy.pagination import LimitedContext
from rulepress.typeset.weasy.parsing import parse_html
from rulepress.typeset.weasy.style_rules import can_move_styles, move_styles_to_rules, styles_as_rules
from rulepress.typeset.weasy.symbols import align_diagrams

# A file's name in quotes, or a property's in a declaration.
_QUOTED = re.compile(r"[“`]([^”`:]+)")
_stylesheets: dict[object, Any] = {}


class MarkedHtml(NamedTuple):
    """HTML in which each value is enclosed by marks, and the origins that their numbers stand for."""

    html: str
    origins: Sequence[Origin]


@dataclass(frozen=True)
class Layout:
    """A laid-out document: its HTML and its page boxes.

    `letters` counts each element's letters before layout, to show later that none was dropped.
    `starts_part` says of each page whether it is the first, or follows a forced break.
    """

    html: Any
    pages: list[Any]
    letters: Counter[Any]
    starts_part: list[bool]
    origins: OriginMap

    @cached_property
    def letters_on_pages(self) -> Counter[Any]:
        return letters_by_element(*self.pages)

    @cached_property
    def overflows(self) -> dict[Any, list[Line]]:
        """For each page, the lines that leave their boxes."""
        return {page: page_overflows(page) for page in self.pages}


class LayoutEngine:
    """WeasyPrint's layout, confined to one job's fonts, pictures and stylesheets.

    Creating one raises ProblemError for a wrong font or stylesheet.
    """

    def __init__(self, setup: Setup, styles: Sequence[str], place: Place) -> None:
        self.fonts = own_fonts(tuple(setup.assets.fonts.items()))
        self.images = Images(setup, place)
        self._font_rules = font_rules(setup, self.fonts)
        self._place = place
        self._assets = setup.assets
        self._sheets = [
            self._stylesheet(name, layer, setup)
            for name in dict.fromkeys(styles)
            for layer in reversed(range(len(setup.assets.templates.get(name, ()))))
        ]

    def _stylesheet(self, name: str, layer: int, setup: Setup) -> Any:
        asset = setup.assets.templates[name][layer]
        path = asset.path
        key = (path, setup.assets.digest)
        if key not in _stylesheets:
            if len(_stylesheets) > 64:
                _stylesheets.clear()
            with logged_faults(Place(str(path))):
                sheet = CSS(
                    string=decode(read_asset(asset), str(path), [])[0],
                    base_url=TEMPLATES_URL + name,
                    url_fetcher=self.images.fetcher,
                    font_config=self.fonts,
                )
            _stylesheets[key] = sheet
        return _stylesheets[key]

    def lay_out(
        self,
        source: MarkedHtml,
        rules: str,
        face_size: Size | None = None,
        *,
        attributes: Mapping[tuple[int, str], str] | None = None,
        shrinking: Shrinking | None = None,
        most_overruns: int | None = None,
    ) -> Layout:
        """Lay out HTML as page boxes.

        `rules` is the engine's own CSS, before the stylesheets. A document has no `face_size`. `attributes`
        are set on the elements, by an element's position in the HTML and the attribute's name. Raises
        TooManyOverrunsError once more than `most_overruns` pages have run over into the next.
        """
        with (
            self._locating_faults(),
            logged_faults(self._place),
            inline_svg_as_pictures(),
            shrunk_text(shrinking, self.fonts),
        ):
            html = parse_html(for_parser(source.html), self.images.fetcher)
            origins = OriginMap(html.etree_element, source.origins)
            align_diagrams(html.etree_element, self.fonts)
            self.images.prepare(html.etree_element, face_size)
            if face_size:
                move_styles_to_rules(html.etree_element)
            if attributes:
                elements = list(html.etree_element.iter())
                for (position, name), value in attributes.items():
                    elements[position].set(name, value)
            shares_styles = not face_size and can_move_styles(self._assets)
            with styles_as_rules(html.etree_element) if shares_styles else nullcontext():
                context = self._styled(html, rules)
            context.most_overruns = most_overruns
            self.images.context = context
            root = build_formatting_structure(
                html.etree_element,
                context.style_for,
                context.get_image_from_uri,
                html.base_url,
                context.target_collector,
                context.counter_style,
                context.footnotes,
            )
            letters = letters_by_element(root)
            origins.attach(root)
            self._check_families(root)
            pages = list(layout_document(html, root, context))
            origins.locate(pages)
            self.images.frame(pages)
        return Layout(html, pages, letters, context.starts_part(len(pages)), origins)

    def _styled(self, html: PlainHtml, rules: str) -> LimitedContext:
        """Apply the stylesheets, and return the context for a layout."""
        sheets = [_rules(rules + self._font_rules, self.fonts), *self._sheets]
        counters, targets = CounterStyle(), TargetCollector()
        style_for = get_all_computed_styles(html, sheets, False, self.fonts, counters, {}, [], [], targets)
        if not html.has_rare_parts and has_rare_parts(style_for):
            html.has_rare_parts = True
            return self._styled(html, rules)
        return LimitedContext(style_for, self.images.load, self.fonts, counters, targets)

    @contextmanager
    def _locating_faults(self) -> Iterator[None]:
        """Move each problem to the first mention of what it quotes.

        WeasyPrint does not say which file asked for a picture or holds a style.
        """
        try:
            yield
        except ProblemError as error:
            placed = []
            for problem in error.problems:
                quoted = _QUOTED.search(problem.message) if problem.place == self._place else None
                name = quoted[1].rpartition("/")[2] if quoted else ""
                placed.append(replace(problem, place=self._first_mention(name)) if name else problem)
            raise ProblemError(*placed) from None

    def _check_families(self, root: Any) -> None:
        """Raise ProblemError for a font that is not in fonts/, which Pango would silently replace."""
        wanted = {name for names in {box.style["font_family"] for box in text_boxes(root)} for name in names}
        problems = [
            Problem(
                self._first_mention(family),
                f"the font “{family}” is not in fonts/",
                f"Put its file in the project's fonts/. {suggestion(family, sorted(self.fonts.families))}",
            )
            for family in sorted(wanted)
            if family.lower() not in self.fonts.families
        ]
        if problems:
            raise ProblemError(*problems)

    def _first_mention(self, text: str) -> Place:
        """Find `text` in the project's own templates and stylesheets, or else return the job's template."""
        files = (asset for layers in self._assets.templates.values() for asset in layers)
        for asset in files:
            if asset.path.suffix in (".css", ".j2") and not is_built_in(asset):
                before, found, _ = read_asset(asset).partition(text.encode())
                if found:
                    line, column = before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1
                    return Place(str(asset.path), line, column)
        return self._place


@lru_cache(maxsize=32)
def _rules(text: str, fonts: OwnFonts) -> Any:
    return CSS(string=text, font_config=fonts)

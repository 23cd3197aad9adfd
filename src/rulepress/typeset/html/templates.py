"""Render a template, with a game's values as plain data."""

import re
import traceback
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

import jinja2
from jinja2.exceptions import SecurityError

from rulepress.model.content import Asset, Tree, Value, values_in
from rulepress.model.findings import Origin
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.assets import Assets
from rulepress.read.project import BUILT_IN
from rulepress.typeset.html.data import PYTHON_VALUE, Trace, tracing
from rulepress.typeset.html.marks import without_marks
from rulepress.typeset.html.rendering import Rendering, read_trace
from rulepress.typeset.html.sandbox import environment_for
from rulepress.typeset.html.text import TextWriter
from rulepress.typeset.html.values import DataBuilder

_MAX_OUTPUT = 20_000_000


def is_built_in(file: Asset) -> bool:
    return file.path.is_relative_to(BUILT_IN / "templates")


@lru_cache(maxsize=8)
def _own_and_library(assets: Assets) -> tuple[frozenset[str], frozenset[str]]:
    """Name the project's own templates, and the library's. A bundled game's are neither."""
    files = {name: layers[0] for name, layers in assets.templates.items()}
    own = (name for name, file in files.items() if name.endswith(".j2") and not is_built_in(file))
    folder = BUILT_IN / "templates"
    library = (name for name, file in files.items() if file.path == folder / name.removeprefix("rulepress/"))
    return frozenset(own), frozenset(library)


class TemplateRenderer:
    """A renderer of templates to HTML, for one game, language and ink.

    Each value in the HTML is enclosed by marks, whose numbers are positions in `origins`.
    """

    def __init__(self, writer: TextWriter, *, is_document: bool = False) -> None:
        self._setup = setup = writer.setup
        self._marked = DataBuilder(writer, is_document=is_document, with_marks=True)
        self._unmarked = DataBuilder(writer, is_document=is_document, with_marks=False)
        self._environment = environment_for(setup.assets)
        self._own_templates, self._library = _own_and_library(setup.assets)

    @property
    def origins(self) -> list[Origin]:
        return self._marked.origins

    def render(self, names: Sequence[str], subject: Subject, extra: Mapping[str, object]) -> Rendering:
        """Render the first of the named templates that exists.

        Raises ProblemError, with the line in the project's template, or else in the sources.
        """
        if not self._own_templates:
            return self._render(names, subject, extra, self._marked)
        # A project's template may cut, compare or measure HTML that it has captured. Where the marks would
        # change the result, it gets none: the page is then right, and its values have no origin.
        unmarked = self._render(names, subject, extra, self._unmarked)
        with suppress(ProblemError):
            html = self._render(names, subject, extra, self._marked).html
            if without_marks(html) == unmarked.html:
                return unmarked._replace(html=html)
        return unmarked

    def _render(
        self, names: Sequence[str], subject: Subject, extra: Mapping[str, object], data: DataBuilder
    ) -> Rendering:
        context: dict[str, object] = {
            "lang": self._setup.locale.replace("_", "-"),
            "low_ink": self._setup.low_ink,
        }
        context |= {**extra, **dict(data.group(subject.fields))}
        try:
            with tracing(self._own_templates) as trace:
                html = self._generate(names, context)
        except (ProblemError, MemoryError):
            raise
        except Exception as error:  # A template is a program, and can fail in any way.
            raise ProblemError(self._problem(error, subject)) from None
        if PYTHON_VALUE in html:
            html = self._without_python_values(html, trace, subject)
        return read_trace(html, context, trace, self._library)

    def _generate(self, names: Sequence[str], context: Mapping[str, object]) -> str:
        pieces, size = [], 0
        for piece in self._environment.select_template(list(names)).generate(context):
            pieces.append(piece)
            if (size := size + len(piece)) > _MAX_OUTPUT:
                raise SecurityError("the template writes too much")
        return "".join(pieces)

    def _without_python_values(self, html: str, trace: Trace, subject: Subject) -> str:
        mark = re.compile(f"{PYTHON_VALUE}([0-9]+){PYTHON_VALUE}")
        if printed := mark.search(re.sub(r"<!--.*?-->|<[^>]*>", "", html, flags=re.DOTALL)):
            kind, line = trace.python_values[int(printed[1])]
            message = f"template: {kind} cannot be printed as it is"
            if line and line.template in self._own_templates:
                place = Place(str(self._setup.assets.templates[line.template][0].path), line.line)
                hint = "Print one of its parts, go through it with {% for %}, or test it with {% if %}."
            else:
                place = subject.place
                hint = "The built-in template expects a text. Declare the field as one, or write a template."
            raise ProblemError(Problem(place, message, hint, str(subject.key)))
        return mark.sub("", html)

    def _problem(self, error: Exception, subject: Subject) -> Problem:
        message = getattr(error, "message", None) or str(error) or type(error).__name__
        if isinstance(error, jinja2.TemplateSyntaxError) and error.filename:
            return Problem(Place(error.filename, error.lineno), f"template: {message}")
        paths = {str(self._setup.assets.templates[name][0].path) for name in self._own_templates}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in paths]
        place = Place(frames[-1].filename, frames[-1].lineno or 1) if frames else subject.place
        hint = ""
        if isinstance(error, jinja2.TemplateNotFound):
            name = str(error.templates[0])
            message = f"cannot find the template “{name}”"
            if name.startswith("blocks/"):
                kind = name.removeprefix("blocks/").removesuffix(".html.j2")
                hint = f"A block of the kind “{kind}” needs the file templates/{name}."
                place = _block_place(subject.fields, kind) or place
        return Problem(place, f"template: {message}", hint, str(subject.key))


def _block_place(tree: Tree, kind: str) -> Place | None:
    """Return where the first block of this kind stands in the sources."""
    if isinstance(tree, Value | str):
        return None
    if isinstance(tree, dict) and tree.get("kind") == kind:
        return next((value.place for value in values_in(tree)), None)
    children = tree.values() if isinstance(tree, dict) else tree
    return next(filter(None, (_block_place(child, kind) for child in children)), None)

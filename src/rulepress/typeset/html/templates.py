"""Rendering a template, with a game's values as plain data."""

import re
import traceback
from collections.abc import Callable, Mapping, Sequence

import jinja2
from jinja2.exceptions import SecurityError
from markupsafe import Markup, escape

from rulepress.localize.language import number
from rulepress.model import inline, markup
from rulepress.model.content import Asset, Fields, Tree, Value, values_in
from rulepress.model.keys import Key
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.project import BUILT_IN
from rulepress.typeset.html.amounts import amount_html
from rulepress.typeset.html.data import PYTHON_VALUE, Choice, Entries, Group, Text, Trace, tracing
from rulepress.typeset.html.rendering import Rendering, read_trace
from rulepress.typeset.html.sandbox import environment_for
from rulepress.typeset.html.text import to_html
from rulepress.typeset.jobs import Setup

_MAX_OUTPUT = 20_000_000


def is_built_in(file: Asset) -> bool:
    return file.path.is_relative_to(BUILT_IN / "templates")


class TemplateRenderer:
    """A renderer of templates to HTML, for one game, language and ink.

    `picture_url` gives the address of a picture by name, and `card_url` that of a pictured card.
    `mark_keys` wraps each text in an element with its key, so that a fault in a long document finds its line.
    """

    def __init__(
        self,
        setup: Setup,
        picture_url: Callable[[str], str],
        card_url: Callable[[Key], str],
        *,
        mark_keys: bool = False,
    ) -> None:
        self._mark_keys = mark_keys
        self._setup = setup
        self._texts: dict[Value, Text] = {}
        self._picture_url = picture_url
        self._card_url = card_url
        self._environment = environment_for(setup.assets)
        self._own_templates = frozenset(
            name
            for name, layers in setup.assets.templates.items()
            if name.endswith(".j2") and not is_built_in(layers[0])
        )

    def render(self, names: Sequence[str], subject: Subject, extra: Mapping[str, object]) -> Rendering:
        """Raises ProblemError, with the line in the project's template, or else in the sources."""
        context: dict[str, object] = {
            "lang": self._setup.locale.replace("_", "-"),
            "low_ink": self._setup.low_ink,
        }
        context |= {**extra, **dict(self.data(subject.fields))}
        try:
            with tracing(self._own_templates) as trace:
                html = self._generate(names, context)
        except (ProblemError, MemoryError):
            raise
        except Exception as error:  # A template is a program, and can fail in any way.
            raise ProblemError(self._problem(error, subject)) from None
        if PYTHON_VALUE in html:
            html = self._without_python_values(html, trace, subject)
        return read_trace(html, context, trace)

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

    def data(self, fields: Fields) -> Group:
        return Group({name.replace("-", "_"): self._data(tree) for name, tree in fields.items()})

    def _data(self, tree: Tree) -> object:
        if isinstance(tree, Value):
            return self._value(tree)
        if isinstance(tree, dict):
            return self.data(tree)
        return tree if isinstance(tree, str) else Entries(self._data(child) for child in tree)

    def _value(self, value: Value) -> object:
        if value.kind in ("text", "formula"):
            # Labels and notices come again with every card.
            if value not in self._texts:
                self._texts[value] = self._text(value)
            return self._texts[value]
        if value.kind == "choice":
            (token,) = markup.tokens(value.text)
            parts = {
                "id": token.term,
                "name": self._text(value._replace(text=str(token._replace(figure="")))),
                "figure": token.figure,
                "icon": self._icon_url(token.term),
            }
            return Choice(parts, self._text(value))
        if value.kind == "image":
            return "icons/missing.svg" if value.is_missing else self._picture_url(value.text)
        if value.kind == "card":
            return self._card_url(value.pictured)
        return number(value.text, self._setup.locale) if value.kind == "number" else value.text

    def _text(self, value: Value) -> Text:
        def html(*, compact: bool) -> str:
            inner = to_html(
                value.text,
                self._setup.locale,
                self._icon_url,
                compact=compact,
                amount=self._amount,
                finish=self._links,
            )
            if value.is_missing and self._setup.draft:
                inner = f"<mark>{inner}</mark>"
            return (
                f'<span data-key="{escape(value.key)}">{inner}</span>' if self._mark_keys and inner else inner
            )

        text = Text(html(compact=False))
        text._markup, text._source = value.text, value.source or value.text
        text._compact = lambda: Markup(html(compact=True))
        return text

    def _amount(self, figure: str, icon: str, term: str) -> str:
        picture = self._setup.pictures[self._setup.icons[term]]
        return amount_html(figure, icon, picture, low_ink=self._setup.low_ink)

    def _links(self, html: str) -> str:
        return inline.marks_to_html(html, self._picture_url, lambda side: self._card_url(Key.parse(side)))

    def _icon_url(self, term: str) -> str:
        return self._picture_url(self._setup.icons[term]) if term in self._setup.icons else ""


def _block_place(tree: Tree, kind: str) -> Place | None:
    """Where the first block of this kind stands in the sources."""
    if isinstance(tree, Value | str):
        return None
    if isinstance(tree, dict) and tree.get("kind") == kind:
        return next((value.place for value in values_in(tree)), None)
    children = tree.values() if isinstance(tree, dict) else tree
    return next(filter(None, (_block_place(child, kind) for child in children)), None)

"""Rendering a template, with a game's values as plain data."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jinja2
from jinja2.exceptions import SecurityError
from markupsafe import Markup, escape

from rulepress.localize.language import number
from rulepress.model import markup
from rulepress.model.content import Fields, Tree, Value
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.typeset.html.sandbox import Text, environment_for
from rulepress.typeset.html.text import to_html
from rulepress.typeset.jobs import Setup

_MAX_OUTPUT = 20_000_000


class TemplateRenderer:
    """A renderer of templates to HTML, for one game, language and ink.

    `picture_url` gives the address of a picture by name, and `card_url` that of a pictured card.
    `mark_keys` wraps each text in an element with its key, so that a fault in a long document finds its line.
    """

    def __init__(
        self,
        setup: Setup,
        picture_url: Callable[[str], str],
        card_url: Callable[[str], str],
        *,
        mark_keys: bool = False,
    ) -> None:
        self._mark_keys = mark_keys
        self._setup = setup
        self._picture_url = picture_url
        self._card_url = card_url
        self._environment = environment_for(setup.assets)

    def render(self, names: Sequence[str], subject: Subject, extra: Mapping[str, object]) -> str:
        """Raises ProblemError, with the template's line."""
        context = {"lang": self._setup.locale.replace("_", "-"), "low_ink": self._setup.low_ink}
        context |= {**extra, **self.data(subject.fields)}
        try:
            pieces, size = [], 0
            for piece in self._environment.select_template(list(names)).generate(context):
                pieces.append(piece)
                if (size := size + len(piece)) > _MAX_OUTPUT:
                    raise SecurityError("the template writes too much")
            return "".join(pieces)
        except ProblemError:
            raise
        except Exception as error:  # A template is a program, and can fail in any way.
            place = self._error_place(error) or self._setup.assets.template_place(names)
            message = getattr(error, "message", None) or str(error) or type(error).__name__
            if isinstance(error, jinja2.TemplateNotFound):
                message = f"cannot find the template “{error.name}”"
            about = "" if isinstance(error, jinja2.TemplateSyntaxError) else subject.about
            raise ProblemError(Problem(place, f"template: {message}", about=about)) from None

    def _error_place(self, error: Exception) -> Place | None:
        if isinstance(error, jinja2.TemplateSyntaxError) and error.filename:
            return Place(error.filename, error.lineno)
        paths = {str(layers[0].path) for layers in self._setup.assets.templates.values()}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in paths]
        return Place(frames[-1].filename, frames[-1].lineno or 1) if frames else None

    def data(self, fields: Fields) -> dict[str, Any]:
        return {name.replace("-", "_"): self._data(tree) for name, tree in fields.items()}

    def _data(self, tree: Tree) -> object:
        if isinstance(tree, Value):
            return self._value(tree)
        if isinstance(tree, dict):
            return self.data(tree)
        return tree if isinstance(tree, str) else [self._data(child) for child in tree]

    def _value(self, value: Value) -> object:
        if value.kind in ("text", "formula"):
            return self._text(value)
        if value.kind == "choice":
            (token,) = markup.tokens(value.text)
            return {
                "id": token.term,
                "name": self._text(value._replace(text=str(token._replace(figure="")))),
                "figure": token.figure,
                "icon": self._icon_url(token.term),
            }
        if value.kind == "image":
            return "icons/missing.svg" if value.is_missing else self._picture_url(value.text)
        if value.kind == "card":
            return self._card_url(value.text)
        return number(value.text, self._setup.locale) if value.kind == "number" else value.text

    def _text(self, value: Value) -> Text:
        def html(*, compact: bool) -> str:
            inner = to_html(value.text, self._setup.locale, self._icon_url, compact=compact)
            if value.is_missing and self._setup.draft:
                inner = f"<mark>{inner}</mark>"
            return (
                f'<span data-key="{escape(value.key)}">{inner}</span>' if self._mark_keys and inner else inner
            )

        text = Text(html(compact=False))
        text._markup = value.text
        text._compact = lambda: Markup(html(compact=True))
        return text

    def _icon_url(self, term: str) -> str:
        return self._picture_url(self._setup.icons[term]) if term in self._setup.icons else ""

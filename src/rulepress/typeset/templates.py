"""Sandboxed Jinja templates, and the plain data that they get."""

import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from rulepress.localize.language import number
from rulepress.model import markup
from rulepress.model.content import Fields, Tree, Value
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.assets import Assets, read_asset
from rulepress.read.encoding import decode
from rulepress.typeset.jobs import Setup, Subject
from rulepress.typeset.text import to_html

_EXTENDS = re.compile(r"""\{%[-+]?\s*extends\s+["']([^"']+)""")
_BLOCK_TAG = re.compile(r"\{%[-+]?\s*(?:block\s+(\w+)|endblock)")
_MAX_REPEAT = 10_000
_MAX_OUTPUT = 20_000_000


class _Text(Markup):
    """A text as HTML, which remembers its markup for the filters."""

    _markup: str
    _compact: Callable[[], Markup]


class _Missing(jinja2.Undefined):
    """False in an `if` and empty in a `for`, like an optional field. Printing it is an error."""

    def __str__(self) -> NoReturn:
        self._fail_with_undefined_error()


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field named `items` or `values` must not turn into the dict method.
        if isinstance(obj, dict):
            return obj[attribute] if attribute in obj else self.undefined(obj=obj, name=attribute)
        return super().getattr(obj, attribute)

    def unsafe_undefined(self, obj: Any, attribute: str) -> NoReturn:
        raise SecurityError(f"a template may not use “{attribute}”")

    def call_binop(self, context: jinja2.runtime.Context, operator: str, left: Any, right: Any) -> Any:
        numbers = [abs(side) for side in (left, right) if isinstance(side, int | float)]
        lengths = [len(side) for side in (left, right) if isinstance(side, str | list | tuple)]
        if (operator == "**" and max(numbers) > 100) or (
            lengths and numbers and lengths[0] * numbers[0] > _MAX_REPEAT
        ):
            raise SecurityError(f"the result of {operator} is too large")
        return super().call_binop(context, operator, left, right)


_environments: dict[object, _Sandbox] = {}


def _environment(assets: Assets) -> _Sandbox:
    """Compiling a template costs more than many renderings, so the last few sets are kept."""

    def load(name: str) -> tuple[str, str, None] | None:
        if name not in assets.templates:
            return None
        asset = assets.templates[name][0]
        source = decode(read_asset(asset), str(asset.path), [])[0]
        _check_inheritance(name, source, str(asset.path), load)
        return source, str(asset.path), None

    key = tuple(assets.templates.items())
    if key not in _environments:
        if len(_environments) > 8:
            _environments.clear()
        environment = _Sandbox(
            loader=jinja2.FunctionLoader(load),
            autoescape=True,
            undefined=_Missing,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        # The same sources must give the same bytes.
        del environment.filters["random"], environment.globals["lipsum"]
        environment.filters |= {"plain": _plain, "icons": _icons, "is_light": _is_light}
        _environments[key] = environment
    return _environments[key]


def _check_inheritance(
    name: str, source: str, path: str, load: Callable[[str], tuple[str, str, None] | None]
) -> None:
    """Jinja passes over a block that the parent lacks, so a misspelt one would change nothing."""
    extends = _EXTENDS.search(source)
    if not extends:
        return
    if extends[1] == name:
        hint = f'To extend the built-in one, write "rulepress/{name}".'
        raise ProblemError(Problem(Place(path), "this template extends itself", hint))
    if (parent := load(extends[1])) and not _EXTENDS.search(parent[0]):
        known = [name for name in _BLOCK_TAG.findall(parent[0]) if name]
        depth = 0
        for tag in _BLOCK_TAG.finditer(source):
            if tag[1] and not depth and tag[1] not in known:
                place = Place(path, source.count("\n", 0, tag.start()) + 1)
                raise ProblemError(
                    Problem(place, f"{extends[1]} has no block “{tag[1]}”", suggestion(tag[1], known))
                )
            depth += 1 if tag[1] else -1


def _plain(text: object) -> str:
    return markup.plain(text._markup) if hasattr(text, "_markup") else str(text)


def _icons(text: object) -> object:
    return text._compact() if hasattr(text, "_compact") else text


def _is_light(color: str) -> bool:
    red, green, blue = bytes.fromhex(color[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue > 150


class Renderer:
    """`picture_url` gives the address of a picture by name, and `card_url` that of a pictured card.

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
        self._environment = _environment(setup.assets)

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
            return "icons/missing.svg" if value.gap else self._picture_url(value.text)
        if value.kind == "card":
            return self._card_url(value.text)
        return number(value.text, self._setup.locale) if value.kind == "number" else value.text

    def _text(self, value: Value) -> _Text:
        def html(*, compact: bool) -> str:
            inner = to_html(value.text, self._setup.locale, self._icon_url, compact=compact)
            if value.gap and self._setup.draft:
                inner = f"<mark>{inner}</mark>"
            return (
                f'<span data-key="{escape(value.key)}">{inner}</span>' if self._mark_keys and inner else inner
            )

        text = _Text(html(compact=False))
        text._markup = value.text
        text._compact = lambda: Markup(html(compact=True))
        return text

    def _icon_url(self, term: str) -> str:
        return self._picture_url(self._setup.icons[term]) if term in self._setup.icons else ""

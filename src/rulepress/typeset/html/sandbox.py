"""Set up the Jinja environment, in which a template can read its data and do nothing else."""

import base64
import difflib
import re
from collections.abc import Callable
from functools import lru_cache, partial
from html import escape, unescape
from typing import Any, NoReturn

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing
from markupsafe import Markup

from rulepress.model.inline_parser import plain
from rulepress.model.problems import Problem, ProblemError, suggestion
from rulepress.model.theme import is_light
from rulepress.read.assets import Assets, read_asset
from rulepress.read.template_code import ICON_FUNCTION
from rulepress.typeset.html.data import (
    Choice,
    Entries,
    Group,
    Text,
    Words,
    note_comparison,
    note_miss,
    note_template,
    python_value,
    with_origin_of,
)
from rulepress.typeset.html.loader import Loader
from rulepress.typeset.html.marks import bare_words

_MAX_REPEAT = 10_000


class _Missing(jinja2.Undefined):
    """A name without a value. It is false in an `if` and empty in a `for`, and printing it is an error."""

    def __init__(self, hint: str | None = None, obj: Any = missing, name: Any = None, **named: Any) -> None:
        super().__init__(hint, obj, name, **named)
        if hint is None and isinstance(name, str) and (obj is missing or isinstance(obj, Group)):
            note_miss(None if obj is missing else obj, name)

    def __str__(self) -> NoReturn:
        self._fail_with_undefined_error()

    @property
    def _undefined_message(self) -> str:
        if self._undefined_hint:
            return self._undefined_hint
        name, owner = str(self._undefined_name), self._undefined_obj
        names = [str(key) for key in owner] if isinstance(owner, dict) else []
        near = suggestion(name, names) if difflib.get_close_matches(name, names) else ""
        return f"“{name}” has no value here. {near or 'If it may be missing, test it with {% if %} first.'}"


class _Geometry:
    """The functions of the built-in designs. They load when a template first asks for one."""

    def __getattr__(self, name: str) -> object:
        from rulepress.typeset.html.geometry import GEOMETRY

        return getattr(GEOMETRY, name)


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's sandbox, with limits on the size of results."""

    intercepted_binops = frozenset(("*", "**"))

    def get_template(self, *arguments: Any, **named: Any) -> jinja2.Template:
        template = super().get_template(*arguments, **named)
        note_template(template.name)
        return template

    def select_template(self, *arguments: Any, **named: Any) -> jinja2.Template:
        template = super().select_template(*arguments, **named)
        note_template(template.name)
        return template

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute) if isinstance(obj, dict) else super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if not isinstance(obj, dict):
            return super().getitem(obj, argument)
        if isinstance(argument, Choice):
            argument = argument["id"]
        if isinstance(obj, Group):
            obj._asked.add(argument)
        if argument in obj:
            return obj[argument]
        if isinstance(argument, Words):
            note_comparison(argument, obj)
        if argument == "get":
            return partial(self._get, obj)
        # A missing field named `items` or `values` must not turn into the method.
        if argument in ("items", "keys", "values") and not isinstance(obj, Group):
            return getattr(obj, argument)
        return self.undefined(obj=obj, name=argument)

    def _get(self, mapping: dict[Any, Any], key: Any, default: Any = None) -> Any:
        found = self.getitem(mapping, key)
        return default if isinstance(found, jinja2.Undefined) else found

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


@lru_cache(maxsize=8)
def environment_for(assets: Assets) -> jinja2.Environment:
    """Return the Jinja environment for these templates. The last few are kept, since compiling is slow."""
    environment = _Sandbox(
        loader=Loader(assets),
        autoescape=True,
        undefined=_Missing,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
        # Looking for constants to fold takes longer than it saves.
        optimized=False,
    )
    # The same sources must give the same bytes.
    del environment.filters["random"], environment.globals["lipsum"]
    environment.filters |= {"plain": _plain, "icons": _icons, "is_light": is_light}
    environment.filters |= {"untranslated": _untranslated, "striptags": bare_words}
    environment.filters |= {"upper": partial(_recased, str.upper), "lower": partial(_recased, str.lower)}
    environment.globals["_geometry"] = _Geometry()
    environment.globals[ICON_FUNCTION] = lambda name: _icon_address(assets, name)
    return environment


def _icon_address(assets: Assets, name: object) -> str:
    """Return the address of a library icon. An error is reported at the template's line that asks for it."""
    icon = assets.icons.get(str(name))
    if icon is None:
        raise ValueError(
            f'{ICON_FUNCTION} needs a name that is written out, as in {ICON_FUNCTION}("sword"). '
            "For an icon that each card names, declare a field of the shape `icon`."
        )
    if isinstance(icon, Problem):
        raise ProblemError(icon)
    return f"data:image/svg+xml;base64,{base64.b64encode(read_asset(icon)).decode()}"


# Asking for the context keeps Jinja from calling this once for all, when it compiles a constant.
@jinja2.pass_context
def _printable(context: object, value: object) -> object:
    """Convert a value that a template prints. A game's value gets its origin marks."""
    if value is None:
        return ""
    whole = value._text if isinstance(value, Choice) else value
    if isinstance(whole, Words) and hasattr(whole, "_marked"):
        return Markup(whole._marked)
    if isinstance(value, bool):
        return python_value("the result of a test", str(value))
    if isinstance(value, str | int | float | jinja2.Undefined) or hasattr(value, "__html__"):
        return value
    if isinstance(value, Group | Entries):
        return str(value)
    return python_value("a function" if callable(value) else "a list or a mapping", str(value))


def _untranslated(text: object) -> str:
    if isinstance(text, jinja2.Undefined):
        return ""
    return plain(text._source) if hasattr(text, "_source") else _plain(text)


def _plain(text: object) -> str:
    if not hasattr(text, "_markup"):
        return with_origin_of(text, Words(bare_words(text) if isinstance(text, Markup) else text))
    words = Words(plain(text._markup))
    if isinstance(text, Text) and text._source != text._markup:
        words._source = text._source
    return with_origin_of(text, words)


def _icons(text: object) -> object:
    return text._compact() if hasattr(text, "_compact") else text


def _recased(change: Callable[[str], str], text: object) -> str:
    """Change the case of the words alone. Jinja's own filters would change tags and addresses too."""

    def recased(html: str) -> str:
        return re.sub(r"(?:^|(?<=>))[^<]+", lambda words: escape(change(unescape(words[0]))), str(html))

    whole = text._text if isinstance(text, Choice) else text
    if not isinstance(whole, Markup):
        return with_origin_of(whole, Words(change(str(whole))))
    changed = Text(recased(whole))
    if isinstance(whole, Text) and hasattr(whole, "_marked"):
        changed._enclose, changed._marked = whole._enclose, recased(whole._marked)
    return changed

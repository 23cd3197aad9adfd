"""Quicker ways to the same results, for the steps that WeasyPrint repeats on every card."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from tinyhtml5 import inputstream
from tinyhtml5.constants import Token
from tinyhtml5.tokenizer import HTMLTokenizer
from weasyprint.layout import inline
from weasyprint.matrix import Matrix
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.line_break import Layout as PangoText

from rulepress.typeset.weasy.fonts import undeclared_functions
from rulepress.typeset.weasy.patches import replaced, replaced_in_this_thread

# The parser searches all text for invalid characters, slowly, for a list of errors that nothing reads.
_QUICK_SEARCH = re.compile("\ud800")
# A start tag, after its “<”, with nothing in it that the parser would have to mend or decode.
_PLAIN_TAG = re.compile(r'([a-z][a-z0-9]*)((?: [a-z][a-z-]*(?:="[^"&\0]*")?)*)>')
_PLAIN_ATTRIBUTE = re.compile(r' ([a-z-]+)(?:="([^"]*)")?')
_LAYOUT_POINTER = ffi.typeof("PangoLayout *")


@contextmanager
def shortcuts() -> Iterator[None]:
    with (
        replaced(inputstream, "invalid_unicode_re", _QUICK_SEARCH),
        replaced(HTMLTokenizer, "tag_open_state", _reading_plain_tags(HTMLTokenizer.tag_open_state)),
        replaced(Matrix, "__matmul__", _product),
        replaced_in_this_thread(PangoText, "setup", _setting_up_once(PangoText.setup)),
        replaced_in_this_thread(inline, "strut", _once_for_each_style(inline.strut)),
    ):
        yield


def _reading_plain_tags(read_slowly: Callable[[Any], bool]) -> Callable[[Any], bool]:
    """The parser reads a tag letter by letter."""

    def read(tokenizer: Any) -> bool:
        stream = tokenizer.stream
        if not (tag := _PLAIN_TAG.match(stream.chunk, stream.chunk_offset)):
            return read_slowly(tokenizer)
        stream.chunk_offset = tag.end()
        tokenizer.current_token = {
            "type": Token.START_TAG,
            "name": tag[1],
            "data": _PLAIN_ATTRIBUTE.findall(tag[2]),
            "selfClosing": False,
            "selfClosingAcknowledged": False,
        }
        tokenizer.emit_current_token()
        return True

    return read


def _product(left: Any, right: Any) -> Any:
    """The sums start at 0, as WeasyPrint's do, so that no zero comes out negative."""
    (a, b, c), (d, e, f), (g, h, i) = right
    rows = [
        [0 + x * a + y * d + z * g, 0 + x * b + y * e + z * h, 0 + x * c + y * f + z * i] for x, y, z in left
    ]
    return Matrix(matrix=rows)


def _once_for_each_style(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    # Each entry holds on to its style, so that no other style can get the same id.
    known: dict[int, tuple[Any, Any]] = {}

    def once(style: Any) -> Any:
        if id(style) not in known:
            known[id(style)] = function(style), style
        return known[id(style)][0]

    return once


def _setting_up_once(set_up: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
    """Each text gets a copy of an empty Pango layout in its style, and no Pango context of its own."""
    copy_layout = _pango().pango_layout_copy

    @_once_for_each_style
    def empty(style: Any) -> Any:
        text = PangoText.__new__(PangoText)
        set_up(text, style)
        return text

    def set_up_once(text: Any, style: Any) -> None:
        vars(text).update(vars(empty(style)))
        text.layout = ffi.gc(ffi.cast(_LAYOUT_POINTER, copy_layout(text.layout)), gobject.g_object_unref)

    return set_up_once


@cache
def _pango() -> Any:
    return undeclared_functions(pango, "void * pango_layout_copy (void *);")

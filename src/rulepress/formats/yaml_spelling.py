"""Spell a text as a YAML scalar: afresh, or in the style of the scalar that it replaces."""

import re
from collections.abc import Callable, Iterator

import yaml

from rulepress.formats.splicing import Spelled, carried_over
from rulepress.formats.yamlfile import parse_yaml
from rulepress.model.problems import Problem
from rulepress.model.spans import Span

_FOLD = r"[ \t]*\n[ \t\n]*"
_ESCAPE = r"\\(?:\n[ \t]*|x..|u.{4}|U.{8}|.)"
# The smallest parts of a scalar, by its quote.
_BITS = {"": f"{_FOLD}|.", "'": f"{_FOLD}|''|.", '"': f"{_ESCAPE}|{_FOLD}|."}
_BLOCK = re.compile(r"([|>][-+0-9]*)([^\n]*)(\n(?: *\n)*)( *)(.*)", re.DOTALL)


def spell(text: str, *, indent: int = 0, in_flow: bool = False) -> str:
    """Return a scalar of one line that reads as `text`. It is plain where that is a text to all."""
    span = Span("", "yaml-flow" if in_flow else "yaml", 0, 0, indent=indent)
    return respell("", span, text)


def respell(old: str, span: Span, text: str) -> str:
    """Return what takes the place of the scalar `old`, so that it reads as `text`."""
    spellings = _block(old, span, text) if old.startswith(("|", ">")) else _inline(old, span, text)
    return next((it for it in spellings if _read(it, span) == text), _double_quoted(text))


def _read(spelling: str, span: Span) -> str | None:
    """Return the text that a spelling gives in the span's surroundings, or None if the reader objects."""
    document = {"yaml": "{}k: {}\n", "yaml-flow": "{}k: [{}]\n", "yaml-name": "{}k: {{{}: v}}\n"}[span.syntax]
    problems: list[Problem] = []
    root = parse_yaml(document.format(" " * span.indent, spelling), "", problems)
    if problems or root is None or not isinstance(root.value, dict) or list(root.value) != ["k"]:
        return None
    found = root.value["k"].value
    if span.syntax == "yaml":
        return found.strip() if isinstance(found, str) else None
    if isinstance(found, str) or len(found) != 1:
        return None
    only = found[0].value if isinstance(found, list) else next(iter(found))
    return only.strip() if isinstance(only, str) else None


def _inline(old: str, span: Span, text: str) -> Iterator[str]:
    """Yield spellings, from the most like `old` to the least."""
    quote = old[:1] if old.startswith(("'", '"')) else ""
    inside = old[1:-1] if quote else old
    bits = [bit for found in re.findall(_BITS[quote], inside) for bit in _bits(found, quote)]
    wrapped = re.search(r"\n( *)\S", old)
    fits_plain = _type_of(text) in (_type_of("word"), _type_of(old or "word"))
    # Some parsers, PyYAML's own among them, end a plain text at these signs.
    stops = "\t" if span.syntax == "yaml" else "\t?"
    fits_plain &= not any(sign in text and sign not in old for sign in stops)
    for own in dict.fromkeys([quote, *("'\"" if re.search(r'["\\]', text) else "\"'")]):
        if (not own and not fits_plain) or ("\n" in text and own != '"' and not wrapped):
            continue
        escape = _escape(own, wrapped[1] if wrapped else "")
        kept = (
            bits
            if own == quote
            else [it if _is_fold(it) else Spelled(it.text, escape(it.text)) for it in bits]
        )
        for known in (kept, []):
            yield own + _with_whole_breaks(carried_over(known, text, escape)) + own


def _bits(spelling: str, quote: str) -> list[Spelled]:
    if spelling.startswith("\\") and quote == '"':
        return [Spelled(yaml.load(f'"{spelling}"', yaml.BaseLoader), spelling)]
    if (breaks := spelling.count("\n")) > 1:
        return [Spelled("\n", _BREAK + spelling.rpartition("\n")[2])] * (breaks - 1)
    return [Spelled(" " if breaks else spelling[0], spelling)]


def _is_fold(bit: Spelled) -> bool:
    return bit.text == " " and "\n" in bit.spelling


# Where lines are folded, n line breaks take n empty lines. This stands for one, until they are counted.
_BREAK = "\0"


def _with_whole_breaks(spelling: str) -> str:
    return re.sub(f"(?:{_BREAK}( *))+", lambda run: "\n" * (run[0].count(_BREAK) + 1) + run[1], spelling)


def _escape(quote: str, indent: str) -> Callable[[str], str]:
    if quote == '"':
        return lambda text: _double_quoted(text)[1:-1]
    return lambda text: (text.replace("'", "''") if quote else text).replace("\n", _BREAK + indent)


def _double_quoted(text: str) -> str:
    return '"' + text.translate(str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"})) + '"'


def _type_of(plain: str) -> str:
    """Name the type that other programs give a plain scalar: for them, `no` and `1.` are no texts."""
    return str(yaml.resolver.Resolver().resolve(yaml.ScalarNode, plain, (True, False)))  # type: ignore[no-untyped-call]


def _block(old: str, span: Span, text: str) -> Iterator[str]:
    """Yield spellings for a scalar that starts with | or >. The comment after that sign stays."""
    if not (found := _BLOCK.fullmatch(old)):
        return
    sign, comment, gap, indent, body = found.groups()
    head = sign + comment + gap + indent
    if sign.startswith(">"):
        bits = [bit for it in re.findall(r"\n[ \n]*|.", body) for bit in _bits(it, "")]
        for known in (bits, []):
            yield head + _with_whole_breaks(carried_over(known, text, _escape("", indent)))
    # A line that starts with a space is not folded, so such a text needs |.
    lines = re.sub(r"\n(?=[^\n])", f"\n{indent}", text)
    yield f"|{head[1:]}{lines}"
    yield _double_quoted(text) + comment

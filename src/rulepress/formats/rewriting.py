"""Rewrite one value of a YAML, JSON, CSV, TSV or Markdown file, in the style in which it was written."""

import json
import re
from typing import NamedTuple, get_args

from rulepress.formats import markdown_spelling, yaml_spelling
from rulepress.formats.splicing import SourceText, Spelled, carried_over
from rulepress.model.spans import MarkdownSyntax, Span, YamlSyntax

# Besides the control characters: those that some programs take for line ends, and those that are no text.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]")
_JSON_BIT = re.compile(r"\\u[dD][89abAB]..\\u....|\\u....|\\r\\n|\\.|.")
_JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")


class Rewritten(NamedTuple):
    """A file's new bytes, and the text that the value must have in them. Markdown may have gained escapes."""

    data: bytes
    text: str


def typed_text(source: SourceText, span: Span) -> str:
    """Return a value as its author typed it, without the quotes and the wrapping of its format."""
    if span.syntax in get_args(MarkdownSyntax):
        return markdown_spelling.unwrapped(source.text[span.start : span.end], span).strip()
    return span.text.strip()


def rewrite(source: SourceText, span: Span, text: str) -> Rewritten:
    """Put a normalized, stripped text in the place of a value. Raises ValueError with the cause."""
    if control := _CONTROL.search(text):
        raise ValueError(
            f"This text holds an invisible control character (U+{ord(control[0]):04X}). "
            "Such characters come along with text pasted from other programs."
        )
    start, end = span.start, span.end
    old = source.text[start:end]
    if span.syntax in get_args(MarkdownSyntax):
        # Spaces at its ends part it from what stands beside it, such as a picture.
        start, end = end - len(old.lstrip()), start + len(old.rstrip())
        new = markdown_spelling.respell(old.strip(), span, text, source.text[span.end :])
        text = markdown_spelling.unwrapped(new, span)
    elif span.syntax in get_args(YamlSyntax):
        new = _yaml(old, span, text)
    elif span.syntax == "delimited":
        new = _cell(old, span, text)
    else:
        new = _json(old, text, is_ascii=source.text.isascii() and "\\u" in source.text)
    return Rewritten(source.replaced(start, end, new), text)


def _yaml(old: str, span: Span, text: str) -> str:
    """Spell a scalar. In a Markdown file, its lines may stand behind the margin of a list or quotation."""
    bare = span.margin.rstrip()
    new = yaml_spelling.respell(re.sub(f"\n(?:{span.margin}|{bare})", "\n", old), span, text)
    return re.sub(r"\n(?=(\n)?)", lambda end: "\n" + (bare if end[1] else span.margin), new)


def _cell(old: str, span: Span, text: str) -> str:
    is_quoted = old.startswith('"') and old != span.text
    # A quote further inside needs no quotes around it here, but other programs want them.
    signs = span.delimiters + "\n" + ("" if '"' in old else '"')
    if is_quoted or text.startswith('"') or any(sign in text for sign in signs):
        return '"' + text.replace('"', '""') + '"'
    return text


def _json(old: str, text: str, *, is_ascii: bool) -> str:
    is_string = old.startswith('"')
    if not is_string and (_JSON_NUMBER.fullmatch(text) or text in ("true", "false")):
        return text
    spellings = _JSON_BIT.findall(old[1:-1]) if is_string else []
    bits = (Spelled(json.loads(f'"{it}"', strict=False).replace("\r\n", "\n"), it) for it in spellings)
    return '"' + carried_over(bits, text, lambda word: json.dumps(word, ensure_ascii=is_ascii)[1:-1]) + '"'

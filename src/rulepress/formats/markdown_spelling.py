"""Spell a text in Markdown, so that it keeps its emphasis and links, but starts no block of its own."""

import re

from rulepress.formats.html import BLOCKS, TAG
from rulepress.formats.splicing import Spelled, carried_over
from rulepress.model.spans import Span

# Each of these matches up to the sign that needs a backslash at the start of a line.
_BLOCK_START = re.compile(
    r"[0-9]{1,9}(?=[.)](?:\s|$))"
    r"|(?=#{1,6}(?:\s|$)|>|[-+*](?:\s|$)|```[^`]*$|~~~|[-=_*|:][-=_*|:\s]*$|\[[^\]]*\]:|<[?]|<![^-])"
)
_CODE_OR_ESCAPE = r"\\.|(?<!`)(?P<ticks>`+)(?!`).+?(?<!`)(?P=ticks)(?!`)"
_TAG_OR_COMMENT = re.compile(rf"{_CODE_OR_ESCAPE}|<!--.*?-->|(?P<opening><!--|</?(?P<name>\w+)(?=[\s/>]|$))")
_SWALLOWING = BLOCKS | {"script", "style", "svg", "textarea"}
_TOKEN_WITH_FORMS = r"\{(?![\s{])[^{}\n|]*[^{}\n|\s]\\?\|[^{}\n]*\}"
_DASHES_BELOW = re.compile(r".*\n[ \t>]*-+[ \t]*$", re.MULTILINE)
_ATTRIBUTE_ESCAPES = {'"': "&quot;", "'": "&#39;", "<": "&lt;"}


def unwrapped(spelling: str, span: Span) -> str:
    """Return Markdown without the line ends that only wrap it. Those that remain are line breaks."""
    return "".join(bit.text for bit in _bits(spelling, span))


def respell(old: str, span: Span, text: str, following: str) -> str:
    """Return what takes the place of `old`. `following` is the rest of the file."""
    text = re.sub(r"[ \t]*\n[ \t]*", "\n", text)
    if span.syntax in ("alt", "title", "attribute"):
        text = " ".join(text.split())
    # A backslash at the end would escape what follows the text.
    if span.syntax != "attribute":
        text = re.sub(r"(?m)(?<!\\)(?:\\\\)*\\$", lambda run: run[0] + "\\", text)
    text = _with_inner_escapes(text, old, span, following)
    line_break = f"\\\n{span.margin}" if span.syntax == "paragraph" else "<br>"
    spelling = carried_over(_bits(old, span), text, lambda word: line_break if word == "\n" else word)
    return _with_escaped_starts(spelling, old, span) if span.syntax in ("paragraph", "html") else spelling


def _margin(span: Span) -> str:
    return rf"(?:[ \t]*>){{0,{span.margin.count('>')}}}[ \t]*"


def _bits(spelling: str, span: Span) -> list[Spelled]:
    found = re.finditer(
        rf"(?P<hard>(?: {{2,}}|\\)\n{_margin(span)})|[ \t]*\n{_margin(span)}|\\\S|.", spelling
    )
    return [Spelled("\n" if it["hard"] else " " if "\n" in it[0] else it[0], it[0]) for it in found]


def _with_inner_escapes(text: str, old: str, span: Span, following: str) -> str:
    """Escape what would end the text wherever it stands: a cell's bar, a picture's bracket, a block's tag."""

    def escaped(signs: str, passed_over: str = r"\\.") -> str:
        pattern = f"{passed_over}|(?P<sign>{signs})"
        return re.sub(pattern, lambda found: f"\\{found[0]}" if found["sign"] else found[0], text)

    closing = following[:1]
    match span.syntax:
        case "attribute":
            return "".join(_ATTRIBUTE_ESCAPES[it] if it in (closing, "<") else it for it in text)
        case "title":
            return escaped("[()]" if closing == ")" else closing)
        case "alt":
            text = escaped(r"[\[\]]", r"\\.|\[[^\[\]\\]*\]")
        case "table-cell":
            text = escaped(r"\|", rf"\\\||{_TOKEN_WITH_FORMS}")
        case "paragraph" if _DASHES_BELOW.match(following):
            # Over a line of dashes, even an escaped bar would make a table of the heading.
            text = re.sub(rf"({_TOKEN_WITH_FORMS})|\\?\|", lambda found: found[1] or "&#124;", text)
        case "heading":
            text = escaped(r"(?<!\S)#+$")
    swallowing = _SWALLOWING - {tag[2].lower() for tag in TAG.finditer(old)}

    def as_text(found: re.Match[str]) -> str:
        if not found["opening"] or (found["name"] and found["name"].lower() not in swallowing):
            return found[0]
        return f"&lt;{found[0][1:]}"

    return _TAG_OR_COMMENT.sub(as_text, text)


def _with_escaped_starts(spelling: str, old: str, span: Span) -> str:
    """Escape each changed line that starts as a list, a heading or another block does."""
    first, *others = spelling.split("\n")
    old_first, *old_others = old.split("\n")
    lines = [first if first == old_first else _escaped_start(first)]
    for line in others:
        # The margin holds as many > as it did. Any further one belongs to the text.
        margin = re.match(_margin(span), line)
        at = margin.end() if margin else 0
        lines.append(line if line in old_others else line[:at] + _escaped_start(line[at:]))
    return "\n".join(lines)


def _escaped_start(line: str) -> str:
    start = _BLOCK_START.match(line)
    return f"{start[0]}\\{line[start.end() :]}" if start else line

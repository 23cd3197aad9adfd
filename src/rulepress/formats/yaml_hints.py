"""Hints for the common slips in typed YAML.

PyYAML decides what is wrong and where. The patterns here see only the value that it stopped at.
"""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from rulepress.model import limits
from rulepress.model.problems import Place, Problem

# Keys whose values are words for players, where `#` or `[` is likely part of the text.
PROSE_KEYS = frozenset({"title", "subtitle", "text", "description", "flavor", "body", "heading", "caption"})
NO_BREAK_SPACE = re.compile("[ -]*+[\\w-]++:\xa0| *\xa0")

_QUOTED = r"""(?:"(?:[^"\\]++|\\.)*+"|'(?:[^']++|'')*+')"""
_NAME = rf"(?:{_QUOTED}|\w[\w .-]*+|<<)"
_PLAIN_KEY = r"[^\s\"'{}\[\]*&#!|>@%`,](?:[^:\n]|:\S)*+"
_MAPPING = rf"\{{\s*+(?:{_NAME}:\s|{_QUOTED}:|#\s|\}})"
# A pair of brackets, with at most one more level of its kind inside.
_BRACKETED = r"(?:\{(?:[^{}]|\{[^{}]*+\})*+\}|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])"
# What precedes the value on a line: indentation, dashes, a key, and the anchor of a collection.
_LINE_START = re.compile(
    rf"(?P<indent> *+(?:- +)*+)(?:(?P<key>{_QUOTED}|{_PLAIN_KEY}):(?:[ \t]+|$))?"
    r"(?:&[\w-]+ +(?=[{\[]))?",
    re.MULTILINE,
)
# A value between braces, which runs up to the next key, or an item between square brackets.
_FLOW_VALUE = re.compile(
    rf"[{{,]\s*+(?P<key>{_NAME}):\s++"
    rf"(?P<value>{_QUOTED}|(?:{_BRACKETED}|[^{{}}\[\]])*?)(?=\s*+(?:,\s*+{_NAME}:\s|,?\s*+\}}))"
    rf"|[\[,]\s*+(?!{_NAME}:\s)"
    rf"(?P<item>{_QUOTED}|(?:{_BRACKETED}|[^{{}}\[\],])+?)(?=\s*+[,\]])"
)
_ANCHOR_OR_ALIAS = re.compile(r"\*[\w-]+$|&[\w-]+(?: |$)")
_TAB_INDENT = re.compile("^[ -]*+[\t\xa0][ \t\xa0]*", re.MULTILINE)


class Correction(NamedTuple):
    """A text with one slip put right, on the same lines. A harmless slip has no problem."""

    text: str
    problem: Problem | None


def quoted(text: str) -> str:
    """Put a text in the kind of quotes that keeps it as typed."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def _requoted(text: str) -> str:
    return quoted(text[1:-1])


# Each hint has a pattern and a message, in which `{}` is the first character, and gives the correction.
_ValueHint = tuple[str, str, Callable[[str], str]]
_STARTS = "a text that starts with “{}” needs quotes"
_VALUE_HINTS: list[_ValueHint] = [
    (r'"[^"]*[”“]$|\'[^\']*[’‘]$', "a curly quote does not close a straight one", _requoted),
    (rf"(?=[\"'])(?!{_QUOTED})", "this quote is never closed", lambda text: quoted(text[1:])),
    (rf"(?=(.).*\1$){_QUOTED}\w", "the quotes close before this text ends", _requoted),
    (rf"{_QUOTED}(?!\s+#|$)", "the quotes close before this text ends", quoted),
    (
        r'"(?:[^\\]|\\[0abtnvfre "/\\N_LP\t\n]|\\(?:x|u[\da-fA-F]{2}|U[\da-fA-F]{6})[\da-fA-F]{2})*+\\.*"$',
        "in double quotes, “\\” starts an escape",
        _requoted,
    ),
    (rf"(?={_MAPPING})[^}}]*$", "this “{{” is never closed", lambda text: text + "}"),
    (r"\[(?=.*,)[^\]]*$", "this “[” is never closed", lambda text: text + "]"),
    (rf"(?!{_MAPPING})\{{", f"{_STARTS}, or it is read as a mapping", quoted),
    (r"\[[^\]]*+$", f"{_STARTS}, or it is read as a list", quoted),
    (rf"{_BRACKETED}(?![\s,\]}}]*+(?:#|$))", f"{_STARTS}, or it ends at the closing bracket", quoted),
    (r"\*", f"{_STARTS}, or it is read as an alias", quoted),
    (r"&", f"{_STARTS}, or it is read as an anchor", quoted),
    (r"!", f"{_STARTS}, or it is read as a tag", quoted),
    (r"[|>](?![-+1-9]{0,2}(?: +#| *\n| *$))", f"{_STARTS}, or it is read as a block of lines", quoted),
    (r"[@%`,\]}]|[-?](?:\s|$)", _STARTS, quoted),
    (r"[“‘„«].*:\s", "curly quotes are part of a text, so one with “: ” in it needs straight ones", quoted),
    (
        r"(?![\"'{\[|>#])(?:(?! #).)*:(?:\s|$)",
        "a text with “: ” in it, or “:” at its end, needs quotes",
        quoted,
    ),
]
_PROSE_HINT: _ValueHint = (r"\[[^\s\"'{*,\]][^,]*$", f"{_STARTS}, or it is read as a list", quoted)
_FLOW_HINTS: list[_ValueHint] = [
    (r"#", _STARTS, quoted),
    (r"(?![\"'{\[]).*,", "inside brackets, “,” cuts a text short unless it has quotes", quoted),
    (r"(?![\"'{\[]).*(?:[{\[]| #)", "inside brackets, a text with a bracket or “#” needs quotes", quoted),
]
# Each pattern ends where a plain space belongs, and captures what stands in its place.
_SPACE_HINTS = [
    ("[ -]*+[\\w-]++:(\xa0)", "a no-break space follows this name, and YAML needs a plain one"),
    (r"[ -]*+[\w-]++:()(?=[^\s/])", "a space is missing after “:”"),
    (r" *-()(?=[\w-]++:)", "a space is missing after “-”"),
]


def correct(text: str, fault: Place, unused: Collection[str]) -> Correction | None:
    """Correct a common slip on the line of a fault. Return None if no hint fits.

    A slip in the value of one of the `unused` keys is harmless.
    """
    *_, rest = text.split("\n", fault.line - 1)
    before, line = text[: len(text) - len(rest)], rest.partition("\n")[0]
    after = rest[len(line) :]
    if line.lstrip()[:1] in ("", "#"):
        return Correction(before + after, None) if _TAB_INDENT.match(line) else None
    if re.fullmatch(r"```\w*", line):
        message = "this is the fence of a Markdown code block, and no part of YAML"
        return Correction(before + after, Problem(fault._replace(column=1), message, "Delete this line."))
    if indent := _TAB_INDENT.match(line):
        message = f"this line is indented with {'a tab' if chr(9) in indent[0] else 'a no-break space'}"
        hint = "YAML takes only plain spaces. Replace it here, and in any other line that has one."
        spaced = _TAB_INDENT.sub(lambda found: found[0].expandtabs(2).replace("\xa0", " "), text)
        return Correction(spaced, Problem(fault._replace(column=1), message, hint))
    for pattern, message in _SPACE_HINTS:
        if gap := re.match(pattern, line):
            fixed = f"{line[: gap.start(1)]} {line[gap.end() :]}"
            problem = Problem(fault._replace(column=gap.end()), message, f"Write:\n{fixed}")
            return Correction(before + fixed + after, problem)
    found = _correct_value(rest, fault, unused)
    return found and Correction(before + found.text, found.problem)


def _correct_value(text: str, fault: Place, unused: Collection[str]) -> Correction | None:
    """Correct the value on the first line of the text, or else those between its brackets."""
    head = _LINE_START.match(text)
    assert head
    start, end = head.end(), _value_end(text, head)
    value, comment = _split_comment(text[start:end])
    messages = []

    def corrected(value: str, keys: list[str | None], index: int) -> str:
        """Correct the value at `index` in the text, which lies under these keys."""
        if _ANCHOR_OR_ALIAS.match(value) and index != fault.column - 1:
            return value
        hints = [_PROSE_HINT] * (keys[-1] in PROSE_KEYS) + _VALUE_HINTS + _FLOW_HINTS * (len(keys) > 1)
        if len(keys) > 1 and "\n" in value and value[0] in "\"'{[":
            hints = []  # more likely, a comma is missing at the end of a line
        for pattern, message, fix in hints:
            if re.match(pattern, value, re.DOTALL):
                if not any(key in unused for key in keys):
                    messages.append(message.format(value[0]))
                return fix(value)
        if not value.startswith(("{", "[")) or re.search(r"\s#\s", value) or len(keys) > limits.NESTING:
            return value

        def corrected_part(match: re.Match[str]) -> str:
            part = "value" if match["key"] else "item"
            before = value[match.start() : match.start(part)]
            return before + corrected(match[part], [*keys, match["key"]], index + match.start(part))

        return _FLOW_VALUE.sub(corrected_part, value)

    fixed = corrected(value, [head["key"]], start)
    if fixed == value:
        return None
    place, hint = fault._replace(column=start + 1), f"Write:\n{head[0]}{fixed}{comment}"
    problem = Problem(place, messages[0], hint) if messages else None
    return Correction(head[0] + fixed + comment + text[end:], problem)


def _value_end(text: str, head: re.Match[str]) -> int:
    """Find the end of the last line that is indented to continue a value."""
    indent = head["indent"]
    least = len(indent) + 1 if head["key"] else len(indent.rstrip()) or len(indent)
    if re.match(rf"\[|{_MAPPING}", text[head.end() :]):
        further = rf" {{{least},}}\S| *[\]}}]"
    else:
        further = rf" {{{least},}}+(?!{_NAME}:\s|- |#)\S"
    lines = re.match(rf".*(?:\n\s*?^(?:{further}).*)*", text, re.MULTILINE)
    assert lines
    return lines.end()


def syntax_problem(complaint: str, context: str, place: Place, line: str, bracket: Place | None) -> Problem:
    """Report an error of PyYAML's that `correct` has no hint for. `bracket` is one that is still open."""
    if "expected ':'" in complaint:
        message = "this line has no “name:” and does not continue the line above"
        hint = "Write it as `name: value`, or indent it further than the name that it belongs to."
    elif "mapping values" in complaint or "block" in context:
        message = "this line does not fit in with the lines above it"
        hint = "Names of one level start in the same column, and so do the dashes of a list.\n"
        hint += "A text that goes on over several lines and holds “: ” needs quotes."
    else:
        message = f"this is not valid YAML: {complaint}"
        hint = "Check the quotes, brackets and commas here and just above."
        if bracket and bracket.line < place.line:
            hint += f" The bracket on line {bracket.line} is still open."
    return Problem(place, message, f"{hint}\n{_shorten(line, 200)}".rstrip())


def duplicate_key(key: str, place: Place, first: Place, line: str) -> Problem:
    """Report a key that a mapping has twice."""
    hint = "Delete or rename one of the two."
    before, rest = line[: place.column - 1], line[place.column - 1 : place.column + 200]
    if before.isspace() and len(before) >= 2:
        hint += f" If a new item starts here, it needs its dash:\n{before[2:]}- {rest}"
    elif not before:
        hint += f" To set this one aside:\n# {rest}"
    return Problem(place, f"“{key}” appears twice, here and on line {first.line}", hint)


def cut_by_comment(
    value: str, key: str | None, line: str, end: int, place: Place, end_line: int
) -> tuple[str, Problem] | None:
    """Report a comment at column `end` that looks like part of the value, and return the value to use."""
    match = re.compile(r"[ \t]+#+(.?)").match(line, end)
    if not match:
        return None
    rest = line[end:].rstrip()
    warning = not match[1].strip()
    if warning and not (value and rest.startswith(" #") and (key in PROSE_KEYS or key == "name")):
        return None
    rest, comment = _split_comment(rest)
    whole = (value + rest).strip()
    if place.line != end_line:
        fixed = quoted(whole)
    else:
        fixed = (line[: end - len(value)] if value else f"{line[:end]} ") + quoted(whole) + comment
    message = f"“#” starts a comment, so “{_shorten(rest.strip())}” is left out"
    hint = f"If it belongs to the text, write:\n{fixed}\nA comment takes two spaces before “#” and one after."
    return (value if warning else whole), Problem(place, message, hint, warning=warning)


def escaped_path(value: str, place: Place, line: str) -> Problem | None:
    """Report a picture's path in double quotes, where `art\\tower.png` holds a tab."""
    typed = re.compile(_QUOTED).match(line, place.column - 1)
    if typed and "\\" in typed[0] and re.search(r"\.(?:png|jpe?g|svg)$", value, re.IGNORECASE):
        fixed = line[: typed.start()] + _requoted(typed[0]) + line[typed.end() :]
        return Problem(place, "in double quotes, “\\” starts an escape", f"Write:\n{fixed}")
    return None


def _shorten(text: str, length: int = 40) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def _split_comment(text: str) -> tuple[str, str]:
    """Split off a comment that ends the text, if it has two spaces before `#` and one after."""
    match = re.search(r"  # .*$", text)
    value = (text[: match.start()] if match else text).rstrip()
    return value, text[len(value) :] if match else ""

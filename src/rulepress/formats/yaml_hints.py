"""The usual mistakes in typed YAML: finding them, and showing the user's own line, fixed."""

import re
from collections.abc import Collection

import yaml

from rulepress.formats.nodes import Node
from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError

# Keys whose values are words for players, where `#` or `[` is likely part of the text.
PROSE_KEYS = frozenset({"title", "subtitle", "text", "description", "flavor", "body", "heading", "caption"})
MOST_PROBLEMS = 500

_QUOTED = r""""(?:[^"\\]++|\\.)*+"|'(?:[^']++|'')*+'"""
_KEY = rf"""{_QUOTED}|[^\s"'{{}}\[\]*&!|>@%`#,](?:[^:#]|:(?=\S)|(?<=\S)#)*+"""
_HEAD = re.compile(
    rf"(?P<lead> *+(?:[-?:](?: +|$))*+)(?:(?:&[\w-]+ +(?=[\w-]+:))?(?P<key>{_KEY}) *:(?:[ \t]+|$))?"
)
_ENTRY = re.compile(rf"\s*(?:{_QUOTED}|\w[\w .-]*+|<<):(?:\s+|$)")
_STRING = re.compile(_QUOTED, re.DOTALL)
_FLOW_TOKEN = re.compile(rf"(?<=[\s,:\[{{])(?:{_QUOTED})|(?<=\s)#(?=\s)[^\n]*|[\[\]{{}},]", re.DOTALL)
_INDENT = re.compile("[ \t\xa0]*+(?:-[ \t]++)*+")
_ANCHOR = re.compile(r"&([A-Za-z0-9_-]+)(?:[ \t]+|$)")
_ALIAS = re.compile(
    r"(?:^|(?<=[:,-] )|(?<=[\[,])|(?<=\s\s))\*([A-Za-z0-9_-]+)(?= *(?:[,\]}#:]|$))", re.MULTILINE
)
_BLOCK = re.compile(r"[|>][-+1-9]{0,2}(?:\s+#.*|\s*)$")
_LINE_END = re.compile(r"[ \t]*+(?:#.*)?$", re.MULTILINE)
_COMMENT = re.compile(r"  # .*")
_COLON = re.compile(r":(?:[ \t\n]|$)")
HARD_SPACE = re.compile("^([ -]*+[\\w-]++:)\xa0|^ *\xa0", re.MULTILINE)
_BAD_ESCAPE = re.compile(r'\\(?![0abtnvfre "/\\N_LP\t\n]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})')
_MEANINGS = {
    "{": "a mapping",
    "[": "a list",
    "*": "an alias",
    "&": "an anchor",
    "!": "a tag",
    "|": "a block of lines",
    ">": "a block of lines",
}

# A message, which is blank for a value that is never used, and the value as it should be typed.
_Fault = tuple[str, str]


def quoted(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def repair(text: str, path: str, problems: list[Problem], unused: Collection[str] = ()) -> str:
    """The text with its faulty lines mended, each with a Problem. Line numbers stay the same."""
    return _Repair(text, path, problems, unused).run()


def too_deep(place: Place) -> ProblemError:
    return ProblemError(Problem(place, f"this is nested more than {limits.NESTING} levels deep"))


def too_many(place: Place) -> ProblemError:
    return ProblemError(Problem(place, "the rest of this file was not read, after so many mistakes"))


def duplicate(key: str, place: Place, first: Node, lines: list[str]) -> Problem:
    line = lines[place.line - 1]
    message = f"“{key}” appears twice, here and on line {(first.key_place or first.place).line}"
    hint = "Delete or rename one of the two."
    before, rest = line[: place.column - 1], line[place.column - 1 : place.column + 200]
    if before.isspace() and len(before) >= 2:
        hint += f" If a new item starts here, it needs its dash:\n{before[2:]}- {rest}"
    elif not before:
        hint += f" To set this one aside:\n# {rest}"
    return Problem(place, message, hint)


def cut_by_comment(
    value: str, key: str | None, line: str, end: int, place: Place, end_line: int
) -> tuple[str, Problem] | None:
    """The value to go on with and a Problem, if the comment at `end` looks like part of the value."""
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
    message = f"“#” starts a comment, so “{_short(rest.strip())}” is left out"
    hint = f"If it belongs to the text, write:\n{fixed}\nA comment takes two spaces before “#” and one after."
    return (value if warning else whole), Problem(place, message, hint, warning=warning)


def escaped_path(value: str, place: Place, line: str) -> Problem | None:
    """In double quotes, `art\\tower.png` holds a tab."""
    typed = _STRING.match(line, place.column - 1)
    if typed and "\\" in typed[0] and re.search(r"\.(?:png|jpe?g|svg)$", value, re.IGNORECASE):
        fixed = line[: typed.start()] + quoted(typed[0][1:-1]) + line[typed.end() :]
        return Problem(place, "in double quotes, “\\” starts an escape", f"Write:\n{fixed}")
    return None


def syntax_problem(error: yaml.YAMLError, lines: list[str], path: str) -> Problem:
    """The parser's complaint about what could not be mended."""
    said = str(getattr(error, "problem", None) or error)
    mark = getattr(error, "problem_mark", None)
    if "expected ':'" in said or "end of stream" in said:
        mark = getattr(error, "context_mark", None) or mark
    row = min(mark.line, len(lines) - 1) if mark else 0
    place = Place(path, row + 1, mark.column + 1 if mark else 1)
    if "nesting depth" in said:  # newer parsers have a bound of their own, which they meet looking ahead
        return too_deep(place).problems[0]
    for near in range(row, max(row - 2, -1), -1):
        if tight := re.match(r"[ -]*+[\w-]++:(?=[^\s/])| *-(?=[\w-]++:)", lines[near]):
            fixed = f"{tight[0]} {lines[near][tight.end() :]}"
            message = f"a space is missing after “{tight[0][-1]}”"
            return Problem(Place(path, near + 1, tight.end()), message, f"Write:\n{fixed}")
    if "expected ':'" in said:
        message = "this line has no “name:” and does not continue the line above"
        hint = "Write it as `name: value`, or indent it further than the name that it belongs to."
    elif "mapping values" in said or "block" in str(getattr(error, "context", "")):
        message = "this line does not fit in with the lines above it"
        hint = "Names of one level start in the same column, and so do the dashes of a list.\n"
        hint += "A text that goes on over several lines and holds “: ” needs quotes."
    else:
        message, hint = (
            f"this is not valid YAML: {said}",
            "Check the quotes and brackets here and just above.",
        )
    return Problem(place, message, f"{hint}\n{_short(lines[row], 200)}".rstrip())


def _short(text: str, length: int = 40) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def _split_comment(text: str) -> tuple[str, str]:
    match = _COMMENT.search(text)
    value = (text[: match.start()] if match else text).rstrip()
    return value, text[len(value) :] if match else ""


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))


def _flow_parts(text: str) -> tuple[list[str], int] | None:
    """The items of the `{...}` or `[...]` that starts the text, and where it ends."""
    parts, start, depth = [], 1, 0
    for token in _FLOW_TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth == 0 or (depth == 1 and token[0] == ","):
            parts.append(text[start : token.start()])
            start = token.end()
        if depth == 0:
            return parts, token.end()
    return None


class _Repair:
    """A pass over the lines, with just enough of YAML's grammar to know where a value starts and ends."""

    def __init__(self, text: str, path: str, problems: list[Problem], unused: Collection[str]) -> None:
        self.unused = unused
        self.lines = text.split("\n")
        self.path = path
        self.problems = problems
        self.aliases = set(_ALIAS.findall(text))
        self.anchors: set[str] = set()
        # The columns of the open lists and mappings, each with whether it is a list.
        self.levels: list[tuple[int, bool]] = []
        self.opens = False
        self.tabbed: list[Problem] = []

    def run(self) -> str:
        row = 0
        try:
            while row < len(self.lines):
                row = self._line(row)
                if len(self.problems) > MOST_PROBLEMS:
                    raise too_many(Place(self.path, row))
        finally:
            if self.tabbed:
                first, more = self.tabbed[0], len(self.tabbed) - 1
                also = f" (and so {'is 1 more' if more == 1 else f'are {more:,} more'})" if more else ""
                self.problems.append(Problem(first.place, first.message + also, first.hint))
        return "\n".join(self.lines)

    def _line(self, row: int) -> int:
        """Mends the value that starts on this row, and returns the row after it."""
        bare = self.lines[row].strip()
        if not bare or bare.startswith("#"):
            self.lines[row] = bare
            return row + 1
        if re.match(r"(?:---|\.\.\.)(?:\s|$)|%(?:YAML|TAG) ", self.lines[row]):
            return row + 1
        if re.fullmatch(r"```\w*", self.lines[row]):
            message = "this is the fence of a Markdown code block, and no part of YAML"
            self.problems.append(Problem(Place(self.path, row + 1), message, "Delete this line."))
            self.lines[row] = ""
            return row + 1
        line = self._untab(row)
        if (hard := HARD_SPACE.match(line)) and hard[1]:
            line = self.lines[row] = f"{hard[1]} {line[hard.end() :]}"
            message = "a no-break space follows this name, and YAML needs a plain one"
            self.problems.append(Problem(Place(self.path, row + 1, hard.end()), message, f"Write:\n{line}"))
        head = _HEAD.match(line)
        assert head
        lead, key, start = head["lead"], head["key"], head.end()
        self._note_levels(lead, key)
        anchor = _ANCHOR.match(line, start)
        if anchor and (anchor[1] in self.aliases or self._marks_block(row, anchor.end())):
            self.anchors.add(anchor[1])
            start = anchor.end()
        self.opens = bool(_LINE_END.match(line, start))
        if self.opens:
            return row + 1
        parent = len(lead) if key else len(lead.rstrip()) - 1 if lead.strip() else len(lead) - 1
        if _BLOCK.match(line, start):
            return self._block_end(row, parent)
        return self._value(row, start, parent, key)

    def _marks_block(self, row: int, end: int) -> bool:
        """Whether an anchor stands before a list, a mapping or a quoted text, and so eats no word."""
        line = self.lines[row]
        if not _LINE_END.match(line, end):
            return line[end] in "{[\"'|>"
        following = next((x for x in self.lines[row + 1 : row + 20] if not _LINE_END.match(x)), "")
        column = self.levels[-1][0] if self.levels else -1
        return _depth(following) + following.lstrip().startswith("- ") > column

    def _note_levels(self, lead: str, key: str | None) -> None:
        self.levels = [level for level in self.levels[:64] if level[0] < _depth(lead) + level[1]]
        if "-" in lead and (lead.index("-"), True) not in self.levels:
            self.levels.append((lead.index("-"), True))
        if key:
            self.levels.append((len(lead), False))

    def _untab(self, row: int, least: int | None = None) -> str:
        """The row, indented with spaces. `least` is the column where a text's further lines start."""
        line = self.lines[row]
        indent = _INDENT.match(line)
        assert indent
        odd = re.search("[\t\xa0]", indent[0])
        if not odd:
            return line
        blank = line[: len(line) - len(line.lstrip(" \t\xa0"))]
        dashes = re.sub("-\t[ \t]*", "- ", indent[0][len(blank) :]).replace("\t", "")
        widths = [len(blank.expandtabs(size)) for size in (2, 4, 8)]
        last = self.levels[-1][0] if self.levels else -1
        if "\t" not in blank:
            width = len(blank)
        elif least is not None or self.opens:
            least = last + 1 if least is None else least
            width = next((width for width in widths if width >= least), least)
        else:
            fitting = [column for column, is_list in self.levels if is_list == bool(dashes)]
            width = next(
                (width for width in widths if width in fitting), fitting[-1] if fitting else widths[0]
            )
        fixed = self.lines[row] = " " * width + dashes + line[indent.end() :]
        message = f"this line is indented with {'a tab' if odd[0] == chr(9) else 'a no-break space'}"
        place = Place(self.path, row + 1, odd.start() + 1)
        self.tabbed.append(Problem(place, message, f"YAML takes only spaces:\n{fixed}"))
        return fixed

    def _block_end(self, row: int, parent: int) -> int:
        """The row after a `|` or `>` text."""
        column = None
        for end in range(row + 1, len(self.lines)):
            line = self.lines[end]
            if not line.strip():
                continue
            spaces = len(line) - len(line.lstrip(" "))
            if line[spaces] == "\t" and (column is None or spaces < column):
                if column is not None and _ENTRY.match(line.lstrip(" \t-")):
                    return end
                spaces = _depth(self._untab(end, column or parent + 1))
            if spaces <= parent:
                return end
            column = column or spaces
        return len(self.lines)

    def _further(self, row: int, parent: int, enclosed: bool) -> list[str]:
        """The lines that may continue a value. In brackets or quotes they can look like anything."""
        end = row + 1
        for at in range(row + 1, len(self.lines)):
            line = self.lines[at]
            if not line.strip():
                continue
            entry = _ENTRY.match(line) or line.lstrip().startswith(("- ", "-\t", "#", "---"))
            inside = _depth(line) > parent
            if not ((inside or not entry) if enclosed else (inside and not entry)):
                break
            end = at + 1
        return self.lines[row + 1 : end]

    def _value(self, row: int, start: int, parent: int, key: str | None) -> int:
        line = self.lines[row]
        first = line[start]
        if first in "{[\"'":
            text = line[start:]
            if (end := self._end(text)) is None:
                text = "\n".join([text, *self._further(row, parent, enclosed=True)])
                end = self._end(text)
            if end is not None and _LINE_END.match(text, end):
                after = row + 1 + text.count("\n", 0, end)
                if fault := self._fault(text[:end], key, False):
                    self._mend(row, after, start, fault, text[end:].partition("\n")[0])
                return after
        further = self._further(row, parent, enclosed=False)
        text, comment = _split_comment("\n".join([line[start:], *further]))
        after = row + 1 + (text + comment).count("\n")
        if fault := self._fault(text, key, False):
            self._mend(row, after, start, fault, comment)
        return after

    def _end(self, text: str) -> int | None:
        if text[0] in "{[":
            flow = _flow_parts(text)
            return flow[1] if flow else None
        string = _STRING.match(text)
        return string.end() if string else None

    def _mend(self, row: int, after: int, start: int, fault: _Fault, comment: str) -> None:
        fixed = (self.lines[row][:start] + fault[1] + comment).split("\n")
        if fault[0]:
            hint = "\n".join(["Write:", *fixed])
            self.problems.append(Problem(Place(self.path, row + 1, start + 1), fault[0], hint))
        self.lines[row:after] = fixed + [""] * (after - row - len(fixed))

    def _fault(self, text: str, key: str | None, in_flow: bool, depth: int = 0) -> _Fault | None:
        """What is wrong with one value as typed."""
        fault = self._value_fault(text, key, in_flow, depth)
        return ("", fault[1]) if fault and key in self.unused else fault

    def _value_fault(self, text: str, key: str | None, in_flow: bool, depth: int) -> _Fault | None:
        first = text[:1]
        if not first or depth > 8:
            return None
        if first in "\"'":
            return _quote_fault(text)
        if first in "{[":
            return self._flow_fault(text, key, depth)
        if first == "*" and text[1:].partition(" #")[0].strip() in self.anchors:
            return None
        if in_flow and (anchor := _ANCHOR.match(text)) and anchor[1] in self.aliases:
            self.anchors.add(anchor[1])
            return None
        if first in "*&!|>@%`,]}" or (first in "-?" and not text[1:2].strip()):
            return _starts_with(text)
        if _COLON.search(text if in_flow else text.partition(" #")[0]):
            return "a text with “: ” in it, or “:” at its end, needs quotes", quoted(text)
        if in_flow and (sign := re.search(r"[,\[\]{}]|(?<= )#(?=\S)", text)):
            return f"inside brackets, “{sign[0]}” cuts a text short unless it has quotes", quoted(text)
        if in_flow and first == "#":
            return _starts_with(text)
        return None

    def _flow_fault(self, text: str, key: str | None, depth: int) -> _Fault | None:
        flow = _flow_parts(text)
        if flow is None or flow[1] < len(text):
            if text[0] == "{" and _ENTRY.match(text, 1) and flow is None and key not in PROSE_KEYS:
                return "this “{” is never closed", f"{text}}}"
            if text[0] == "[" and "," in text and flow is None and key not in PROSE_KEYS:
                return "this “[” is never closed", f"{text}]"
            return _starts_with(text)
        parts = flow[0]
        if re.search(r"\s#\s", text):  # with comments inside, the parser knows better
            return None
        tail = f",{parts.pop()}" if len(parts) > 1 and not parts[-1].strip() else ""
        if text[0] == "[":
            if key in PROSE_KEYS and len(parts) == 1 and re.match(r"[^\s\"'{*]", parts[0]):
                return _starts_with(text)
            items = parts
        elif not parts[0].strip() or re.match(r'\s*"[^"]*":\S', parts[0]):  # empty, or tight JSON
            return None
        elif not _ENTRY.match(parts[0]):
            return _starts_with(text)
        else:
            groups: list[list[str]] = []
            for part in parts:
                if _ENTRY.match(part):
                    groups.append([])
                groups[-1].append(part)
            items = [",".join(group) for group in groups]
        messages = []
        for index, item in enumerate(items):
            entry = _ENTRY.match(item)
            start = entry.end() if entry else len(item) - len(item.lstrip())
            value = item[start:].rstrip()
            if fault := self._fault(value, entry[0].strip()[:-1] if entry else None, True, depth + 1):
                messages.append(fault[0])
                items[index] = item[:start] + fault[1] + item[start + len(value) :]
        message = next(filter(None, messages), "")
        return (message, text[0] + ",".join(items) + tail + text[-1]) if messages else None


def _starts_with(text: str) -> _Fault:
    message = f"a text that starts with “{text[0]}” needs quotes"
    if text[0] in _MEANINGS:
        message += f", or it is read as {_MEANINGS[text[0]]}"
    if re.fullmatch(r"\*[\w-]+", text):
        message += f", and no “&{text[1:]}” comes before it"
    return message, quoted(text)


def _quote_fault(text: str) -> _Fault | None:
    string = _STRING.match(text)
    if string is None:
        return "this quote is never closed", quoted(text[1:])
    if string.end() < len(text):
        # In 'L'oste' and "Say "hi" now", the outer quotes were meant to enclose the text.
        inner = text[string.end() - 2 : string.end() + 1]
        encloses = text[-1] == text[0] and inner[2].isalnum()
        return "the quotes close before this text ends", quoted(text[1:-1] if encloses else text)
    if text[0] == '"' and _BAD_ESCAPE.search(text.replace("\\\\", "")):
        return "in double quotes, “\\” starts an escape", quoted(text[1:-1])
    return None

"""Read CSV and TSV files. The `csv` module would silently let an unclosed quote swallow the next rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeAlias, TypeVar

from rulepress.formats.spreadsheet.worksheet import COLUMNS, Row, SheetSettings, Worksheet, as_setting
from rulepress.formats.text import checked_encoding, decode
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.model.spans import Span

Settings = TypeVar("Settings", bound=SheetSettings)
# Given some rows, this returns how many column names it knows in the likeliest header, and that row's index.
HeaderSearch: TypeAlias = Callable[[list[Row]], tuple[int, int]]

_DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|"}
_DECLARED = re.compile(r'"?sep=([^"\n])"?[,;\t]*(?=\n|$)', re.IGNORECASE)
_QUOTED = re.compile(r' *"((?:[^"]++|"")*+)"')
_SAMPLE_ROWS = 60
_ENCODING_SETTING = "read: {encoding: ...}"


def read_delimited(
    data: bytes, path: str, settings: Settings, find_header: HeaderSearch, problems: list[Problem]
) -> tuple[Worksheet, Settings]:
    """Return the cells, and the settings with the encoding and the delimiter filled in."""
    place = settings.place or Place(path)
    if settings.encoding:
        checked_encoding(settings.encoding, place, _ENCODING_SETTING)
    text, encoding = decode(data, path, problems, settings.encoding, setting=_ENCODING_SETTING)
    # What is no row becomes spaces, so that the cells keep their positions in the file.
    if text.startswith("```"):  # copied along with the fence of a Markdown code block
        text = re.sub(r"(?m)^```\w*$", lambda fence: " " * len(fence[0]), text)
    delimiter = ""
    if declared := _DECLARED.match(text):
        delimiter, text = declared[1], " " * declared.end() + text[declared.end() :]
    if settings.delimiter:
        delimiter = (_DELIMITERS | {"\\t": "\t"}).get(settings.delimiter.lower(), settings.delimiter)
        if len(delimiter) != 1 or delimiter in '"\n\r':
            hint = "`read: {delimiter: ...}` takes comma, semicolon, tab or one character."
            raise ProblemError(Problem(place, f"“{settings.delimiter}” is not a delimiter", hint))
        _check_delimiter(text, delimiter, path, find_header, place)
    delimiter = delimiter or _detect_delimiter(text, path, find_header, problems)
    sheet = Worksheet(path)
    for row in _rows(text, delimiter, path, problems):
        sheet.add(row)
        sheet.written |= _spans(row, path, delimiter, encoding)
    return sheet, replace(settings, encoding=encoding, delimiter=_delimiter_name(delimiter))


def _spans(row: Row, path: str, delimiter: str, encoding: str) -> dict[tuple[int, int], Span]:
    # In a file of one column, any of the usual delimiters could be taken for the file's own.
    delimiters = delimiter if row.width > 1 else delimiter + "".join(_DELIMITERS.values())
    spans = {}
    at = row.start
    for column, typed in enumerate(row.typed, 1):
        if text := row.cells.get(column):
            start, end = at + len(typed) - len(typed.lstrip()), at + len(typed.rstrip())
            spans[row.number, column] = Span(path, "delimited", start, end, text, 0, "", delimiters, encoding)
        at += len(typed) + 1
    return spans


def _delimiter_name(delimiter: str) -> str:
    return next((name for name, char in _DELIMITERS.items() if char == delimiter), delimiter)


def _sample(text: str, delimiter: str, path: str) -> list[Row]:
    rows: list[Row] = []
    try:
        for row in islice(_rows(text, delimiter, path, []), _SAMPLE_ROWS):
            rows.append(row)
    except ProblemError:  # reported when the file is read in full
        pass
    return rows


def _check_delimiter(text: str, delimiter: str, path: str, find_header: HeaderSearch, place: Place) -> None:
    """Refuse a delimiter setting that the header contradicts, as after another program saved the file."""
    if find_header(_sample(text, delimiter, path))[0] == 0:
        for name, other in _DELIMITERS.items():
            if other != delimiter and find_header(_sample(text, other, path))[0] > 1:
                message = (
                    f"the delimiter is set to {_delimiter_name(delimiter)}, but the file's header uses {name}"
                )
                raise ProblemError(Problem(place, message, f"Write `read: {{delimiter: {name}}}`."))


def _detect_delimiter(text: str, path: str, find_header: HeaderSearch, problems: list[Problem]) -> str:
    """Choose the delimiter that gives a known header, or else the most rows of one width."""
    usual = "\t" if path.lower().endswith(".tsv") else ","
    splitting = []
    absent = []
    single = False
    for delimiter in dict.fromkeys([usual, *_DELIMITERS.values()]):
        rows = _sample(text, delimiter, path)
        score, index = find_header(rows)
        widths = Counter(row.width for row in rows[index:] if row.width > 1)
        if not widths:
            absent.append(delimiter)
            single = single or score > 0
            continue
        width, count = widths.most_common(1)[0]
        score = score if rows[index].width > 1 else 0
        splitting.append((score, count / len(rows[index:]), width, delimiter))
    if not splitting:
        return usual
    splitting.sort(key=lambda found: found[:3], reverse=True)
    score, share, _, best = splitting[0]
    rivals = [found[3] for found in splitting[1:] if found[0] == score and found[1] >= share * 0.8]
    if not score and absent and (single or share <= 0.5):  # one column, with commas in its texts
        best, rivals = absent[0], [] if single else [best]
    if rivals and score < 2:
        chosen, other = _delimiter_name(best), _delimiter_name(rivals[0])
        message = f"the delimiter is unclear: it is taken to be {chosen}, but could be {other}"
        hint = f"State it: `read: {{delimiter: {as_setting(chosen)}}}`."
        problems.append(Problem(Place(path), message, hint, warning=True))
    return best


def _rows(text: str, delimiter: str, path: str, problems: list[Problem]) -> Iterator[Row]:
    """Yield the filled rows, each numbered by the line where it starts."""
    plain = re.compile(f"[^\n{re.escape(delimiter)}]*")
    nothing = re.compile(rf"[\s{re.escape(delimiter)}]*")
    at, line = 0, 1
    while (filled := _match_end(nothing, text, at)) < len(text):
        start = max(at, text.rfind("\n", at, filled) + 1)
        line += text.count("\n", at, start)
        at = text.find("\n", start)
        at = len(text) if at < 0 else at
        if text.find('"', start, at) < 0:
            cells = typed = text[start:at].split(delimiter, COLUMNS)
        else:
            cells, typed, at = _quoted_row(text, start, plain, Place(path, line), problems)
        if len(cells) > COLUMNS:
            raise ProblemError(Problem(Place(path, line), f"this row has more than {COLUMNS:,} cells"))
        breaks = text.count("\n", start, at)
        if found := {column: value for column, cell in enumerate(cells, 1) if (value := cell.strip())}:
            yield Row(line, found, len(cells), lines=breaks + 1, start=start, typed=typed)
        line += breaks


def _match_end(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _quoted_row(
    text: str, at: int, plain: re.Pattern[str], place: Place, problems: list[Problem]
) -> tuple[list[str], list[str], int]:
    """Split the row that starts at `at`. Return its cells, their spellings, and where it ends."""
    cells: list[str] = []
    typed: list[str] = []
    while True:
        end = _match_end(plain, text, at)
        cell = text[at:end]
        if cell.lstrip(" ").startswith('"'):
            quoted = _QUOTED.match(text, at)
            end = _match_end(plain, text, quoted.end()) if quoted else end
            here = place._replace(column=len(cells) + 1)
            hint = 'A quote inside a quoted cell is written twice: "Say ""hello"" to them".'
            if quoted and not text[quoted.end() : end].strip():
                cell = quoted[1].replace('""', '"')
            elif quoted and "\n" not in quoted[1]:
                # As in `"Run," she said`: the quotes are part of the text.
                cell = text[at:end]
                if cell.rstrip().endswith('"') and len(problems) < 100:
                    message = "the quotes in this cell are unclear, and all of them are kept"
                    problems.append(Problem(here, message, hint, warning=True))
            else:
                message = f"the quote that opens “{cell.strip()[1:40]}” is not closed at the end of its cell"
                raise ProblemError(Problem(here, message, f"Close it. {hint}"))
        cells.append(cell)
        typed.append(text[at:end])
        if end == len(text) or text[end] == "\n" or len(cells) > COLUMNS:
            return cells, typed, end
        at = end + 1

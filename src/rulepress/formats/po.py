"""Read a PO file as msgfmt does, into polib's entries.

The readers of polib and Babel change some translations without a word, and refuse catalogs that gettext
accepts. tests/formats/test_po.py shows each fault, and fails once a library has lost it.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from rulepress.formats.text import decode, read_bytes
from rulepress.model.problems import Place, Problem, ProblemError

_ESCAPE = r"\\(?:[\\\"ntrvbfa\n]|[0-7]{1,3}|x[0-9a-fA-F]+)"
_TOKEN = re.compile(
    rf'(?P<end>\n)|[^\S\n]+|\\\n|(?P<prefix>#~\||#~|#\|)|(?P<comment>#[^\n]*)|"(?P<string>(?:[^"\\\n]++|{_ESCAPE})*+)"'
    r"|(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d{1,2}\s*\])?|domain)(?!\w)|(?P<other>.)"
)
_ESCAPED = dict(zip(b'\\"ntrvbfa', b'\\"\n\t\r\v\b\f\a', strict=True))
_FLAG = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^,\s])+')
_BETWEEN_ENTRIES = ("", "msgstr", "msgstr[]", "domain")
# What each keyword may follow.
_FOLLOWS = {
    "domain": _BETWEEN_ENTRIES,
    "msgctxt": _BETWEEN_ENTRIES,
    "msgid": (*_BETWEEN_ENTRIES, "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid",),
    "msgstr[]": ("msgid_plural", "msgstr[]"),
}
_QUOTE_HINT = 'A text stands between two quotes. Inside it, write \\" for a quote and \\\\ for a backslash.'


class _Statement(NamedTuple):
    """A keyword with its strings, or a comment. `prefix` marks an obsolete entry or an earlier source."""

    keyword: str
    strings: list[str]
    prefix: str
    line: int


def read_po(path: Path) -> polib.POFile:
    """Read a catalog. Raises ProblemError, with the line, if it is broken."""
    return parse_po(read_bytes(path), path)


def po_bytes(po: polib.POFile, earlier: bytes | None) -> bytes:
    """Return a catalog as UTF-8, with the line ends of the `earlier` file."""
    # polib writes U+0000 bare, also one that was read as an escape, and that would be no text file.
    data = str(po).replace("\0", "\\000").encode()
    is_from_windows = earlier is not None and 2 * earlier.count(b"\r\n") > earlier.count(b"\n")
    return data.replace(b"\n", b"\r\n") if is_from_windows else data


def parse_po(data: bytes, path: Path) -> polib.POFile:
    """Read a catalog from the bytes of the file at `path`, as `read_po` does."""
    declared = re.search(rb"Content-Type:[^\n]*charset=([\w-]+)", data)
    charset = declared[1].decode() if declared and not data.startswith(b"\xef\xbb\xbf") else "CHARSET"
    text, encoding = decode(data, str(path), [], "" if charset == "CHARSET" else charset)
    text = re.sub("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]", " ", text)
    po = polib.POFile(wrapwidth=0)
    lines: dict[tuple[str | None, str], int] = {}
    for statements in _entries(_statements(text, str(path)), str(path)):
        entry = _entry(statements, encoding)
        line = statements[0].line
        if not entry.obsolete and (first := lines.setdefault((entry.msgctxt, entry.msgid), line)) != line:
            raise _broken(str(path), line, f"this entry is also on line {first}")
        if entry.msgid or entry.msgctxt is not None:
            po.append(entry)
        elif not entry.obsolete:
            fields = (field.partition(":") for field in entry.msgstr.split("\n"))
            po.metadata = {name.strip(): value.strip() for name, colon, value in fields if colon}
            po.header, po.metadata_is_fuzzy = entry.tcomment, entry.fuzzy
    return po


def _statements(text: str, path: str) -> list[_Statement]:
    found: list[_Statement] = []
    line, prefix = 1, ""
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind in ("end", "prefix"):
            prefix = token["prefix"] or ""
        elif kind == "comment":
            found.append(_Statement("#", [token[0]], "", line))
        elif kind == "keyword":
            found.append(_Statement(re.sub(r"\s", "", token[0]), [], prefix, line))
        elif kind == "string" and found and found[-1].keyword != "#":
            found[-1].strings.append(token["string"])
        # A comment may start like an obsolete entry, with `#~`.
        elif kind and not prefix:
            raise _broken(path, line, "cannot read this line", _QUOTE_HINT)
        line += token[0].count("\n")
    return found


def _entries(statements: list[_Statement], path: str) -> Iterator[list[_Statement]]:
    """Group the statements by entry, and check their order."""
    entry: list[_Statement] = []
    last, last_line = "", 1
    for statement in statements:
        keyword = re.sub(r"\d", "", statement.keyword)
        is_comment = keyword == "#" or "|" in statement.prefix
        if last.startswith("msgstr") and (is_comment or keyword in ("msgctxt", "msgid", "domain")):
            yield entry
            entry, last = [], ""
        entry.append(statement)
        if is_comment:
            continue
        if last not in _FOLLOWS[keyword]:
            raise _broken(
                path, statement.line, f"{statement.keyword} cannot follow {last or 'a whole entry'}"
            )
        if not statement.strings:
            raise _broken(path, statement.line, f"{statement.keyword} has no text", _QUOTE_HINT)
        last, last_line = keyword, statement.line
    if last not in _BETWEEN_ENTRIES:
        raise _broken(path, last_line, "the last entry has no msgstr")
    if last.startswith("msgstr"):
        yield entry


def _entry(statements: list[_Statement], encoding: str) -> polib.POEntry:
    entry = polib.POEntry(linenum=statements[0].line)
    comments: dict[str, list[str]] = {".": [], "": []}
    for keyword, strings, prefix, _ in statements:
        if keyword == "#":
            _add_comment(entry, strings[0], comments)
            continue
        text = _unescaped(strings, encoding)
        if "|" in prefix:
            setattr(entry, f"previous_{keyword}", text)
        elif keyword.startswith("msgstr["):
            entry.msgstr_plural[int(keyword[7:-1])] = text
        elif keyword != "domain":
            setattr(entry, keyword, text)
            entry.obsolete = bool(prefix)
    entry.comment, entry.tcomment = "\n".join(comments["."]), "\n".join(comments[""])
    return entry


def _add_comment(entry: polib.POEntry, line: str, comments: dict[str, list[str]]) -> None:
    mark, rest = line[1:2], line[2:].strip()
    if mark in (",", "!"):
        entry.flags += _FLAG.findall(rest)
    elif mark == ":":
        for place in rest.split():
            file, _, number = place.rpartition(":")
            entry.occurrences.append((file, number) if file and number.isdigit() else (place, ""))
    elif mark == ".":
        comments["."].append(rest)
    else:
        comments[""].append(line[1:].removeprefix(" ").rstrip())


def _unescaped(strings: list[str], encoding: str) -> str:
    """Join the strings and resolve their escapes. A numeric escape is a byte in the file's encoding."""

    def characters(run: re.Match[str]) -> str:
        data = bytearray()
        for escape in re.findall(_ESCAPE, run[0]):
            if escape[1] in "x01234567":
                data.append((int(escape[2:], 16) if escape[1] == "x" else int(escape[1:], 8)) % 256)
            elif escape[1] != "\n":
                data.append(_ESCAPED[ord(escape[1])])
        return data.decode("utf-8" if encoding.startswith("utf") else encoding, "replace")

    return "".join(re.sub(f"(?:{_ESCAPE})+", characters, string) for string in strings)


def _broken(path: str, line: int, message: str, hint: str = "") -> ProblemError:
    return ProblemError(Problem(Place(path, line), f"broken catalog: {message}", hint))

"""Read a user's file as bytes, within the size limit, and decode it to text."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from pathlib import Path

from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError

_ENCODINGS = (
    *("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("cp850", "cp852", "cp866", "mac-roman"),
)
_MULTIBYTE = ("cp932", "gb18030", "cp949", "big5hkscs")
_NOT_ENCODINGS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap", "utf-7"}
_ALIASES = {"ansi": "cp1252", "utf-8-bom": "utf-8", "utf-8-sig": "utf-8"}
_USUAL = "Usual ones are utf-8, utf-16, cp1252, cp1250, cp1251, cp850 and mac-roman."
_NON_ASCII_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][A-Za-z\x80-\U0010ffff]{0,20}")
# What accents and curly quotes turn into when UTF-8 is opened as cp1252 and saved again.
_GARBLED = re.compile("\ufffd|Ã[\xa0-\xaa\xac-\xba\xbc]|â€[™œ“”¦]")
_RESAVE = "Save the file as UTF-8"
_held: ContextVar[dict[Path, bytes] | None] = ContextVar("held", default=None)


@contextmanager
def holding(files: dict[Path, bytes]) -> Iterator[None]:
    """Meanwhile, take the bytes of these files for those on disk, and add each further source that is read.

    So a caller knows the very bytes that were read, and can have new ones read before it writes them.
    The paths are resolved.
    """
    token = _held.set(files)
    try:
        yield
    finally:
        _held.reset(token)


def read_bytes(path: Path, limit: int = limits.SOURCE_BYTES) -> bytes:
    """Read a file's bytes. Raises ProblemError when it is unreadable or too large."""
    held = _held.get()
    # Pictures have a limit of their own, and are too large to hold.
    if held is None or limit != limits.SOURCE_BYTES:
        return _read_from_disk(path, limit)
    if (real := Path(os.path.realpath(path))) not in held:
        held[real] = _read_from_disk(path, limit)
    return held[real]


def _read_from_disk(path: Path, limit: int) -> bytes:
    place = Place(str(path))
    try:
        if path.exists() and not path.is_file():
            raise ProblemError(Problem(place, "this is not a regular file"))
        size = path.stat().st_size
        if size > limit:
            message = f"this file has {size / 1e6:,.1f} MB, and the limit is {limit / 1e6:,.0f} MB"
            raise ProblemError(Problem(place, message))
        return path.read_bytes()
    except OSError as error:
        raise ProblemError(Problem(place, f"cannot read this file: {error.strerror}")) from None


def decode(
    data: bytes, path: str, problems: list[Problem], encoding: str = "", *, setting: str = ""
) -> tuple[str, str]:
    """Return the normalized text and the name of its encoding. Raises ProblemError.

    `setting` is where the user can state the encoding, with dots for its name: `read: {encoding: ...}`.
    """
    name = detected = _detect(data)
    is_unicode = detected.startswith("utf")
    if encoding:
        given = checked_encoding(encoding, Place(path), setting)
        # A setting goes stale when the file is saved again, and Unicode is unmistakable.
        if not is_unicode or (name == "utf-8" and data.isascii() and not given.startswith("utf")):
            name = given
        elif name[:6] != given[:6]:
            message = f"this file is in {name}, not in {given}, and was read as {name}"
            hint = f"Write `{setting.replace('...', name)}`." if setting else ""
            problems.append(Problem(Place(path), message, hint, warning=True))
    if "\0" in data.decode(name, "replace"):
        raise ProblemError(Problem(Place(path), "this is not a text file", f"{_RESAVE} text."))
    try:
        text = normalize(data.decode(name))
    except UnicodeError as error:
        hint = f"{_RESAVE}."
        if setting and name != detected:
            hint = f"{_RESAVE}, or try `{setting.replace('...', detected)}`."
        before = normalize(data[: getattr(error, "start", 0)].decode(name, "replace"))
        place = place_at(before, len(before), path)
        raise ProblemError(Problem(place, f"this file is not valid {name}", hint)) from None
    if not is_unicode and not encoding:
        if name not in _MULTIBYTE:
            _refuse_damaged_utf8(data, path)
        problems.append(_code_page_warning(text, name, path, setting))
    if not text.isascii() and (garbled := _GARBLED.search(text)):
        message = f"“{garbled[0]}” looks like a character that was garbled before this file was saved"
        hint = "Type it again, or export the file again from its source, as UTF-8."
        problems.append(Problem(place_at(text, garbled.start(), path), message, hint, warning=True))
    return text, name


def normalize(text: str) -> str:
    """Compose accents, end lines with `\\n`, and drop a byte-order mark or DOS end-of-file mark."""
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def checked_encoding(encoding: str, place: Place, setting: str = "") -> str:
    """Return the standard name of a text encoding. Raises ProblemError if there is none such."""
    wanted = encoding.strip().lower()
    with suppress(LookupError, ValueError):
        name = codecs.lookup(_ALIASES.get(wanted, wanted)).name
        b"a".decode(name, "replace")
        if name not in _NOT_ENCODINGS:
            return name
    hint = f"Correct `{setting}`. {_USUAL}" if setting else _USUAL
    raise ProblemError(Problem(place, f"there is no encoding named “{encoding}”", hint))


def place_at(text: str, index: int, path: str) -> Place:
    return Place(path, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _detect(data: bytes) -> str:
    """Name the encoding of the data. Valid UTF-8 needs no guess, unless its zeros suggest UTF-16."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode("utf-8"):
            return "utf-8"
    import chardet  # slow to load, and most files are UTF-8

    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=_ENCODINGS + _MULTIBYTE, compat_names=False
    )
    name = found["encoding"] or "cp1252"
    # chardet often takes English from Windows for English from DOS, and so reads "façade" as "faþade".
    if (name, found["language"]) == ("cp850", "en") and "\ufffd" not in data.decode("cp1252", "replace"):
        return "cp1252"
    return _ALIASES.get(name, name)


def _refuse_damaged_utf8(data: bytes, path: str) -> None:
    """Refuse UTF-8 with a few stray bytes, since any code page would garble all its other accents."""
    text = normalize(data.decode("utf-8", "replace"))
    if len(text) - len(text.encode("ascii", "ignore")) >= 2 * text.count("\ufffd") > 0:
        place, hint = place_at(text, text.find("\ufffd"), path), f"Type the character again. {_RESAVE}."
        raise ProblemError(Problem(place, "this file is UTF-8, but a character here is not", hint))


def _code_page_warning(text: str, name: str, path: str, setting: str) -> Problem:
    """Name the code page that was guessed, with words by which the user can check it."""
    matches = list(islice(_NON_ASCII_WORD.finditer(text), 50))
    words = ", ".join(list(dict.fromkeys(f"“{match[0]}”" for match in matches))[:3])
    hint = f"{_RESAVE}."
    if setting:
        hint = f"{_RESAVE}, or state the encoding: `{setting.replace('...', name)}`.\n{_USUAL}"
    place = place_at(text, matches[0].start() if matches else 0, path)
    message = f"this file is not UTF-8; it was read as {name}, which gives {words}"
    return Problem(place, message, hint, warning=True)

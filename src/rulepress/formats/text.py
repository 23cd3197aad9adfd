"""Read a user's file as bytes, within the size limit, and decode it to text."""

import codecs
import re
import unicodedata
from collections import Counter
from itertools import islice
from pathlib import Path

from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError


def read_bytes(path: Path, limit: int = limits.SOURCE_BYTES) -> bytes:
    """The file's bytes. Raises ProblemError when it is unreadable or too large."""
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


# UTF-32 comes first because its little-endian mark starts like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_ENCODINGS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined", "charmap", "utf-7"}
_ALIASES = {"ansi": "cp1252", "utf-8-bom": "utf-8", "utf-8-sig": "utf-8"}

# The code pages that a guess chooses from. The order settles ties.
_ONE_BYTE = ["cp1252", "cp1250", "cp850", "mac-roman", "cp1251", "cp1253", "cp1254", "cp1257", "cp852"]
_ONE_BYTE += ["cp866", "cp1255", "cp1256"]
_TWO_BYTE = ["cp932", "gbk", "cp949", "cp950"]
_SAMPLE_WORDS = 1000
_SAMPLE_BYTES = 50_000
# What Western text does not hold: a rare character, a sign inside a word, a word of accents alone.
_NOT_WESTERN = re.compile(
    r"[^\0-\x7fÀ-ÿœŒ’‘“”„«»–—…€£°·•¡¿©®™½ªº\xa0]|[a-z][À-ÖØ-Þ‘“”„«»€£°•¡¿©®™½][a-z]|[a-z][À-ÖØ-Þ]|[À-ÿ]{4}"
)
# chardet has little to go by in one accent or one curly quote, and such a file is nearly always Western.
_HEAD_START = {"cp1252": 22, "cp850": 15, "mac-roman": 14}  # in thousandths of its confidence
# Greek, Cyrillic, Hebrew and Arabic letters come in words. If all stand alone, they are misread accents.
_OTHER_SCRIPT = re.compile("[\u0370-\u06ff]+")
_SUBSETS = {"gb18030": "gbk", "big5hkscs": "cp950"}  # chardet answers with the wider encoding
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
# What accents and curly quotes turn into when UTF-8 is opened as cp1252 and saved again.
_GARBLED = re.compile("\ufffd|Ã[\xa0-\xaa\xac-\xba\xbc]|â€[™œ“”¦]")
_RESAVE = "Save the file as UTF-8"


def decode(
    data: bytes, path: str, problems: list[Problem], encoding: str = "", *, setting: str = ""
) -> tuple[str, str]:
    """The text, tidied by `normalize`, and the name of its encoding. Raises ProblemError.

    `setting` is where the user can state the encoding, such as `read: {encoding: ...}`.
    """
    name = _unicode_form(data)
    if encoding:
        given = codec_name(encoding)
        if given is None:
            hint = "Usual ones are utf-8, utf-16, cp1252, cp1250, cp1251 and cp850."
            raise ProblemError(Problem(Place(path), f"there is no encoding named “{encoding}”", hint))
        # A setting goes stale when the file is saved again, and Unicode is unmistakable.
        if name is None or (name == "utf-8" and data.isascii() and not given.startswith("utf")):
            name = given
        elif name[:6] != given[:6]:
            message = f"this file is in {name}, not in {given}, and was read as {name}"
            hint = f"Write {_setting(setting, name)}." if setting else ""
            problems.append(Problem(Place(path), message, hint, warning=True))
    if "\0" in data.decode(name or "latin-1", "replace"):
        raise ProblemError(Problem(Place(path), "this is not a text file", f"{_RESAVE} text."))
    name = name or _guess(data, path, problems, setting)
    try:
        text = normalize(data.decode(name))
    except UnicodeError as error:
        hint = f"{_RESAVE}."
        if setting and encoding and (ranked := _ranked(data)):
            hint = f"{_RESAVE}, or try {_setting(setting, ranked[0])}."
        place = _byte_place(data, getattr(error, "start", 0), name, path)
        raise ProblemError(Problem(place, f"this file is not valid {name}", hint)) from None
    if not text.isascii() and (garbled := _GARBLED.search(text)):
        message = f"“{garbled[0]}” looks like a character that was garbled before this file was saved"
        hint = "Type it again, or export the file again from its source, as UTF-8."
        problems.append(Problem(place_at(text, garbled.start(), path), message, hint, warning=True))
    return text, name


def normalize(text: str) -> str:
    """Composed accents, `\\n` line ends, and no byte-order mark or DOS end-of-file mark."""
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def codec_name(encoding: str) -> str | None:
    """The standard name of a text encoding, or None if there is none such."""
    wanted = encoding.strip().lower()
    try:
        name = codecs.lookup(_ALIASES.get(wanted, wanted)).name
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return None
    return None if name in _NOT_ENCODINGS else name


def place_at(text: str, index: int, path: str) -> Place:
    return Place(path, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def _byte_place(data: bytes, index: int, name: str, path: str) -> Place:
    before = normalize(data[:index].decode(name, "replace"))
    return place_at(before, len(before), path)


def _setting(setting: str, name: str) -> str:
    """The setting with its value. It comes as a bare key, or with `...` where the value goes."""
    setting = setting.strip("`")
    return f"`{setting.replace('...', name)}`" if "..." in setting else f"`{setting}: {name}`"


def _unicode_form(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    # UTF-16 without a mark shows in the zero halves of its spaces, digits and line ends.
    head = data[:4096]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 20 and min(even, odd) <= max(even, odd) / 4 and len(data) % 2 == 0:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return None
    return "utf-8"


def _guess(data: bytes, path: str, problems: list[Problem], setting: str) -> str:
    partly = data.decode("utf-8", "replace")
    broken = partly.count("\ufffd")
    if len(partly) - len(partly.encode("ascii", "ignore")) >= 2 * broken and not _is_east_asian(data):
        place = place_at(normalize(partly), normalize(partly).find("\ufffd"), path)
        hint = f"Type the character again. {_RESAVE}."
        raise ProblemError(Problem(place, "this file is UTF-8, but a character here is not", hint))
    best, *others = _ranked(data)
    lines = _sample(data)
    line = max(
        lines, key=lambda line: sum(line.decode(best) != line.decode(o, "replace") for o in others[:3])
    )
    word = _first_word(line, best)
    readings = {word: best}
    for other in others:
        if len(readings) < 4:
            readings.setdefault(_first_word(line, other), other)
    alternatives = ", ".join(f"{name} gives “{seen}”" for seen, name in readings.items() if name != best)
    hint = f"If that is wrong: {alternatives}.\n" if alternatives else ""
    hint += f"{_RESAVE}, or state the encoding: {_setting(setting, best)}." if setting else f"{_RESAVE}."
    message = f"this file is not UTF-8; it was read as {best}, which gives “{word}”"
    high = _HIGH_BYTE.search(data, data.find(line))
    place = _byte_place(data, high.start() if high else 0, best, path)
    problems.append(Problem(place, message, hint, warning=True))
    return best


def _is_east_asian(data: bytes) -> bool:
    """Two-byte code pages are often valid UTF-8 by chance, but never for long."""
    lines = _sample(data)
    return _ranked(data)[0] in _TWO_BYTE and all("\ufffd" in x.decode("utf-8", "replace") for x in lines)


def _first_word(line: bytes, name: str) -> str:
    words = _WORD.findall(line.decode(name, "replace"))
    return next((word[:30] for word in words if not word.isascii()), "")


def _sample(data: bytes) -> list[bytes]:
    """The first words with bytes beyond ASCII, cut where no code page is within a character."""
    words = (stretch[0] for stretch in re.finditer(rb"[\x40-\xff]+", data))
    return list(islice((word for word in words if not word.isascii()), _SAMPLE_WORDS))


def _ranked(data: bytes) -> list[str]:
    """The code pages that can decode the data, the most plausible first. cp850 always can."""
    import chardet  # slow to load, and most files are Unicode

    names = [name for name in (*_ONE_BYTE, *_TWO_BYTE) if "\ufffd" not in data.decode(name, "replace")]
    high = _HIGH_BYTE.search(data)
    start = data.rfind(b"\n", 0, max(0, high.start() - 500)) + 1 if high else 0
    sample = data[start : data.find(b"\n", start + _SAMPLE_BYTES) + 1 or None]
    scores: Counter[str] = Counter()
    for found in chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=names, compat_names=False, no_match_encoding="cp850"
    ):
        name = codec_name(found["encoding"] or "") or ""
        scores[_SUBSETS.get(name, name)] = round(1000 * found["confidence"])
    for name, points in _HEAD_START.items():
        if not _NOT_WESTERN.search(sample.decode(name, "replace")):
            scores[name] += points
    for name in names:
        if max(map(len, _OTHER_SCRIPT.findall(sample.decode(name, "replace"))), default=0) == 1:
            scores[name] = -1
    return sorted(names, key=lambda name: -scores[name])

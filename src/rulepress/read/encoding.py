"""From a file's bytes to its text, whatever program saved it."""

import codecs
import re
import unicodedata
from collections import Counter

from rulepress.model.problems import Place, Problem, ProblemError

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

# The letters beyond ASCII of one language each: the frequent ones, then the rest.
_WESTERN = (
    ("éèàê", "çâîôûùëïœ"),
    ("àèùòé", "ì"),
    ("äöüß", "é"),
    ("áéíóñ", "úü"),
    ("ãçáéíó", "õâêôúà"),
    ("åäö", "é"),
    ("åæø", "é"),
    ("áéíóðþ", "úýæö"),
)
_CENTRAL = (
    ("ąęłóśżć", "ńź"),
    ("áéíěčřšžý", "ůúňťďó"),
    ("áéíčšžýľú", "ňťďóôäĺŕ"),
    ("áéöőóü", "íúű"),
    ("ăîşţ", "â"),
    ("čšžć", "đ"),
)
_CYRILLIC = (("оеаинтсрвлкмдпуі", "яыьгзбчйхжшюцщэфъёїєґ"),)
_GREEK = (("αοιετσνηυρπκμλςάέίό", "ωδγχθφβξζψήύώϊϋ"),)
# In the order of preference, which settles ties.
_CODE_PAGES = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "cp850": _WESTERN,
    "mac-roman": _WESTERN,
    "cp1251": _CYRILLIC,
    "cp1253": _GREEK,
    "cp1254": (("ıüşçğ", "öâ"),),
    "cp1257": (("ąėįšųūž", "čę"), ("āēīšū", "čģķļņž")),
    "cp852": _CENTRAL,
    "cp866": _CYRILLIC,
    "cp1255": (("יוהלארתבמש", "גדזחטךכםןנסעףפץצק"),),
    "cp1256": (("اليمونرتبة", "ءآأؤإئثجحخدذزسشصضطظعغفقكهى"),),
    "cp932": (),
    "gbk": (),
    "cp949": (),
    "cp950": (),
}
_FREQUENT_EAST_ASIAN = set(
    "的一是不了在有人这這个個你我他中大上下到得可以和张張牌卡点點金木石水火手回合，。、"
    "이다의는을를에가한하고지기로서도사리자시니카드장"
)
_PUNCTUATION = "’‘“”„«»–—…€£°×·•¡¿©®™½\xa0"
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
    return not _CODE_PAGES[_ranked(data)[0]] and all("\ufffd" in x.decode("utf-8", "replace") for x in lines)


def _first_word(line: bytes, name: str) -> str:
    words = _WORD.findall(line.decode(name, "replace"))
    return next((word[:30] for word in words if not word.isascii()), "")


def _sample(data: bytes) -> list[bytes]:
    """The first stretches with bytes beyond ASCII, cut where no code page is within a character."""
    found: list[bytes] = []
    size = 0
    for stretch in re.finditer(rb"[\x40-\xff]+", data):
        if not stretch[0].isascii():
            found.append(stretch[0])
            size += len(stretch[0])
            if size > 8000:
                break
    return found


def _ranked(data: bytes) -> list[str]:
    """The code pages that can decode the data, the most plausible first. cp850 always can."""
    sample = b" ".join(_sample(data))
    scores = {}
    for name in _CODE_PAGES:
        try:
            data.decode(name)
        except UnicodeDecodeError:
            continue
        scores[name] = _plausibility(sample[:16000].decode(name, "ignore"), name)
    return sorted(scores, key=lambda name: -scores[name])


def _plausibility(text: str, name: str) -> float:
    """High when the letters belong to one language and sit in words as letters do."""
    letters: Counter[str] = Counter()
    # A lone odd word is far more often Western than anything else.
    score = 1.1 if name == "cp1252" else 0.0
    for word in _WORD.findall(text):
        for before, char, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
            if char.isascii():
                continue
            by_ascii = any(side.isascii() and side.isalpha() for side in (before, after))
            if not _CODE_PAGES[name]:
                score += -3 if by_ascii else _east_asian_score(char)
            elif char.isalpha() and char not in "ªºµ":
                letters[char.lower()] += 1
                if (char.isupper() and before.islower()) or (char.islower() and after.isupper()):
                    score -= 3
                elif char.isupper() and after.islower():
                    score -= 0.5
                if char > "\u036f":
                    score -= 5 * by_ascii
                elif all(side.isalpha() and not side.isascii() for side in (before, after)):
                    score -= 2
            elif before.isalpha() and after.isalpha():
                score += 2 if char in "’\xa0" else 0 if char in "·–—…" else -3
            else:
                score += 1 if char in _PUNCTUATION else -2
    return score + max(
        (
            sum(n * (2 if char in frequent else 1 if char in rest else -1) for char, n in letters.items())
            for frequent, rest in _CODE_PAGES[name]
        ),
        default=0,
    )


def _east_asian_score(char: str) -> float:
    if char in _FREQUENT_EAST_ASIAN or "\u3041" <= char <= "\u30fc":
        return 7
    return 1.5 if "\u4e00" <= char <= "\u9fff" or "\uac00" <= char <= "\ud7a3" else -1

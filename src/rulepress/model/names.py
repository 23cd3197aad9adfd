"""Check and make names that are safe in file names and keys, and compare names as people mean them."""

import re
import unicodedata

_NAME = re.compile(r"\w[\w.-]{0,79}")
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}(?:@[A-Za-z0-9]{2,12})?")

NAME_RULE = "Use up to 80 letters, digits, dots, hyphens and underscores, and start with a letter or digit."
PSEUDO_LANGUAGE = "pseudo"


def is_name(text: str) -> bool:
    """Tell whether `text` can be part of a file name on every system, and cannot leave its folder."""
    return bool(_NAME.fullmatch(text)) and not text.endswith(".") and len(text.encode()) <= 120


def is_language(text: str) -> bool:
    """Tell whether `text` has the form of a language code, such as it or pt_BR."""
    return bool(_LANGUAGE.fullmatch(text))


def slug(text: str) -> str:
    """Return `text` as lowercase words joined by hyphens. Accents go, and other scripts stay."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", letters).lower())
    return "-".join(words)[:32].rstrip("-")


def fold(name: str) -> str:
    """Strip a name of case, accents, spaces and punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    return "".join(filter(str.isalnum, plain))

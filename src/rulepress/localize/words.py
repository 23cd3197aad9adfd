"""The words that the tool itself prints. English is here; other languages are catalogs in locale/."""

from collections.abc import Mapping
from pathlib import Path

from rulepress.model import markup

PREFIX = "rulepress/"
WORDS = {
    "page/revision": "Revision {revision}",
    "page/changed": "Revision {revision} with unreleased changes",
    "page/unreleased": "Unreleased",
    "page/draft": "DRAFT",
    "sheet/number": "Sheet {sheet} of {sheets}",
    "sheet/fronts": "fronts",
    "sheet/backs": "backs",
    "sheet/scale": "Print at 100%, actual size",
    "sheet/one-sided": "one-sided",
    "sheet/flip-long": "two-sided, flip on long edge",
    "sheet/flip-short": "two-sided, flip on short edge",
    "sheet/fold": "one-sided, fold on the dashed line",
    "sheet/low-ink": "low ink",
    "sheet/offset": "backs moved {offset}",
    "sheet/stamp": "rev. {revision}",
    "sheet/stamp-unreleased": "unreleased",
    "errata/title": "Errata",
    "errata/since": "For owners of revision {revision}",
    "errata/what": "What changed",
    "errata/old": "Before",
    "errata/new": "Now",
    "errata/to-do": "What to do",
    "errata/replace": "**Replace** {cards}.",
    "errata/add": "**Add** {cards}.",
    "errata/discard": "**Throw away** {cards}.",
    "errata/reprint": "**Print again:** {documents}.",
    "errata/print": "**Print, as it is new:** {documents}.",
    "errata/retire": "**No longer used:** {documents}.",
    "errata/sheets": "The new cards are on the reprint sheets that come with this page.",
    "errata/art": "The art changed.",
    "errata/order": "The order changed.",
    "errata/layout": "The layout changed.",
    "errata/card": "Card {id}",
    "errata/cards": "Cards",
    "errata/all-cards": "All cards",
    "errata/field-title": "title",
    "errata/field-type": "type",
    "errata/field-cost": "cost",
    "errata/field-text": "text",
    "errata/field-color": "color",
    "errata/field-back": "back",
    "errata/field-size": "size",
    "errata/field-count": "copies",
    "calibration/title": "Line up fronts and backs",
    "calibration/front": "Front",
    "calibration/back": "Back",
    "calibration/print": "Print this sheet on plain paper at 100%, {sides}.",
    "calibration/hold": "Hold it up to a light, with the back toward you and this text upright.",
    "calibration/read": "A line shows through each scale. Read the number of the dash that lies on it.",
    "calibration/save": "Save the two numbers, X first:",
    "calibration/check": "Print this sheet again. Both lines now lie on the dash at 0.",
    "calibration/add": "The backs of this sheet are already moved by {offset}. Add your readings to that.",
    "calibration/turn": "Turn the sheet over to read the scales.",
}
_SHIPPED = Path(__file__).parent / "locale"


def base_language(code: str) -> str:
    return code.replace("-", "_").partition("_")[0]


def shipped_catalog(code: str) -> Path | None:
    path = _SHIPPED / f"{base_language(code)}.po"
    return path if path.is_file() else None


def are_shipped(code: str) -> bool:
    return base_language(code) == "en" or shipped_catalog(code) is not None


def fill(word: str, blanks: Mapping[str, str]) -> str:
    """A word with its blanks filled in. Both are markup."""
    return markup.map_tokens(word, lambda token: blanks[token.term])

"""The `read:` settings of a deck whose cards are in a spreadsheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulepress.formats.spreadsheet.worksheet import SheetSettings


@dataclass(frozen=True)
class TableSettings(SheetSettings):
    """How to read a sheet's rows as cards. A `header` of None is detected from the file."""

    header: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    # These two come from the deck: the fields that hold a number, and whether it has a design, which
    # brings further column names.
    numeric: tuple[str, ...] = ()
    designed: bool = False

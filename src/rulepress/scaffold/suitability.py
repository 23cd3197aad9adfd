"""Judge by a column's cells whether it can be a given field, and whether it can be printed at all."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rulepress.model import limits
from rulepress.model.names import fold, is_name
from rulepress.read.colors import parse_color
from rulepress.read.deck import COUNT
from rulepress.read.tables.names import usual_field
from rulepress.scaffold.column import Column, is_numbering
from rulepress.scaffold.column_roles import ColumnRoles

_LONGEST_TITLE = 45
_STYLE = re.compile(r"#[0-9a-fA-F]{3,8}|\{ *[a-z-]+: [^{}]*[#;][^{}]*\}")


@dataclass(frozen=True)
class Lookups:
    """Tests of whether a cell names a picture that lies near the list, or an icon."""

    has_picture: Callable[[str], bool]
    has_icon: Callable[[str], bool]

    def has_any_picture(self, column: Column) -> bool:
        return any(map(self.has_picture, column.distinct))


def suits(name: str, column: Column, lookups: Lookups) -> bool:
    """Return whether the column's cells are plausible for the field `name`."""
    if not column.cells:
        return not column.fault or name not in ("image", "back-image", "icon")
    match name:
        case "id":
            return len(column.distinct) == len(column.cells) and all(map(is_name, column.distinct))
        case "count":
            counts = [int(match[1]) for cell in column.cells.values() if (match := COUNT.fullmatch(cell))]
            return len(counts) == len(column.cells) and 0 < sum(counts) <= limits.CARDS
        case "image" | "back-image":
            return lookups.has_any_picture(column)
        case "icon":
            return all(map(lookups.has_icon, column.distinct))
        case "color":
            return all(map(_is_color, column.distinct))
        case "title" | "type" | "cost":
            return column.length <= _LONGEST_TITLE and not column.holds_pictures
        case "points" | "rank" | "suit":
            return not column.holds_sentences
    return True


def reason_to_drop(
    column: Column, roles: ColumnRoles, free: list[Column], rows: int, lookups: Lookups
) -> str:
    """Return why a column cannot be printed, or "" if it can. `free` are the columns with no role yet."""
    named = usual_field(column.header)
    reasons = {
        column.fault or "it is empty": not column.cells,
        "it holds web addresses, and a build fetches nothing": column.holds_addresses
        and not lookups.has_any_picture(column),
        "none of its pictures lies near the list": (column.holds_pictures or named == "image")
        and not lookups.has_any_picture(column),
        "its pictures cannot be icons": named == "icon" and column.holds_pictures and roles.filled("image"),
        "its cells are not all different, or cannot be ids": named == "id",
        "not all its cells are names of icons": named == "icon" and column.holds_code_names,
        "it holds color codes or styles": all(map(_STYLE.fullmatch, column.distinct)),
        "it repeats other columns, as a draft or an export does": _repeats_others(column, roles, free),
        "it only numbers the rows": is_numbering(column) and "suit" not in roles.fields,
        "it is the same on every card": len(column.distinct) == 1
        and len(column.cells) == rows > 2
        and not (named or column.holds_numbers or column.holds_pictures or column.holds_sentences),
    }
    return next((reason for reason, applies in reasons.items() if applies), "")


def _repeats_others(column: Column, roles: ColumnRoles, free: list[Column]) -> bool:
    """Return whether most of a column's cells hold the card's title and another column's text."""
    title = roles.fields.get("title")
    if title is None or usual_field(column.header):
        return False

    def holds(other: Column) -> bool:
        rows = column.cells.keys() & other.cells.keys()
        words = {row: fold(re.sub("<[^<>]*>", "", other.cells[row])) for row in rows}
        return 5 * sum(words[row] in fold(column.cells[row]) for row in rows) > 4 * len(rows)

    texts = (other for other in free if other is not column and other.holds_sentences)
    return holds(title) and any(map(holds, texts))


def _is_color(cell: str) -> bool:
    try:
        parse_color(cell)
    except ValueError:
        return False
    return True

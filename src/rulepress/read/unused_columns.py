"""Tell the user of the columns of a card list that nothing prints."""

from collections.abc import Mapping, Sequence

from rulepress.formats.spreadsheet.worksheet import as_setting
from rulepress.model.names import slug
from rulepress.model.problems import Place, Problem

_MOST_LISTED = 12


def unused_columns(columns: Mapping[str, Place], ignore: Sequence[str], *, designed: bool) -> Problem:
    """Return one warning for all these columns, at the first. `ignore` is the setting as it is now."""
    first, place = next(iter(columns.items()))
    listed = ", ".join(f"“{name[:40]}”" for name in list(columns)[:_MOST_LISTED])
    listed += ", …" if len(columns) > _MOST_LISTED else ""
    one = len(columns) == 1
    message = f"the column {listed} is left out" if one else f"the columns {listed} are left out"
    field = slug(first) if slug(first)[:1].isalpha() else "extra"
    declare = f"list `{field}` under the deck's " + ("`stats` or `paragraphs`" if designed else "`fields`")
    hint = f"To print “{first[:40]}”, {declare}, and put `{field}: {as_setting(first)}` under `columns` "
    hint += f"in `read`.\nTo leave {'it' if one else 'them'} out: {ignore_setting(*ignore, *columns)}."
    return Problem(place, message, hint, warning=True)


def ignore_setting(*names: str) -> str:
    """Return the setting that leaves these out, as a hint shows it."""
    return f"`read: {{ignore: [{', '.join(map(as_setting, names))}]}}`"

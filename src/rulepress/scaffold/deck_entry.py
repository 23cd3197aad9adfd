"""Write the game.yaml entry of a deck that `new` found in a list, and describe it to the user."""

import json
import re
from dataclasses import dataclass

from rulepress.model import markup
from rulepress.model.report import counted
from rulepress.read.designs import DESIGNS
from rulepress.read.tables.names import column_field
from rulepress.scaffold.lists import RawList
from rulepress.scaffold.roles import ColumnRoles
from rulepress.scaffold.translations import TranslatedColumn

_SIZES = "standard, bridge, euro, mini-euro, mini-us, tarot, square, or 63x88 in mm, or 2.5x3.5in"
# The most characters of text that a poker card holds, with and without a picture.
_POKER_CAPACITY = {True: 420, False: 620}


def quoted(text: str) -> str:
    """Return the text as a YAML scalar, in quotes if it needs them."""
    return text if re.fullmatch(r"\w[\w .-]*\w|\w", text) else json.dumps(text, ensure_ascii=False)


@dataclass(frozen=True)
class DeckEntry:
    """A deck's entry under `documents`, with all that was decided about its list."""

    name: str
    raw: RawList
    roles: ColumnRoles
    translations: list[TranslatedColumn]

    @property
    def columns(self) -> dict[str, str]:
        """The `columns` setting. `none` keeps an unused column from being found by its name."""
        columns = {name: column.name for name, column in self.roles.fields.items()}
        for column in self.raw.columns:
            if column not in self.roles.fields.values():
                name = column_field(column.name, self.fields, designed=True)
                columns |= {name: "none"} if name and name not in columns else {}
        return columns

    @property
    def ignore(self) -> tuple[str, ...]:
        """The columns that are left out on purpose."""
        return tuple(column.name for column in self.raw.columns if column not in self.roles.fields.values())

    @property
    def fields(self) -> list[str]:
        """The fields that a column can fill in this deck."""
        roles = self.roles
        front = ["id", "count", *DESIGNS[roles.design].fields, *roles.stats, *roles.paragraphs]
        backs = [
            f"back-{name}" for name in (*front, "card") if name not in ("id", "count", "back", "back-image")
        ]
        return list(dict.fromkeys([*front, *backs]))

    @property
    def size(self) -> str:
        """The card size: poker, or tarot if the longest text needs it."""
        roles = self.roles
        texts = [
            roles.fields[name]
            for name in ("text", "flavor", "answer", *roles.paragraphs)
            if name in roles.fields
        ]
        rows = {row for column in texts for row in column.cells}
        longest = max(
            (sum(_text_length(column.cells.get(row, "")) for column in texts) for row in rows), default=0
        )
        return "tarot" if longest > _POKER_CAPACITY[roles.filled("image")] else "poker"

    def lines(self, source: str) -> list[str]:
        """Return the deck's lines in game.yaml. `source` is the name of the list's file."""
        roles = self.roles
        lines = ["kind: deck", f"source: {quoted(source)}", f"size: {self.size}  # {_SIZES}"]
        lines.append(f"design: {roles.design}  # classic, index, prompt, recipe, split or reference")
        for setting, labels in (("stats", roles.stats), ("paragraphs", roles.paragraphs)):
            if labels:
                lines.append(f"{setting}:  # each field with the label that it is printed with")
                lines += [f"  {name}: {quoted(markup.escape(label))}" for name, label in labels.items()]
        columns = self.columns
        if (
            self.raw.settings
            or len(columns) < len(self.raw.columns)
            or any(a != b for a, b in columns.items())
        ):
            lines += [
                "read:",
                *(f"  {key}: {quoted(str(value))}" for key, value in self.raw.settings.items()),
            ]
            if self.ignore:
                lines.append(f"  ignore: [{', '.join(map(quoted, self.ignore))}]")
            lines.append("  columns:  # a name or a letter; `none` leaves the field empty")
            lines += [f"    {name}: {quoted(column)}" for name, column in columns.items()]
            lines += [
                f"    # Left out: {quoted(column.name)} ({reason})"
                for column, reason in roles.left_out.items()
            ]
        return [f"{self.name}:", *(f"  {line}" for line in lines)]

    def notes(self, source: str) -> list[str]:
        """Return the lines that tell the user how the list was read."""
        roles, settings = self.roles, dict(self.raw.settings)
        if "header" in settings:
            settings["header"] = f"row {settings['header']}" if settings["header"] else "none"
        labeled = dict.fromkeys(roles.stats, " (a stat)") | dict.fromkeys(
            roles.paragraphs, " (a labeled paragraph)"
        )
        rows = counted(self.raw.rows, "row")
        return [
            f"Read {rows} from {source}, as the deck “{self.name}”. To change how, edit game.yaml.",
            *(f"  {key}: {value}" for key, value in settings.items()),
            f"  design: {roles.design}",
            *([f"  size: {self.size}, because of the longest text"] if self.size != "poker" else []),
            *(
                f"  {name}: column “{column.name}”{labeled.get(name, '')}"
                for name, column in roles.fields.items()
            ),
            *(
                f"  {found.language} translation of “{found.source.name}”: column “{found.column.name}”"
                for found in self.translations
            ),
            *(f"  left out: {column.name} ({reason})" for column, reason in roles.left_out.items()),
            *self._count_note(),
        ]

    def _count_note(self) -> list[str]:
        """Point out stats that may be the number of copies, with a header in a language unknown to us."""
        stats = [(name, self.roles.fields[name]) for name in self.roles.stats if name in self.roles.fields]
        likely = [name for name, column in stats if len(column.whole_numbers) == self.raw.rows]
        if "count" in self.roles.fields or not likely:
            return []
        return [
            f"  count: none, so each row is one card. If {' or '.join(likely)} is the number of copies, "
            "take it out of `stats`, and rename it `count` under `columns`."
        ]


def _text_length(text: str) -> int:
    """Estimate the room that a text takes: its characters, and about half a line more for each line's end."""
    return len(text) + 20 * (text.count("\n") + 1) if text else 0

"""Write the game.yaml entry of a deck that `new` found in a list, and describe it to the user."""

import json
import re
from dataclasses import dataclass, field

from rulepress.formats.html import holds_html
from rulepress.model import markup
from rulepress.model.problems import printable
from rulepress.model.report import counted
from rulepress.read.tables import SUMS
from rulepress.read.tables.names import usual_field
from rulepress.scaffold.column import Column
from rulepress.scaffold.column_roles import ColumnRoles
from rulepress.scaffold.deck_art import DeckArt
from rulepress.scaffold.lists import RawList
from rulepress.scaffold.translations import TranslatedColumn

_SIZES = "standard, bridge, euro, mini-euro, mini-us, tarot, square, or 63x88 in mm, or 2.5x3.5in"
_USUAL_TEXT_SIZE = 8
# Any brace but those of a bare figure, such as {2}.
_STRAY_BRACE = re.compile(r"^(?:[^{}]|\{[0-9]+\})*+[{}]")
_WIDEST_NAME = 32


def quoted(text: str) -> str:
    """Return the text as a YAML scalar, in quotes if it needs them."""
    return text if re.fullmatch(r"\w[\w .-]*\w|\w", text) else json.dumps(text, ensure_ascii=False)


@dataclass
class DeckEntry:
    """A deck's entry under `documents`, with all that was decided about its list. `source` is its copy."""

    source: str
    raw: RawList
    roles: ColumnRoles
    translations: list[TranslatedColumn]
    name: str = "cards"
    art: DeckArt = field(default_factory=DeckArt)
    size: str = "poker"
    min_text_size: int = _USUAL_TEXT_SIZE

    @property
    def unused(self) -> dict[Column, str]:
        """The reason for each column that fills no field."""
        return self.roles.left_out | {
            found.column: f"it is the “{found.language}” of “{found.source.name}”, and goes to locale/"
            for found in self.translations
        }

    def lines(self) -> list[str]:
        """Return the deck's lines in game.yaml."""
        roles = self.roles
        lines = ["kind: deck", f"source: {quoted(self.source)}", f"size: {self.size}  # {_SIZES}"]
        if self.min_text_size != _USUAL_TEXT_SIZE:
            lines.append(f"min-text-size: {self.min_text_size}  # in points; only long texts shrink to it")
        lines.append(f"design: {roles.design}  # classic, index, prompt, recipe, split or reference")
        if self.art.found_by:
            lines.append("framing: whole  # without this, a picture is cropped to fill its frame")
        if any(holds_html(cell) for column in roles.fields.values() for cell in column.distinct):
            lines.append("html: true  # tags such as <b> format the text, and do not print")
        for setting, labels in (
            ("stats", roles.stats),
            ("paragraphs", roles.paragraphs),
            ("flags", roles.flags),
        ):
            if labels:
                lines.append(f"{setting}:  # each field with the label that it is printed with")
                lines += [f"  {name}: {quoted(markup.escape(label))}" for name, label in labels.items()]
        lines += ["read:", *(f"  {line}" for line in self._read_lines())]
        return [f"{self.name}:", *(f"  {line}" for line in lines)]

    def _read_lines(self) -> list[str]:
        """Return the `read` settings, which have one line for each column."""
        lines = [f"{key}: {_setting(value)}" for key, value in self.raw.settings.items()]
        used = self.roles.fields.values()
        has_braces = any(_STRAY_BRACE.search(cell) for column in used for cell in column.distinct)
        if has_braces or any(column.has_unreadable_cells for column in used):
            lines.append("bad-cells: warn  # an error cell stays empty, and stray braces print as typed")
        if self.art.found_by:
            lines.append(
                f"find-art: {_setting(tuple(self.art.found_by))}  # by these fields, in art/{self.name}/"
            )
        lines.append("columns:  # field: column. To leave a column out, move its name to `ignore`.")
        lines += [f"  {name}: {quoted(column.name)}" for name, column in self.roles.fields.items()]
        if ignored := {column.name: reason for column, reason in self.unused.items()} | self.raw.ignored:
            lines.append(
                "ignore:  # To print one, move it to `columns`, and list its field under `paragraphs`."
            )
            lines += [f"  - {quoted(name)}  # {_one_line(reason)}" for name, reason in ignored.items()]
        return lines

    def notes(self, source: str) -> list[str]:
        """Return the lines that tell the user how the list was read, with a table of its columns."""
        roles = self.roles
        fates = {column: f"left out: {reason}" for column, reason in self.unused.items()}
        for name, column in roles.fields.items():
            kinds = (("a stat", roles.stats), ("a paragraph", roles.paragraphs), ("a flag", roles.flags))
            fates[column] = next(
                (f"{kind}, “{labels[name]}”" for kind, labels in kinds if name in labels), name
            )
        rows = [
            ("Column", "Becomes"),
            *((_one_line(column.name), fates[column]) for column in self.raw.columns),
        ]
        width = min(_WIDEST_NAME, max(len(name) for name, _ in rows))
        how = ", ".join(f"{key}: {_setting(value)}" for key, value in self.raw.settings.items())
        return [
            f"Read {counted(self.raw.rows, 'row')} from {source}{f' ({how})' if how else ''}, "
            f"as the deck “{self.name}” in the design “{roles.design}”.",
            *(f"  {name:{width}}  {_one_line(fate)}" for name, fate in rows),
            *([f"  Left out: {self.raw.ignored[SUMS]}."] if SUMS in self.raw.ignored else []),
            *self.art.notes,
            *self._count_note(),
        ]

    def _count_note(self) -> list[str]:
        """Point out stats that may be the number of copies, with a header in a language unknown to us."""
        stats = [(name, self.roles.fields[name]) for name in self.roles.stats if name in self.roles.fields]
        likely = [name for name, column in stats if len(column.whole_numbers) == self.raw.rows]
        if "count" in self.roles.fields:
            return []
        if named := [column.name for column in self.raw.columns if usual_field(column.header) == "count"]:
            return [f"  Each row is one card: “{named[0]}” would be the count if it held only whole numbers."]
        if not likely:
            return []
        return [
            f"  Each row is one card. If {' or '.join(likely)} is the number of copies, "
            "take it out of `stats`, and rename it `count` under `columns`."
        ]


def _setting(value: str | int | tuple[str, ...]) -> str:
    return f"[{', '.join(map(quoted, value))}]" if isinstance(value, tuple) else quoted(str(value))


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))

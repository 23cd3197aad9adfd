"""Hold what each column of a list is for, and name the design that suits those fields."""

from dataclasses import dataclass, field

from rulepress.scaffold.column import Column

# A cost with more characters than this needs a row of its own.
_BADGE_LENGTH = 6


@dataclass
class ColumnRoles:
    """The roles of a list's columns.

    `fields` has the column of each field, `stats`, `paragraphs` and `flags` have the labels of those
    fields, and `left_out` has the reason for each unused column.
    """

    fields: dict[str, Column] = field(default_factory=dict)
    stats: dict[str, str] = field(default_factory=dict)
    paragraphs: dict[str, str] = field(default_factory=dict)
    flags: dict[str, str] = field(default_factory=dict)
    left_out: dict[Column, str] = field(default_factory=dict)

    def filled(self, name: str) -> bool:
        """Return whether this field has a column with any filled cell."""
        return name in self.fields and bool(self.fields[name].cells)

    @property
    def prints_anything(self) -> bool:
        return any(column.cells for name, column in self.fields.items() if name not in ("id", "count"))

    @property
    def design(self) -> str:
        """The built-in design that suits these fields."""
        filled = {
            name.partition(".")[0] for name, column in self.fields.items() if column.cells or column.fault
        }
        if "rows" in filled:
            return "split"
        if "blocks" in filled:
            return "reference"
        if "suit" in filled or ("rank" in filled and "text" not in filled and not self.paragraphs):
            return "index"
        if "answer" in filled or ("text" in filled and not filled & {"title", "image", "cost", *self.stats}):
            return "prompt"
        if "formula" in filled or ("cost" in filled and self.fields["cost"].length > _BADGE_LENGTH):
            return "recipe"
        return "classic"

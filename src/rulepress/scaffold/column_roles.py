"""What the columns of a list are for, and the design that follows from it."""

from dataclasses import dataclass, field

from rulepress.scaffold.column import Column

# A cost with more characters than this needs a row of its own.
_BADGE_LENGTH = 6


@dataclass
class ColumnRoles:
    """The column of each field, the labels of stats and paragraphs, and why other columns are left out."""

    fields: dict[str, Column] = field(default_factory=dict)
    stats: dict[str, str] = field(default_factory=dict)
    paragraphs: dict[str, str] = field(default_factory=dict)
    left_out: dict[Column, str] = field(default_factory=dict)

    def filled(self, name: str) -> bool:
        return name in self.fields and bool(self.fields[name].cells)

    @property
    def design(self) -> str:
        filled = {name for name, column in self.fields.items() if column.cells or column.fault}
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

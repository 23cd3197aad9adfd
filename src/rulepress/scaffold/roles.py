"""Decide what each column of a list is for, by its header and its cells."""

import re

from rulepress.model.names import fold, slug
from rulepress.read.designs import DESIGNS
from rulepress.read.record_files import KEY
from rulepress.read.tables.names import (
    USUAL_FIELDS,
    header_words,
    likely_field,
    split_side,
    usual_field,
)
from rulepress.read.tables.numbered import numbered_fields
from rulepress.scaffold.column import (
    Column,
    has_generic_header,
    is_designer_notes,
    is_numbering,
    is_prose,
)
from rulepress.scaffold.column_roles import ColumnRoles
from rulepress.scaffold.lists import RawList
from rulepress.scaffold.suitability import Lookups, reason_to_drop, suits

_MAX_STATS = 5
_LARGEST_GUESSED_COUNT = 20
_MAX_TYPES = 12
_ROW_KEYS = {"id", "condition", "action", "figure", "icon", "color"}
_NAME = re.compile(r"[^\W\da-z_][^\W\d_]{2,}")
_WORKING_COLUMN = "it looks like a working column, not for players"
# Names that a stat or a paragraph cannot have.
_RESERVED = (*USUAL_FIELDS, *(name for design in DESIGNS.values() for name in design.fields), "key", "card")


def find_roles(raw: RawList, columns: list[Column], lookups: Lookups) -> ColumnRoles:
    """Give each column a field, or a reason to leave it out. `columns` must exclude the translated ones."""
    return _RoleFinder(raw, columns, lookups).run()


class _RoleFinder:
    """A series of passes over the columns. Each assigns the free columns that it is sure of."""

    def __init__(self, raw: RawList, columns: list[Column], lookups: Lookups) -> None:
        self.rows = raw.rows
        self.is_table = bool(raw.table)
        self.lookups = lookups
        self.order = columns
        self.backs = [
            column
            for column in columns
            if split_side(column.header)[0] and column.cells and not column.is_nested
        ]
        self.free = [column for column in columns if column not in self.backs]
        self.roles = ColumnRoles()

    def run(self) -> ColumnRoles:
        self._assign_design_fields()
        self._assign_nested()
        self._assign_by_header()
        self._assign_key()
        self._drop_unprintable()
        self._assign_flags()
        self._assign_pictures()
        self._assign_title_and_type()
        self._assign_numbers()
        self._assign_texts()
        self._assign_backs()
        self._fit_the_design()
        self._number_untitled_cards()
        roles = self.roles
        roles.fields = dict(sorted(roles.fields.items(), key=lambda pair: self.order.index(pair[1])))
        return roles

    def _take(self, name: str, column: Column) -> None:
        if earlier := self.roles.fields.get(name):
            self.roles.left_out[earlier] = (
                f"“{column.name}” takes its place" if earlier.cells else "it is empty"
            )
        self.roles.fields[name] = column
        self.free = [other for other in self.free if other is not column]

    def _drop(self, column: Column, reason: str) -> None:
        self.roles.left_out[column] = reason
        self.free = [other for other in self.free if other is not column]

    def _take_labeled(self, labels: dict[str, str], column: Column) -> None:
        """Assign a column to a new field named after its header, and add its label to `labels`."""
        name = slug(" ".join(header_words(split_side(column.header or column.name)[1])))
        if not name[:1].isalpha() or name.startswith("back"):
            name = f"field-{name}".rstrip("-")
        while name in _RESERVED or name in self.roles.fields:
            name += "-2"
        labels[name] = column.label
        self._take(name, column)

    def _assign_by_header(self) -> None:
        """Assign columns with a known header, if their cells suit it. Texts wait for `_assign_texts`."""
        matches = [(likely_field(column.header), column) for column in self.free]
        named = [(not column.cells, match, column) for match, column in matches if match]
        for _, (_, name), column in sorted(named, key=lambda entry: entry[:2]):
            if name == "back" and column.holds_pictures:
                name = "back-image"
            elif name == "icon" and column.holds_pictures and not self.lookups.has_any_picture(column):
                continue
            if name != "text" and name not in self.roles.fields and suits(name, column, self.lookups):
                self._take(name, column)

    def _assign_design_fields(self) -> None:
        """Assign the fields that only one design prints, such as the `rows` of an Automa."""
        by_header = {column.header.lower(): column for column in self.free}
        if "formula" in by_header:
            self._take("formula", by_header["formula"])
        rows, blocks, back = (by_header.get(name) for name in ("rows", "blocks", "back"))
        if rows and rows.is_nested and rows.inner_keys <= _ROW_KEYS:
            for name in by_header.keys() & ("rows", "footer", "second"):
                self._take(name, by_header[name])
        elif blocks and blocks.is_nested and "" not in blocks.inner_keys:
            self._take("blocks", blocks)
        if back and back.is_nested and back.inner_keys <= {"", *DESIGNS[self.roles.design].fields}:
            self._take("back", back)
        plain = {column.header: column for column in (*self.free, *self.backs) if not column.is_nested}
        numbered = numbered_fields(plain, DESIGNS["split"]) if self.is_table else {}
        parts = {path.rpartition(".")[2] for header, path in numbered.items() if plain[header].cells}
        if "action" in parts and len(numbered) > 1:
            for header, path in numbered.items():
                if suits(path.rpartition(".")[2], plain[header], self.lookups):
                    self._take(path, plain[header])
            self.backs = [column for column in self.backs if column not in self.roles.fields.values()]
            if "footer" in by_header:
                self._take("footer", by_header["footer"])

    def _assign_nested(self) -> None:
        """Make a labeled paragraph of each column of lists or mappings, which no other field can hold."""
        for column in (column for column in self.free if column.is_nested):
            if is_designer_notes(column):
                self._drop(column, _WORKING_COLUMN)
            elif column.holds_pictures or column.holds_addresses:
                self._drop(column, "it lists files or web addresses")
            else:
                self._take_labeled(self.roles.paragraphs, column)

    def _assign_key(self) -> None:
        """Use the names that records stand under: as titles if they have none, and otherwise as ids."""
        key = next((column for column in self.order if column.name == KEY), None)
        if key is None:
            return
        self.roles.fields = {name: column for name, column in self.roles.fields.items() if column is not key}
        if not self.roles.filled("title") and not key.holds_numbers:
            self._take("title", key)
        elif "id" not in self.roles.fields and len({*map(slug, key.distinct)} - {""}) == self.rows:
            self._take("id", key)
        else:
            self._drop(key, "the cards have names of their own")

    def _assign_flags(self) -> None:
        for column in self.free:
            if column.header and column.holds_answers and usual_field(column.header) != "text":
                self._take_labeled(self.roles.flags, column)

    def _drop_unprintable(self) -> None:
        """Leave out the columns that cannot be printed, or are not for players."""
        has_text = any(is_prose(column) and not is_designer_notes(column) for column in self.free)
        for column in self.free:
            is_the_text = not has_text and column.holds_sentences and len(column.distinct) > 1
            is_the_text = (
                is_the_text
                and len(header_words(column.header)) == 1
                and usual_field(column.header) != "image"
            )
            if reason := self._reason_to_drop(column):
                self._drop(column, reason)
            elif is_designer_notes(column) and not is_the_text:
                self._drop(column, _WORKING_COLUMN)

    def _reason_to_drop(self, column: Column) -> str:
        return reason_to_drop(column, self.roles, self.free, self.rows, self.lookups)

    def _assign_pictures(self) -> None:
        for column in self.free:
            if column.holds_pictures and not self.roles.filled("image"):
                self._take("image", column)
            elif column.holds_pictures:
                self._drop(column, "a card has one picture")

    def _assign_title_and_type(self) -> None:
        words = [column for column in self.free if not column.holds_numbers and not is_prose(column)]
        varied = [column for column in words if len(column.distinct) * 3 > self.rows * 2]
        if not self.roles.filled("title") and varied:
            self._take("title", varied[0])
        # Ids such as “Garden” are the only names that these cards have.
        ids = self.roles.fields.get("id")
        if not self.roles.filled("title") and ids and all(map(_NAME.fullmatch, ids.distinct)) and ids.cells:
            self._take("title", self.roles.fields.pop("id"))
        # A type has few distinct values, and most cards have one.
        kinds = [
            column
            for column in words
            if column in self.free
            and column.length <= 20
            and min(2, self.rows) <= len(column.distinct) <= _MAX_TYPES
            and len(column.cells) * 2 > self.rows
            and not any(char.isdigit() for cell in column.distinct for char in cell)
        ]
        if not self.roles.filled("type") and kinds:
            self._take("type", kinds[0])

    def _assign_numbers(self) -> None:
        """Assign the columns of numbers: the rank, the count, and then stats."""
        roles = self.roles
        numbers = [column for column in self.free if column.holds_numbers]
        is_bare = not any(map(roles.filled, ("title", "cost"))) and not any(map(is_prose, self.free))
        if not roles.filled("rank") and (roles.filled("suit") or is_bare):
            if numbers:
                self._take("rank", numbers.pop(0))
            elif roles.filled("cost"):  # A “Value” column is first taken for the cost.
                roles.fields["rank"] = roles.fields.pop("cost")
        counts = [
            column
            for column in numbers
            if not column.header
            and column.whole_numbers
            and set(column.whole_numbers) <= set(range(1, _LARGEST_GUESSED_COUNT + 1))
        ]
        if counts:
            self._take("count", counts[0])
        for column in (column for column in numbers if column in self.free):
            if column.header:
                self._take_labeled(roles.stats if len(roles.stats) < _MAX_STATS else roles.paragraphs, column)
            elif spare := next((name for name in ("points", "cost") if name not in roles.fields), None):
                self._take(spare, column)
            else:
                self._take_labeled(roles.stats if len(roles.stats) < _MAX_STATS else roles.paragraphs, column)

    def _assign_texts(self) -> None:
        """Assign the main text, and make labeled paragraphs of the remaining columns."""
        prose = [column for column in self.free if is_prose(column)]
        unlabeled = [column for column in prose if has_generic_header(column)]
        # Beside another column with sentences, a header such as “At dawn” is part of the rule.
        has_rival = any(column.has_a_sentence for column in self.free if column not in prose)
        if unlabeled or (len(prose) == 1 and not has_rival):
            self._take(
                "text",
                max(unlabeled or prose, key=lambda column: (column.holds_sentences, len(column.cells))),
            )
        for column in self.free:
            if column.header:
                self._take_labeled(self.roles.paragraphs, column)
            elif not column.holds_sentences and len(column.cells) * 2 <= self.rows:
                self._drop(column, "it has no header, and is mostly empty")
            elif "text" not in self.roles.fields:
                self._take("text", column)
            elif self.free == [column] and not self.roles.paragraphs and "flavor" not in self.roles.fields:
                self._take("flavor", column)
            else:
                self._take_labeled(self.roles.paragraphs, column)

    def _assign_backs(self) -> None:
        """Assign the backs' columns. `Back attack` is the back's value for the front's `Attack`."""
        roles = self.roles
        fronts = {fold(split_side(column.header)[1]): name for name, column in roles.fields.items()}
        for column in self.backs:
            header = split_side(column.header)[1]
            name = fronts.get(fold(header)) or usual_field(header)
            name = (
                "image"
                if column.holds_pictures and name != "icon"
                else name or ("text" if column.holds_sentences else None)
            )
            if fold(header) in ("card", "id"):
                name = "card" if self._names_rows(column) else "text"
            target = "back" if name == "text" else f"back-{name}"
            if name in (None, "count", "id") or roles.filled(target):
                self._drop(column, "the front has no such field")
            elif name and suits(name, column, self.lookups):
                self._take(target, column)
            else:
                self._drop(column, self._reason_to_drop(column) or f"its cells are no {name}")

    def _names_rows(self, column: Column) -> bool:
        """Return whether every cell is the id or the title of a card in the list."""
        named = (self.roles.fields[name].distinct for name in ("id", "title") if name in self.roles.fields)
        return column.distinct <= set().union(*named)

    def _number_untitled_cards(self) -> None:
        """Make the rows' numbers the ids of cards that have no name, since players then go by those."""
        roles = self.roles
        numbering = next(filter(is_numbering, roles.left_out), None)
        if (
            numbering
            and not roles.filled("title")
            and "id" not in roles.fields
            and suits("id", numbering, self.lookups)
        ):
            del roles.left_out[numbering]
            self._take("id", numbering)

    def _fit_the_design(self) -> None:
        """Turn each field that the chosen design lacks into a labeled stat or paragraph."""
        roles = self.roles
        own = DESIGNS[roles.design].fields
        for name in ("rank", "suit", "answer", "formula"):
            if name in roles.fields and name not in own:
                column = roles.fields.pop(name)
                if back := roles.fields.pop(f"back-{name}", None):
                    self._drop(back, "the front has no such field")
                is_stat = column.holds_numbers and len(roles.stats) < _MAX_STATS
                if column.cells:
                    self._take_labeled(roles.stats if is_stat else roles.paragraphs, column)
                else:
                    self._drop(column, "it is empty")

"""Read a deck's cards from a YAML file, a JSON file or a spreadsheet."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from rulepress.formats.nodes import Node
from rulepress.model import limits
from rulepress.model.components import Card
from rulepress.model.ids import stable_digest
from rulepress.model.keys import Key
from rulepress.model.names import NAME_RULE, is_name, slug
from rulepress.model.problems import Place, Problem, suggestion
from rulepress.model.spans import Span
from rulepress.read.art_names import with_found_art
from rulepress.read.components.common import GameContext
from rulepress.read.designs import with_row_ids
from rulepress.read.parsers import STRING, one_of, whole
from rulepress.read.record_files import SUFFIXES as RECORD_SUFFIXES
from rulepress.read.record_files import YAML_SUFFIXES as YAML_SUFFIXES
from rulepress.read.record_files import RecordSettings, read_records
from rulepress.read.records import RecordReader, field_span, field_text, wording_digest
from rulepress.read.second_faces import RowIndex, back_columns, face_shape, with_nested_back
from rulepress.read.settings import ListSetting, SectionSetting, Setting, Settings
from rulepress.read.shapes import Record, Scalar
from rulepress.read.stray_braces import with_printed_braces

ENCODING = Setting("encoding", "The file's encoding, such as utf-8 or cp1252.", STRING, "")
DELIMITER = Setting("delimiter", "comma, semicolon, tab, pipe or one character.", STRING, "")
SHEET = Setting("sheet", "The name of the workbook's sheet.", STRING, "")
HEADER = Setting("header", "The row with the column names, or 0 for none.", whole(0, 1000), 0)
HEADER_ROWS = Setting("header-rows", "2 if the header has a row of groups over its names.", whole(1, 2), 0)
TABLE = Setting("table", "One of the sheet's tables: its title, a column's name or its number.", STRING, "")
IGNORE = ListSetting("ignore", "The columns, tables and (sums) that are left out on purpose.", STRING)
BAD_CELLS = Setting(
    "bad-cells", "warn builds despite error cells and stray braces.", one_of(["error", "warn"]), "error"
)
COLUMNS = SectionSetting("columns", "For each field, its column's name or letter.")
UNDER = ListSetting("under", "In YAML or JSON, the keys that lead to the cards.", STRING)
EMPTY = ListSetting("empty", "Values that stand for no value, such as null or N/A.", STRING)
FIND_ART = ListSetting("find-art", "The fields by which a card's picture is found in art/.", STRING)
READ = SectionSetting(
    "read",
    "How the card list is read.",
    (
        ENCODING,
        DELIMITER,
        SHEET,
        TABLE,
        HEADER,
        HEADER_ROWS,
        UNDER,
        COLUMNS,
        IGNORE,
        EMPTY,
        BAD_CELLS,
        FIND_ART,
    ),
)
# A number of copies: 3, 3.0, 3x or x3. “1.000” may mean a thousand, so it is not read as 1.
COUNT = re.compile(r"(?:[xX×] ?)?([0-9]{1,15})(?:[.,]0{1,2})?(?: ?[xX×])?")


class CardListReader:
    """A reader of one deck's card list. Without a `design`, only the built-in card's columns are known."""

    def __init__(
        self, deck: Key, shape: Record, design: str, context: GameContext, *, declares_back: bool
    ) -> None:
        self._deck = deck
        self._shape = shape
        self._design = design
        self._context = context
        self._records = context.records
        # A row's `back` is its card's reverse, unless the deck declares a field of that name for its own use.
        self._has_second_faces = not declares_back

    def cards(self, path: Path, read: Settings) -> tuple[Card, ...]:
        """Read the cards in the file at `path`. `read` has the deck's `read` settings."""
        path = self._context.stand_ins.get(path, path)
        columns = back_columns(self._shape) if self._has_second_faces else ()
        rows = [self._records.values.with_whole_keys(row) for row in self._rows(path, read, columns)]
        if empty := read.values(EMPTY):
            rows = [_without_values(row, empty) for row in rows]
        if by := read.values(FIND_ART):
            rows = with_found_art(rows, by, self._context.folder, str(self._deck), self._context.problems)
        if read.value(BAD_CELLS) == "warn":
            rows = with_printed_braces(rows, self._shape, self._records.values.terms, self._context.problems)
        rows = [row for row in rows if not _is_bare_count(row, self._deck, self._records)]
        counts = [_count(row, self._deck, self._records) for row in rows]
        if not self._check_counts(rows, counts):
            return ()
        count_spans = [field_span(row, "count") for row in rows]
        rows = [_without_count(row) for row in rows]
        if self._has_second_faces:
            rows = [with_nested_back(row, columns) for row in rows]
        # The `index` design is a playing card, which has no title.
        ids = _ids(
            rows, ("suit", "rank") if self._design == "index" else (), self._records.values.without_html
        )
        row_index = RowIndex(self._deck, rows, ids, self._context.problems)
        if self._has_second_faces and not self._design:
            row_index.warn_of_pairs()
        joined = (
            row_index.joined(by_plain_text=bool(self._design))
            if self._has_second_faces
            else dict(enumerate(rows))
        )
        cards: dict[str, Card] = {}
        for index, row in joined.items():
            if counts[index]:
                named = with_row_ids(row) if self._design == "split" else row
                self._add(cards, ids[index], named, counts[index], count_spans[index])
        return tuple(cards.values())

    def _rows(self, path: Path, read: Settings, back_fields: tuple[str, ...]) -> list[Node]:
        """Return one mapping for each row of the card list."""
        shape, problems = self._shape, self._context.problems
        fields = ("id", "count", *shape.fields, *back_fields)
        # A path such as rows.1.action is checked against the shape where the columns are assigned.
        is_table = path.suffix.lower() not in RECORD_SUFFIXES
        given = read.nodes.get(COLUMNS.name)
        names = given.value if given and is_table and isinstance(given.value, dict) else {}
        allowed = (*fields, *(name for name in names if "." in name))
        mapped = read.section(COLUMNS.name, allowed)
        columns = {field: mapped.get(field, str, "") for field in mapped.nodes if field in allowed}
        if not is_table:
            under, place = read.values(UNDER), read.place_of(UNDER.name)
            selection = RecordSettings(under, columns, read.values(IGNORE), place, bool(self._design))
            return read_records(path, selection, problems)
        from rulepress.read.tables import SUFFIXES, TableSettings, read_table

        if path.suffix.lower() not in SUFFIXES:
            hint = suggestion("", (*RECORD_SUFFIXES, *SUFFIXES))
            problems.append(Problem(Place(str(path)), f"cannot read cards from a “{path.suffix}” file", hint))
            return []
        numeric = [name for name, field in shape.fields.items() if field == Scalar("number")]
        settings = TableSettings(
            encoding=read.value(ENCODING),
            delimiter=read.value(DELIMITER),
            sheet=read.value(SHEET),
            header=read.value(HEADER) if read.node(HEADER.name) else None,
            columns=columns,
            table=read.value(TABLE),
            header_rows=read.value(HEADER_ROWS),
            ignore=read.values(IGNORE),
            warn_of_bad_cells=read.value(BAD_CELLS) == "warn",
            empty=read.values(EMPTY),
            shape=shape,
            place=read.place,
            language=self._context.language,
            numeric=(*numeric, *(f"back-{name}" for name in numeric)),
            designed=bool(self._design),
        )
        if path in self._context.stand_ins.values():
            # A copy was saved by someone else's program.
            settings = replace(settings, encoding="", delimiter="")
        # Without a design, a column such as back-text is read only if `columns` names it. Such decks are
        # older than these columns, and an upgrade must not change their cards.
        unasked = () if self._design else set(back_fields) - columns.keys()
        table = read_table(path, settings, [field for field in fields if field not in unasked], problems)
        if table is None:
            return []
        unread = self._context.unread_tables
        for place, warning in table.sheet_tables.items():
            if unread.setdefault((table.settings.sheet, place), warning):
                unread[table.settings.sheet, place] = warning
        return table.cards.value if isinstance(table.cards.value, list) else []

    def _check_counts(self, rows: list[Node], counts: list[int]) -> bool:
        """Report suspicious counts. Return False for a deck that is too large to read."""
        deck, records = self._deck, self._records
        if (
            len(rows) > 2
            and 2 * counts[-1] == sum(counts)
            and not field_text(rows[-1], "text")
            and field_text(rows[0], "text")
        ):
            message = "this card's count is the sum of the others. If it is a total, remove it"
            records.warn(rows[-1].place, message, deck)
        if (total := max(sum(counts), len(rows))) > limits.CARDS:
            message = f"this deck has {total:,} cards, and the limit is {limits.CARDS:,}"
            records.report(rows[counts.index(max(counts))].place, message, deck)
            return False
        if rows and not any(counts):
            records.report(rows[0].place, "no card has a count above 0, so there is nothing to print", deck)
        return True

    def _add(self, cards: dict[str, Card], name: str, row: Node, count: int, span: Span | None) -> None:
        """Read a row into `cards`, under the id `name`."""
        if not is_name(name):
            self._records.report(row.place, f"“{name}” cannot be an id", self._deck, NAME_RULE)
        elif name not in cards:
            back = row.value.get("back") if isinstance(row.value, dict) else None
            is_face = self._has_second_faces and back is not None and isinstance(back.value, dict)
            shape = self._shape
            if is_face:
                shape = replace(shape, fields=shape.fields | {"back": face_shape(shape)})
            fields = self._records.record(row, shape, self._deck / name)
            self._records.items[self._deck / name] = bool(field_text(row, "id"))
            cards[name] = Card(
                self._deck / name, count, fields, row.place, is_face and "back" in fields, span
            )
        elif field_text(row, "id"):
            message = f"the id “{name}” is also on line {cards[name].place.line}"
            self._records.report(row.place, message, self._deck)
        else:
            # Rows that are alike in everything are copies of one card.
            cards[name] = cards[name]._replace(copies=cards[name].copies + count, count_span=None)


def _without_values(row: Node, texts: tuple[str, ...]) -> Node:
    if not isinstance(row.value, dict):
        return row
    return row._replace(
        value={name: it for name, it in row.value.items() if field_text(row, name) not in texts}
    )


def _is_bare_count(row: Node, deck: Key, reader: RecordReader) -> bool:
    """Tell whether a row has only a count, and warn if so. It is a sum or a filled-down quantity."""
    if is_bare := isinstance(row.value, dict) and list(row.value) == ["count"]:
        reader.warn(
            row.place, "this row has only a count, and is left out. For blank cards, give it an id", deck
        )
    return is_bare


def _count(row: Node, deck: Key, reader: RecordReader) -> int:
    """Return a row's number of copies. An empty count is 1, and so is a wrong one, which is reported."""
    node = row.value.get("count") if isinstance(row.value, dict) else None
    if node is None or (isinstance(node.value, str) and not node.value.strip()):
        return 1
    if match := COUNT.fullmatch(field_text(row, "count")):
        return int(match[1])
    typed = field_text(row, "count")
    hint = "A count cannot be a reference." if "{@" in typed else ""
    reader.report(node.place, f"the count must be a whole number, not “{typed}”", deck, hint)
    return 1


def _without_count(row: Node) -> Node:
    if not isinstance(row.value, dict):
        return row
    return row._replace(value={name: node for name, node in row.value.items() if name != "count"})


def _ids(rows: list[Node], naming_fields: tuple[str, ...], words_of: Callable[[str], str]) -> list[str]:
    """Return each row's id.

    A row that gives none is named after its title, or else its `naming_fields`. Rows with the same name get a
    digest of their text as well, or if that is the same too, a digest of all their fields.
    """

    def title(row: Node) -> str:
        return field_text(row, "title") or " ".join(field_text(row, name) for name in naming_fields)

    ids = [field_text(row, "id") for row in rows]
    derived = [index for index, given in enumerate(ids) if not given]
    titles = {index: slug(words_of(title(rows[index]))) for index in derived}
    contents = {index: stable_digest(_content(rows[index]))[:8] for index in derived}

    def by_words(index: int) -> str:
        return wording_digest(Node(field_text(rows[index], "text"), rows[index].place))

    for suffix in (lambda _: "", by_words, contents.__getitem__):
        names = {index: f"{titles[index]}-{suffix(index)}".strip("-") for index in derived}
        uses = Counter(name for name, _ in {(names[index], contents[index]) for index in derived})
        taken = {"", *ids}
        for index, name in names.items():
            if uses[name] == 1 and name not in taken:
                ids[index] = name
        derived = [index for index in derived if not ids[index]]
    return ids


def _content(node: Node) -> object:
    if isinstance(node.value, dict):
        return sorted((name, _content(child)) for name, child in node.value.items() if child.value)
    return node.value.strip() if isinstance(node.value, str) else [_content(child) for child in node.value]

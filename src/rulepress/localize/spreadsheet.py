"""Read translations from a spreadsheet: find a language's columns, and the text that each cell translates."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from rulepress.formats.spreadsheet.worksheet import PREAMBLE, Row, Worksheet
from rulepress.localize.catalog import Catalog
from rulepress.localize.language import language_names
from rulepress.localize.merging import OfferedTranslation
from rulepress.localize.messages import Message, wording
from rulepress.model.keys import Key
from rulepress.model.names import fold
from rulepress.model.problems import Place, Problem
from rulepress.read.free_values import yes_or_no
from rulepress.read.tables import TableSettings, column_field, read_sheets
from rulepress.read.tables.header import HeaderFinder
from rulepress.read.tables.names import header_words

# What Weblate and other translators' tools call the two columns.
_SOURCE_NAMES = ("source", "original", "msgid")
_TARGET_NAMES = ("target", "translation", "msgstr")
_NEEDS_WORK_NAMES = ("fuzzy", fold("needs work"), fold("needs editing"))


def offers_in_spreadsheet(
    path: Path, catalog: Catalog, source_language: str, messages: Sequence[Message], problems: list[Problem]
) -> list[OfferedTranslation] | None:
    """List the translations in a spreadsheet, or return None if no column is in the language.

    Raises ProblemError for an unreadable file.
    """
    language, index = catalog.language, _TextIndex(messages, catalog.plurals.count)
    names, source_names = ({*map(fold, language_names(code))} for code in (language, source_language))
    # The header tells the delimiter, which the | between plural forms could be taken for.
    headers = {name: name for name in (*names, *source_names, *_SOURCE_NAMES, *_TARGET_NAMES)}
    finder = HeaderFinder(index.fields, TableSettings(columns=headers))
    sheets, _ = read_sheets(path, TableSettings(), finder, problems)
    offers: list[OfferedTranslation] = []
    has_column = False
    for sheet in sheets:
        for at, header in enumerate(_possible_headers(sheet, finder, index)):
            targets = _target_columns(header, names)
            # “id” and “No” are also the codes of languages.
            if targets := {
                it: rest
                for it, rest in targets.items()
                if rest or not index.are_ids(sheet.rows[at + 1 :], it)
            }:
                has_column = True
                columns = _Columns(header, targets, source_names, index.fields)
                offers += (
                    offer
                    for row in sheet.rows[at + 1 :]
                    for offer in _offers(sheet, row, columns, index, problems)
                )
                break
    return offers if has_column else None


def _possible_headers(sheet: Worksheet, finder: HeaderFinder, index: "_TextIndex") -> list[Row]:
    """List the rows that may name a language. Below a header, a card such as “De Luxe” names none."""
    score, at = finder.find(sheet.rows)
    if score < 2:
        return sheet.rows[: PREAMBLE + 1]
    second = [row for row in sheet.rows[at + 1 : at + 2] if index.by_id.keys().isdisjoint(row.cells.values())]
    return [*sheet.rows[: at + 1], *second]


def _without_language(name: str, names: set[str]) -> str | None:
    """Strip the language from a column's name: “Text (DE)” gives “Text”. Return None if it has none."""
    words = header_words(name)
    for count in range(len(words), 0, -1):
        if fold("".join(words[-count:])) in names:
            return " ".join(words[:-count])
        if fold("".join(words[:count])) in names:
            return " ".join(words[count:])
    return None


def _target_columns(header: Row, names: set[str]) -> dict[int, str]:
    """Find the columns in the target language, each with the rest of its name."""
    short = {column: name for column, name in header.cells.items() if len(header_words(name)) <= 4}
    if len(header.cells) < 2:
        return {}
    found = {
        column: rest for column, name in short.items() if (rest := _without_language(name, names)) is not None
    }
    return found or {column: "" for column, name in short.items() if fold(name) in _TARGET_NAMES}


class _Columns:
    """A sheet's columns in the language, each with its field and its column in the source's, where known."""

    def __init__(
        self, header: Row, targets: dict[int, str], source_names: set[str], fields: Sequence[str]
    ) -> None:
        self.fields = {
            column: (rest and column_field(rest, fields, True)) or "" for column, rest in targets.items()
        }
        others = {
            fold(_without_language(name, source_names) or name): column
            for column, name in header.cells.items()
            if column not in targets
        }
        source = next(
            (at for at, name in header.cells.items() if fold(name) in (*source_names, *_SOURCE_NAMES)), None
        )
        self.needs_work = next(
            (at for at, name in header.cells.items() if fold(name) in _NEEDS_WORK_NAMES), 0
        )
        self.originals = {
            column: others.get(fold(rest)) if rest else source for column, rest in targets.items()
        }


class _TextIndex:
    """A game's texts by key, by the card or section that holds them, and by wording."""

    def __init__(self, messages: Sequence[Message], plural_forms: int) -> None:
        self._plural_forms = plural_forms
        self.fields = sorted({"id", *(message.field for message in messages)} - {""})
        self.by_key = {str(message.key): message for message in messages}
        self.by_wording: dict[str, list[Message]] = defaultdict(list)
        self.by_id: dict[str, list[Message]] = defaultdict(list)
        for message in messages:
            self.by_wording[wording(message.source)].append(message)
            if message.is_cut_out:
                self.by_id[message.key.item].append(message)

    def are_ids(self, rows: list[Row], column: int) -> bool:
        """Tell whether a column mostly holds the ids of cards."""
        cells = [row.cells[column] for row in rows if column in row.cells]
        return 2 * sum(cell in self.by_id for cell in cells) > len(cells)

    def worded(self, cell: str) -> list[Message]:
        """List the texts that have the same wording as this cell."""
        return self.by_wording.get(wording(cell), [])

    def suited_to(self, translation: str, messages: list[Message]) -> list[Message]:
        """Keep the texts that take as many forms as the translation has, if any do.

        A term and a title may be the same word. Only the term's cell has all its plural forms.
        """
        forms = len(re.sub(r"\{[^{}]*\}", "", translation).split("|"))
        suited = [other for other in messages if forms == (self._plural_forms if other.plural else 1)]
        return suited or messages


def _owner(message: Message) -> Key:
    return message.key.start(2) if message.is_cut_out else message.key.parent


def _offers(
    sheet: Worksheet, row: Row, columns: _Columns, index: _TextIndex, problems: list[Problem]
) -> list[OfferedTranslation]:
    others = {
        column: cell
        for column, cell in row.cells.items()
        if column not in (*columns.fields, columns.needs_work)
    }
    offers: list[OfferedTranslation] = []
    for column in (column for column in columns.fields if row.cells.get(column)):
        place = Place(sheet.path, row.number, column)
        messages = _translated_texts(others, columns.fields[column], columns.originals.get(column), index)
        if note := row.notes.get(column):
            problems.append(Problem(place, f"this cell is left out: it {note.what}", note.hint, warning=True))
        elif not messages:
            hint = "A row needs its key, its card's id, or the source's own words."
            problems.append(
                Problem(
                    place, "this cell is left out: no text of the game matches its row", hint, warning=True
                )
            )
        else:
            original = others.get(columns.originals.get(column) or 0, "")
            mark = row.cells.get(columns.needs_work, "")
            is_marked = bool(mark) and yes_or_no(mark) is not False
            for message in index.suited_to(row.cells[column], messages):
                offer = _offer(message, row.cells[column], original, place)
                offers.append(
                    offer._replace(
                        needs_work=offer.needs_work or is_marked, can_mark=bool(columns.needs_work)
                    )
                )
    return offers


def _offer(message: Message, cell: str, original: str, place: Place) -> OfferedTranslation:
    """Convert a cell to an offered translation. A term's cell has its plural forms, with | between them."""
    if message.plural:
        return OfferedTranslation(message.key, cell.split("|"), place)
    offer = OfferedTranslation(message.key, [cell], place, is_typed=True)
    if original and wording(original) != wording(message.source):
        return offer._replace(needs_work=True, earlier=(wording(original), ""))
    return offer


def _translated_texts(
    cells: dict[int, str], field: str, original: int | None, index: _TextIndex
) -> list[Message]:
    """Find the texts that a row translates: by key, else by wording, else by card and field."""
    if keyed := [index.by_key[cell] for cell in cells.values() if cell in index.by_key]:
        return keyed[:1]
    worded = {column: index.worded(cell) for column, cell in cells.items()}
    named = [index.by_id.get(cell, []) for cell in cells.values()]
    votes = Counter(owner for found in (*worded.values(), *named) for owner in set(map(_owner, found)))
    if original is not None:
        candidates = worded.get(original, [])
    elif field:
        candidates = [index.by_key[key] for owner in votes if (key := str(owner / field)) in index.by_key]
    else:
        # With two texts in the row, nothing tells which one the column translates.
        found = {cells[column]: messages for column, messages in worded.items() if messages}
        candidates = next(iter(found.values())) if len(found) == 1 else []
    candidates = [message for message in candidates if field and message.field == field] or candidates
    most = max((votes[_owner(message)] for message in candidates), default=0)
    best = [message for message in candidates if votes[_owner(message)] == most]
    # A row may stand for several cards only if they all have the same text.
    return best if len({message.source for message in best}) == 1 else []

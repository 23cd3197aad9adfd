"""Find a list's language, and the columns that translate other columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulepress.localize.words import base_language
from rulepress.model.names import fold
from rulepress.read.tables.names import USUAL_FIELDS, guess_language, header_languages, usual_field
from rulepress.scaffold.column import Column
from rulepress.scaffold.language import language_of, split_language
from rulepress.scaffold.lists import RawList


@dataclass(frozen=True)
class TranslatedColumn:
    """A column that holds the `source` column's texts in another language."""

    column: Column
    language: str
    source: Column


@dataclass
class _ColumnGroup:
    """The columns that hold one field, by language. `unmarked` is the one whose header names no language."""

    header: str
    unmarked: Column | None = None
    marked: dict[str, Column] = field(default_factory=dict)


def list_language(lists: Sequence[RawList]) -> str | None:
    """Return the language of the sources, or None if neither the cells nor the headers settle it."""
    columns = [column for raw in lists for column in raw.columns]
    groups = [group for raw in lists for group in _group_by_field(raw.columns)]
    marked = {column for group in groups for column in group.marked.values()}
    plain = [
        column
        for column in columns
        if column not in marked and not column.holds_pictures and not column.holds_addresses
    ]
    main = next((group for group in groups if not group.unmarked), None)
    return (
        language_of(cell for column in plain if column.holds_sentences for cell in column.cells.values())
        or (next(iter(main.marked)) if main else None)
        or language_of(cell for column in plain for cell in column.cells.values())
        or _header_language(plain)
    )


def _header_language(columns: list[Column]) -> str | None:
    """Guess the language from the headers.

    English does not count: people use it for lists in any language.
    """
    language = guess_language(column.header for column in columns)
    return None if language == "en" else language


def find_translations(columns: list[Column], language: str) -> list[TranslatedColumn]:
    """Return the columns in other languages, and strip the language's name from their sources' headers."""
    found = []
    for group in _group_by_field(columns):
        others = dict(group.marked)
        source = others.pop(base_language(language), None) or group.unmarked or others.pop(next(iter(others)))
        if group.unmarked and group.unmarked is not source:
            others.setdefault(language_of(group.unmarked.cells.values()) or "en", group.unmarked)
        if source is not group.unmarked:
            source.header = group.header or "text"
        found += [TranslatedColumn(column, other, source) for other, column in others.items()]
    return found


def _group_by_field(columns: list[Column]) -> list[_ColumnGroup]:
    """Group the columns that hold the same field in different languages."""
    texts = [column for column in columns if column.header and column.cells and not column.holds_numbers]
    texts = [column for column in texts if not column.is_nested]
    # In “Text, Testo” no header names a language, but the cells of the second one do.
    spoken = [language_of(column.cells.values()) for column in texts if column.holds_sentences]
    further = [language for language in spoken if language and language != next(filter(None, spoken))]
    groups: dict[str, _ColumnGroup] = {}
    for column in texts:
        header, language = split_language(column.header)
        group = groups.setdefault(usual_field(header) or fold(header), _ColumnGroup(header))
        if language is None and group.unmarked:
            language = next(
                (
                    other
                    for other in further
                    if other in header_languages(header) - header_languages(group.header)
                ),
                None,
            )
        elif language is None:
            group.unmarked = column
        if language in group.marked:  # as in “effect_en, description_en”: two things with one field's names
            group = groups.setdefault(f"also {fold(header)}", _ColumnGroup(header))
        if language:
            group.marked.setdefault(language, column)
    return [
        group
        for name, group in groups.items()
        if len(group.marked) + bool(group.unmarked) > 1 or (group.marked and name in USUAL_FIELDS)
    ]

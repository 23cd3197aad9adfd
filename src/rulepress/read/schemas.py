"""Generate JSON Schemas of the source files, for editors, from the same tables that the reader uses."""

import json
from collections.abc import Iterable
from typing import assert_never

from rulepress.read.components.kinds import COMMON, KIND, READERS
from rulepress.read.designs import DESIGNS
from rulepress.read.game import DOCUMENTS, GAME_SETTINGS
from rulepress.read.parsers import ANY_SCALAR, Schema
from rulepress.read.settings import (
    AnySetting,
    ListSetting,
    PrintedSetting,
    SectionSetting,
    Setting,
    SettingsTable,
)
from rulepress.read.shapes import CARD, LIBRARY_BLOCKS, Block, ListOf, Record, Scalar, Shape, sections_shape
from rulepress.read.terms import TERM_SETTINGS

# The descriptions of the fields in card lists, documents and terms.yaml. Settings carry their own.
_DESCRIPTIONS = {
    "id": "A stable name for catalogs, errata and --cards.",
    "count": "The number of copies. 0 leaves the card out.",
    "text": "Inline Markdown with terms: {2 stone}, {3}, {stone}, {:stone}.",
    "type": "The type line.",
    "cost": "The corner value.",
    "image": "A picture in the game's folder or its art/.",
    "color": 'A name such as red, or "#a8322d" in quotes.',
    "icon": "A picture in the game's icons/, or the name of one in the library.",
}


def _object(properties: dict[str, Schema], required: Iterable[str] = (), *, closed: bool = True) -> Schema:
    described = {
        name: ({"description": _DESCRIPTIONS[name]} if name in _DESCRIPTIONS else {}) | schema
        for name, schema in properties.items()
    }
    return {
        "type": "object",
        "properties": described,
        "required": list(required),
        "additionalProperties": not closed,
    }


def _map(item: Schema) -> Schema:
    return {"type": "object", "additionalProperties": item}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _of_table(table: SettingsTable, special: dict[str, Schema] | None = None) -> Schema:
    properties = {setting.name: {"description": setting.doc} | _of_setting(setting) for setting in table}
    return _object(properties | (special or {}), (setting.name for setting in table if setting.example))


def _of_setting(setting: AnySetting) -> Schema:
    match setting:
        case Setting():
            return setting.parse.schema
        case ListSetting():
            return _one_or_more(setting.parse.schema)
        case PrintedSetting():
            value = ANY_SCALAR if isinstance(setting.shape, Scalar) else {}
            return _map(value) if setting.by_name else value
        case SectionSetting():
            group: Schema = {"type": "object"} if setting.table is None else _of_table(setting.table)
            return _one_or_more(group) if setting.is_list else group
        case _:
            assert_never(setting)


def _of_shape(shape: Shape, definitions: dict[str, Schema]) -> Schema:
    """Return a `$ref` to the schema of a shape.

    Each distinct shape goes into `definitions` once, since blocks use the same ones many times.
    """
    schema = ANY_SCALAR
    if isinstance(shape, ListOf):
        item = _of_shape(shape.item, definitions)
        schema = {"type": ["array", "object"], "items": item, "additionalProperties": item}
    elif isinstance(shape, Block):
        kinds = {name: _of_shape(kind, definitions) for name, kind in shape.kinds.items()}
        # A project may have its own block under a library block's name, so those only offer completions.
        kinds |= {name: {"anyOf": [kinds[name], {}]} for name in kinds if name in LIBRARY_BLOCKS}
        schema = {"anyOf": [ANY_SCALAR, _object({"id": ANY_SCALAR, **kinds}, closed=False)]}
    elif isinstance(shape, Record):
        fields = {name: _of_shape(field, definitions) for name, field in shape.fields.items()}
        record = _object({"id": ANY_SCALAR, **fields}, shape.required)
        schema = {"anyOf": [fields[shape.shorthand], record]} if shape.shorthand in fields else record
    name = next((name for name, known in definitions.items() if known == schema), f"shape{len(definitions)}")
    definitions[name] = schema
    return {"$ref": f"#/definitions/{name}"}


def _of_file(shape: Shape) -> Schema:
    definitions: dict[str, Schema] = {}
    return {"allOf": [_of_shape(shape, definitions)], "definitions": definitions}


def schema_files() -> dict[str, str]:
    """Return the text of each schema, by file name."""
    kinds = [
        _of_table((*COMMON, *reader.table), {KIND.name: {"const": kind}}) for kind, reader in READERS.items()
    ]
    # What a field holds depends on the deck's design and its own fields, so these only offer completions.
    designed: dict[str, Schema] = {name: {} for design in DESIGNS.values() for name in design.fields}
    plain = dict.fromkeys(("id", "count", *CARD.fields), ANY_SCALAR)
    card = _object(designed | plain | {"back": {}}, closed=False)
    term = _object(dict.fromkeys(TERM_SETTINGS, ANY_SCALAR))
    schemas: dict[str, Schema] = {
        "game": _of_table(
            GAME_SETTINGS, {DOCUMENTS.name: {"description": DOCUMENTS.doc} | _map({"anyOf": kinds})}
        ),
        "cards": {"type": "array", "items": {"anyOf": [card, ANY_SCALAR]}},
        "terms": _map({"anyOf": [ANY_SCALAR, term]}),
        "document": _of_file(sections_shape({})),
    }
    heading = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        f"{name}.json": json.dumps(
            {**heading, "title": f"Rulepress {name}", **schema}, indent=1, ensure_ascii=False
        )
        + "\n"
        for name, schema in schemas.items()
    }

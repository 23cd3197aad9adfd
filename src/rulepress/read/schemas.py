"""JSON Schemas of the source files, for editors. They come from the same tables that the reader uses."""

import json
from collections.abc import Iterable

from rulepress.model.options import FLIPS, LAYOUTS
from rulepress.model.sizes import CARD_SIZES, PAPERS
from rulepress.read.deck import READ_SETTINGS
from rulepress.read.game import DOCUMENT_SETTINGS, EDITION_SETTINGS, GAME_SETTINGS
from rulepress.read.shapes import CARD, Block, ListOf, Record, Shape, sections_shape
from rulepress.read.terms import PLURAL_CATEGORIES

Schema = dict[str, object]

# Rulepress reads every scalar as typed, while an editor takes `3` and `no` for other types.
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_MEANINGS = {
    "format": "The version of the source format.",
    "title": "The printed title.",
    "subtitle": "A line under the title.",
    "language": "The language of the sources, such as it or en.",
    "notice": "A short warning that prints on every card and document.",
    "show-notice": "false removes the notice.",
    "shapes": "Named shapes for `fields` and `blocks`.",
    "field-names": "What errata sheets call the game's own fields.",
    "documents": "The decks, documents and bundles, by name.",
    "editions": "What a plain build prints.",
    "source": "The file with the content.",
    "template": "NAME stands for templates/NAME.html.j2, NAME-back.html.j2 and NAME.css.",
    "color": 'A name such as red, or "#a8322d" in quotes.',
    "labels": "Texts that the template prints, by name.",
    "pictures": "Pictures that the template prints, by name.",
    "size": "A named size, or mm as 63x88.",
    "fields": "The deck's own fields and their shapes.",
    "read": "How the card list is read.",
    "min-text-size": "The floor for shrinking card text, in points.",
    "back": "The text on the back.",
    "back-image": "A picture that fills the back.",
    "pages": "The most pages allowed.",
    "blocks": "The document's own kinds of block and their shapes.",
    "parts": "The documents and decks to join, in order.",
    "errata-since": "Print the errata for owners of this revision.",
    "id": "A stable name for catalogs, errata and --cards.",
    "count": "The number of copies. 0 leaves the card out.",
    "text": "Inline Markdown with terms: {2 stone}, {3}, {stone}, {:stone}.",
    "type": "The type line.",
    "cost": "The corner value.",
    "image": "An SVG, PNG or JPEG in the game's folder or its art/.",
    "icon": "A picture in the game's icons/.",
    "header": "The row with the column names, or 0 for none.",
    "columns": "For each field, its column's name or letter.",
}


def _object(
    keys: Iterable[str], special: Schema, required: Iterable[str] = (), *, closed: bool = True
) -> Schema:
    properties = {}
    for key in keys:
        schema = special.get(key, _SCALAR)
        assert isinstance(schema, dict)
        properties[key] = ({"description": _MEANINGS[key]} if key in _MEANINGS else {}) | schema
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": not closed,
    }


def _map(item: Schema) -> Schema:
    return {"type": "object", "additionalProperties": item}


def _some(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _named_size(names: Iterable[str]) -> Schema:
    return {
        "anyOf": [{"enum": list(names)}, {"type": "string", "pattern": "^[0-9.,]+ *[x×] *[0-9.,]+( *mm)?$"}]
    }


def _of_shape(shape: Shape) -> Schema:
    if isinstance(shape, ListOf):
        item = _of_shape(shape.item)
        return {"type": ["array", "object"], "items": item, "additionalProperties": item}
    if isinstance(shape, Block):
        kinds: Schema = {name: _of_shape(kind) for name, kind in shape.kinds.items()}
        return {"anyOf": [_SCALAR, _object(("id", *kinds), kinds, closed=False)]}
    if isinstance(shape, Record):
        fields: Schema = {name: _of_shape(field) for name, field in shape.fields.items()}
        record = _object(("id", *fields), fields, shape.required)
        return {"anyOf": [_SCALAR, record]} if "text" in fields else record
    return _SCALAR


def _game() -> Schema:
    mapping: Schema = {"type": "object"}
    special: Schema = {
        "size": _named_size(CARD_SIZES),
        "labels": _map(_SCALAR),
        "pictures": _map(_SCALAR),
        "fields": mapping,
        "blocks": mapping,
        "parts": _some(_SCALAR),
        "read": _object(READ_SETTINGS, {"columns": _map(_SCALAR)}),
    }
    documents = [
        _object(keys, special | {"kind": {"const": kind}}, ["kind"])
        for kind, keys in DOCUMENT_SETTINGS.items()
    ]
    edition: Schema = {
        "documents": _some(_SCALAR),
        "languages": _some(_SCALAR),
        "papers": _some(_named_size(PAPERS)),
        "layout": {"enum": list(LAYOUTS)},
        "flip": {"enum": list(FLIPS)},
        "low-ink": {"type": "boolean"},
    }
    game: Schema = {
        "show-notice": {"type": "boolean"},
        "shapes": mapping,
        "field-names": _map(_SCALAR),
        "documents": _map({"anyOf": documents}),
        "editions": _some(_object(EDITION_SETTINGS, edition)),
    }
    return _object(GAME_SETTINGS, game, ("title", "language", "documents"))


def schema_files() -> dict[str, str]:
    card = _object(("id", "count", *CARD.fields), {}, closed=False)
    schemas: dict[str, Schema] = {
        "game": _game(),
        "cards": {"type": "array", "items": {"anyOf": [card, _SCALAR]}},
        "terms": _map({"anyOf": [_SCALAR, _object((*PLURAL_CATEGORIES, "icon"), {})]}),
        "document": _of_shape(sections_shape({})),
    }
    heading = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        f"{name}.json": json.dumps(
            {**heading, "title": f"Rulepress {name}", **schema}, indent=1, ensure_ascii=False
        )
        + "\n"
        for name, schema in schemas.items()
    }

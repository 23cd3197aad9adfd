"""Warn about the values and fields that do not print, and about the names that are no field."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rulepress.model.components import BACK_FIELDS
from rulepress.model.content import Value, values_by_path, values_in
from rulepress.model.findings import Inspection
from rulepress.model.inline_parser import plain
from rulepress.model.keys import Key
from rulepress.model.pieces import Pieces, Subject
from rulepress.model.problems import Place, Problem, suggestion
from rulepress.typeset.html.data import template_name
from rulepress.typeset.html.rendering import similar_name
from rulepress.typeset.jobs import Setup
from rulepress.typeset.problems import card_fields, line_place

_QUOTED_LENGTH = 40


class Inspected(NamedTuple):
    """A card's front or a document, with what typesetting learned about it."""

    subject: Subject
    inspection: Inspection


def unprinted_problems(
    inspected: Inspected, quoted: Collection[Key], excused: Collection[str] = ()
) -> Iterator[Problem]:
    """Warn about each value that does not print, unless another quotes it or its field is `excused`."""
    subject, inspection = inspected
    values = values_by_path(subject.fields) if inspection.unprinted else {}
    for path in inspection.unprinted:
        value, is_card = values[path], path[0] == "card"
        if value.key in quoted or (is_card and template_name(str(path[1])) in excused):
            continue
        if is_card:
            hint = f"This card has no place for its “{path[1]}”. Remove it, or use another design."
        else:
            hint = "Its block has no place for it. Remove it, or put it in a block of its own."
        message = f"“{_start_of(value)}” does not print"
        yield Problem(value.place, message, hint, str(value.key), warning=True, code="unused-field")


def _start_of(value: Value) -> str:
    words = plain(value.text) or value.text
    return words if len(words) <= _QUOTED_LENGTH else f"{words[:_QUOTED_LENGTH].rstrip()}…"


def deck_problems(
    deck: Pieces, fronts: Sequence[Inspected], quoted: Collection[Key], setup: Setup
) -> list[Problem]:
    """Report fields that no card shows, values that some card leaves out, and names that are no field.

    `fronts` are those of the whole deck, since a field that seems unused may print on another card.
    """
    inspections = [front.inspection for front in fronts]
    filled, unused = _unused_fields(deck, fronts)
    excused = {*unused, *deck.fields_on_backs}
    problems = [problem for front in fronts for problem in unprinted_problems(front, quoted, excused)]
    names = sorted(map(template_name, {"id", *deck.known_fields, *deck.declared_fields, *filled}))
    unknown = {name: line for found in inspections for name, line in found.empty_fields if name not in names}
    is_blank = any(finding.code == "blank" for found in inspections for finding in found.findings)
    for name, line in unknown.items():
        meant = similar_name(name, list(unused))
        unused.pop(meant, None)
        place, message = line_place(line, setup), f"“{name}” is no field of the deck “{deck.name}”"
        # A misspelling that leaves a card blank is an error.
        is_certain = is_blank and meant in filled and not setup.draft
        hint = suggestion(name, [meant] if meant else names)
        problems.append(Problem(place, message, hint, deck.name, warning=not is_certain, code="unknown-name"))
    for name, place in unused.items():
        message = f"no card of the deck “{deck.name}” shows the field “{name}”"
        hint = f"Choose a design that has it, or print {{{{ card.{name} }}}} in a template."
        problems.append(Problem(place, message, hint, deck.name, warning=True, code="unused-field"))
    return problems


def _unused_fields(deck: Pieces, fronts: Sequence[Inspected]) -> tuple[set[str], dict[str, Place]]:
    """Return the names of the fields that some card fills, and the place of each field that no face shows."""
    filled: dict[str, Place] = {}
    shown: set[str] = set()
    for subject, inspection in fronts:
        fields = {template_name(name): tree for name, tree in card_fields(subject).items()}
        shown.update(name for name in inspection.used_fields if name in fields)
        for name, tree in fields.items():
            filled.setdefault(name, next((value.place for value in values_in(tree)), subject.place))
    asked = {name for front in fronts for name in front.inspection.used_fields}
    declared = {template_name(name): place for name, place in deck.declared_fields.items()}
    idle = {name: place for name, place in declared.items() if name not in asked}
    shown.update(map(template_name, BACK_FIELDS), deck.fields_on_backs)
    unused = {name: place for name, place in (idle | filled).items() if name not in shown}
    return set(filled), {name: place for name, place in unused.items() if not _is_passed_on(name, fronts)}


def _is_passed_on(name: str, fronts: Sequence[Inspected]) -> bool:
    """Tell whether a template also gets this field's value in another place, as a design does its badges."""
    for subject, _ in fronts:
        fields = {template_name(field): tree for field, tree in card_fields(subject).items()}
        if keys := {value.key for value in values_in(fields.get(name, ""))}:
            return sum(value.key in keys for value in values_in(subject.fields)) > len(keys)
    return False

"""Find misspelled names and tests on translated text in the trace of a rendered template."""

import difflib
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from rulepress.model.content import FieldPath
from rulepress.model.findings import Finding, TemplateLine
from rulepress.typeset.html.data import Choice, Entries, Group, Miss, Trace

# How alike two names must be, from 0 to 1, for one to pass for a misspelling of the other.
_ALIKE = 0.75


class Rendering(NamedTuple):
    """The HTML that a template wrote.

    `asked_fields` are the card's fields that it asked for, and `empty_fields` those asked for in vain.
    Only a whole deck shows whether those are misspelled. `findings` are about all other names.
    `asked_values` are the values that it asked for at any depth, by their paths in the template's spelling.
    `game_templates` names the templates that took part and are not the library's.
    """

    html: str
    asked_fields: frozenset[str]
    empty_fields: tuple[tuple[str, TemplateLine], ...]
    findings: tuple[Finding, ...]
    asked_values: frozenset[FieldPath]
    game_templates: frozenset[str]


def read_trace(html: str, context: Mapping[str, object], trace: Trace, library: Set[str]) -> Rendering:
    """Combine a template's HTML with the findings from its trace. `library` names the library's templates."""
    found = context.get("card")
    card = found if isinstance(found, Group) else Group({})
    empty: dict[str, TemplateLine] = {}
    findings = []
    for miss in trace.misses:
        if miss.group is card:
            empty.setdefault(miss.name, miss.line)
        elif meant := _likely_name(miss, context, card):
            message = f"“{miss.name}” never has a value here"
            findings.append(Finding("unknown-name", message, f"Did you mean “{meant}”?", line=miss.line))
    for source, line in trace.comparisons:
        message = (
            f"this looks for “{source}” in a text that is translated, and so finds it only in one language"
        )
        hint = "Use the filter `untranslated`, as in `card.type | untranslated`."
        findings.append(Finding("translated-test", message, hint, line=line))
    asked = frozenset(name for name in card._asked if isinstance(name, str))
    values = frozenset(path for name, data in context.items() for path in _asked_values(data, (name,)))
    return Rendering(
        html,
        asked,
        tuple(empty.items()),
        tuple(dict.fromkeys(findings)),
        values,
        frozenset(filter(None, trace.templates_run - library)),
    )


def _asked_values(data: object, path: FieldPath) -> Iterator[FieldPath]:
    if isinstance(data, Entries):
        for index, entry in enumerate(data):
            yield from _asked_values(entry, (*path, index))
    elif isinstance(data, Group) and not isinstance(data, Choice):
        for name in data:
            if name in data._asked:
                yield from _asked_values(data[name], (*path, name))
    else:
        yield path


def similar_name(name: str, names: list[str]) -> str:
    """Return the one of `names` that `name` may be a misspelling of, or nothing."""
    return next(iter(difflib.get_close_matches(name.lower(), names, 1, _ALIKE)), "")


def _likely_name(miss: Miss, context: Mapping[str, object], card: Group) -> str:
    """Return the name that the template probably meant, or "".

    Many names are optional, so a miss is suspect only when a value with a similar name went unused.
    """
    if miss.group is not None:
        return similar_name(miss.name, [name for name in miss.group if name not in miss.group._asked])
    return f"card.{miss.name}" if miss.name in card else similar_name(miss.name, list(context))

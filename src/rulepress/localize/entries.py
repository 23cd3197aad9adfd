"""List a game's entries as plain data, for a front end that lets people translate."""

from typing import NamedTuple

from rulepress.localize.catalog import Catalog, earlier_wording, is_meant
from rulepress.localize.faithfulness import LEFT_OUT
from rulepress.localize.messages import for_errata_only
from rulepress.localize.notes import Notes, is_alt_text
from rulepress.localize.translations import State, judge_for, review
from rulepress.model.game import Game


class EntryView(NamedTuple):
    """One thing to translate. `keys` are those of all the values that print it, and `key` is the first.

    `forms` has one text, or a term's plural forms. `tokens` explains each token, and `required` lists those
    that a translation must have. `earlier` is the source that an outdated entry was made for, with a term's
    `earlier_plural`. For those who use this language as a guide, `own_where` and `own_tokens` quote the
    game's names in it. They are empty where that changes nothing.
    A build does not wait for an `is_optional` entry.
    """

    key: str
    keys: list[str]
    source: str
    plural: str
    figures: dict[str, str]
    forms: list[str]
    state: State
    fault: str
    doubt: str
    earlier: str
    earlier_plural: str
    guide: list[str]
    comment: str
    where: str
    own_where: str
    tokens: dict[str, str]
    own_tokens: dict[str, str]
    required: list[str]
    is_alt_text: bool
    is_optional: bool
    is_meant: bool
    can_be_left_out: bool


def entries(game: Game, catalog: Catalog, guide: Catalog | None = None) -> list[EntryView]:
    """List a game's entries in reading order. The catalog may be outdated, or have no file yet."""
    found = review(catalog, game)
    guides = review(guide, game).good if guide else {}
    notes = Notes(game, catalog.plurals)
    own_notes = Notes(game, catalog.plurals, catalog.language, found.good) if found.good else None
    judge = judge_for(catalog, game)
    faults = {problem.key: problem.message for problem in found.wrong}
    warnings = {problem.key: problem.message for problem in found.doubts}
    views = []
    for unit in found.units:
        message, entry, key = unit.message, unit.entry, unit.message.key
        earlier = earlier_wording(entry) if entry and found.states[key] == "outdated" else ("", "")
        earlier = ("", "") if earlier == (message.source, message.plural) else earlier
        where, tokens = notes.where(unit), {} if message.plural else notes.tokens(unit)
        own_where = own_notes.where(unit) if own_notes else where
        own_tokens = own_notes.tokens(unit) if own_notes and tokens else tokens
        views.append(
            EntryView(
                key=str(key),
                keys=[str(other.key) for other in unit.messages],
                source=message.source,
                plural=message.plural,
                figures=message.figures,
                forms=unit.forms + [""] * (catalog.plurals.count - len(unit.forms) if message.plural else 0),
                state=found.states[key],
                fault=faults.get(key, ""),
                doubt=warnings.get(key, ""),
                earlier=earlier[0],
                earlier_plural=earlier[1],
                guide=guides[key].forms if key in guides else [],
                comment=entry.tcomment if entry else "",
                where=where,
                own_where="" if own_where == where else own_where,
                tokens=tokens,
                own_tokens={} if own_tokens == tokens else own_tokens,
                required=judge.required_tokens(message),
                is_alt_text=is_alt_text(message),
                is_optional=message.is_tool_word or for_errata_only(key),
                is_meant=bool(entry and is_meant(entry)),
                can_be_left_out=not message.plural
                and not judge.shared_verdict([LEFT_OUT], unit.messages).fault,
            )
        )
    return views

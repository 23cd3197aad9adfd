"""Review a catalog: find which translations can be printed, and what is wrong with the others."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from rulepress.localize.catalog import MEANT, Catalog, earlier_wording, is_meant, is_reworded
from rulepress.localize.credit import CREDIT_KEY
from rulepress.localize.faithfulness import Judge
from rulepress.localize.references import References
from rulepress.localize.units import Unit, units_of
from rulepress.localize.words import base_language
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.problems import MISSING_TRANSLATION, Place, Problem

State: TypeAlias = Literal["translated", "missing", "outdated", "wrong"]


class Translation(NamedTuple):
    """One text, or a term's plural forms."""

    forms: list[str]
    place: Place
    is_meant: bool = False


@dataclass(frozen=True)
class Review:
    """A catalog's entries by state, with `states` by the first key of each of its `units`.

    `good` has every key that can be printed. `doubts` are warnings about good entries. `english` has the keys
    of the tool's words that lack a translation: they never stop a build, and count in no figure.
    """

    units: Sequence[Unit]
    states: Mapping[Key, State]
    good: Mapping[Key, Translation]
    missing: Sequence[Problem]
    outdated: Sequence[Problem]
    wrong: Sequence[Problem]
    doubts: Sequence[Problem]
    english: Sequence[Key]

    @property
    def counts(self) -> tuple[int, int, int, int, int]:
        """The number of all entries, then of the good, missing, outdated and wrong ones."""
        good = sum(state == "translated" for key, state in self.states.items() if key != CREDIT_KEY)
        missing, outdated, wrong = map(len, (self.missing, self.outdated, self.wrong))
        return good + missing + outdated + wrong, good, missing, outdated, wrong


def judge_for(catalog: Catalog, game: Game, references: References | None = None) -> Judge:
    is_other = base_language(catalog.language) != base_language(game.language)
    return Judge(references or References(game), catalog.plurals.count, is_other_language=is_other)


def meant_hint(game: str, language: str, key: Key) -> str:
    """Return the hint that tells a translator how to accept a warning."""
    command = f"rulepress accept {game} {key} --lang {language}"
    return f"To keep it, give the entry the comment “{MEANT}”, or run `{command}`."


def review(catalog: Catalog, game: Game, references: References | None = None) -> Review:
    """Judge every entry of a catalog against today's sources."""
    units = units_of(catalog, game)
    states: dict[Key, State] = {}
    good: dict[Key, Translation] = {}
    warnings, english = [], []
    judge = judge_for(catalog, game, references)
    language = catalog.language
    faulty: dict[State, list[Problem]] = {"missing": [], "outdated": [], "wrong": []}
    for unit in units:
        key = unit.message.key
        place = catalog.place(unit.entry) if unit.entry else unit.message.place
        state, text, hint = _state(unit, judge, game.name, language)
        states[key] = state
        if state == "translated":
            meant = bool(unit.entry and is_meant(unit.entry))
            good |= {message.key: Translation(unit.forms, place, meant) for message in unit.messages}
            if text and not meant:
                hint += "\n" + meant_hint(game.name, language, key)
                warnings.append(Problem(place, text, hint, str(key), language, warning=True))
        elif unit.message.is_tool_word and state != "wrong":
            english += [key] if key != CREDIT_KEY else []
        else:
            code = MISSING_TRANSLATION if state == "missing" else ""
            faulty[state].append(Problem(place, text, hint, str(key), language, code=code))
    warnings += _inconsistent_translations(units, good, game.name, language)
    return Review(
        units, states, good, faulty["missing"], faulty["outdated"], faulty["wrong"], warnings, english
    )


def _state(unit: Unit, judge: Judge, game: str, language: str) -> tuple[State, str, str]:
    """Return an entry's state, with the message and the hint of its problem, if it has one."""
    entry, message = unit.entry, unit.message
    if entry is None or not all(unit.forms):
        hint = "" if entry else f"Run `rulepress translate {game} {language}`, and fill it in."
        return "missing", f"missing translation of “{shortened(message.source)}”", hint
    if entry.fuzzy or unit.moved_from or is_reworded(entry, message):
        return "outdated", "outdated translation", _outdated_hint(unit, game, language)
    fault, warning = judge.shared_verdict(unit.forms, unit.messages)
    return "wrong" if fault else "translated", fault or warning, f"The source is: {message.source}"


def _outdated_hint(unit: Unit, game: str, language: str) -> str:
    assert unit.entry
    was, message = earlier_wording(unit.entry), unit.message
    if was != (message.source, message.plural):
        return (
            f"The source was: {' / '.join(filter(None, was))}\n"
            f"The source is:  {' / '.join(filter(None, (message.source, message.plural)))}\n"
            f"Run `rulepress translate {game} {language}` and update it, "
            f"or after a typo fix `rulepress accept {game} {message.key}`."
        )
    if moved_from := unit.moved_from or unit.entry.previous_msgctxt:
        return (
            f"It was written for the same words in {moved_from}.\n"
            f"If it suits this text too, run `rulepress accept {game} {message.key}`."
        )
    return "Check it, then clear “Needs work” (the fuzzy flag)."


def _inconsistent_translations(
    units: Sequence[Unit], good: Mapping[Key, Translation], game: str, language: str
) -> Iterator[Problem]:
    """Warn when one text has two translations.

    The same words in another field, or with other figures, are exempt: they may need another translation.
    """
    seen: dict[object, dict[str, Unit]] = defaultdict(dict)
    for unit in units:
        message = unit.message
        translation = good.get(message.key)
        if not translation or translation.is_meant:
            continue
        others = seen[message.group, message.amounts]
        others.setdefault(unit.forms[0], unit)
        if (first := next(iter(others.values()))).forms != unit.forms:
            text = (
                f"“{shortened(message.source)}” has two translations: “{shortened(unit.forms[0])}” here, "
                f"and “{shortened(first.forms[0])}” in {first.message.key}"
            )
            hint = meant_hint(game, language, message.key)
            yield Problem(translation.place, text, hint, str(message.key), language, warning=True)


def shortened(text: str) -> str:
    """Cut a text to 60 characters, for a message or a note."""
    return text if len(text) <= 60 else text[:57] + "…"

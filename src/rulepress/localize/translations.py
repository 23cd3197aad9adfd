"""Which translations can be printed, and what is wrong with the others."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.localize.catalog import Catalog, earlier_wording, is_reworded, translations
from rulepress.localize.messages import Message, mismatch
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.terms import term_word
from rulepress.read.values import check_characters


class Translation(NamedTuple):
    """One text, or a term's plural forms."""

    forms: list[str]
    place: Place


@dataclass
class Review:
    """A catalog's entries by state. A draft prints in spite of `missing` and `outdated` ones."""

    good: dict[str, Translation] = field(default_factory=dict)
    missing: list[Problem] = field(default_factory=list)
    outdated: list[Problem] = field(default_factory=list)
    wrong: list[Problem] = field(default_factory=list)

    @property
    def counts(self) -> tuple[int, int, int, int, int]:
        """All entries, then the good, missing, outdated and wrong ones."""
        good, missing, outdated, wrong = map(len, (self.good, self.missing, self.outdated, self.wrong))
        return good + missing + outdated + wrong, good, missing, outdated, wrong


def review(catalog: Catalog, messages: Sequence[Message], game: str) -> Review:
    result = Review()
    entries = catalog.match(messages)
    language = catalog.language
    for message in messages:
        entry = entries.get(message.key)
        place = catalog.place(entry) if entry else message.place
        forms = [unicodedata.normalize("NFC", form) for form in translations(entry)] if entry else []
        if entry is None or not all(forms):
            hint = "" if entry else f"Run `rulepress translate {game} {language}`, and fill it in."
            text = f"missing translation of “{_start(message.source)}”"
            result.missing.append(Problem(place, text, hint, message.key, language))
        elif entry.fuzzy or is_reworded(entry, message):
            was = earlier_wording(entry)
            hint = "Check it, then clear “Needs work” (the fuzzy flag)."
            if was != (message.source, message.plural):
                hint = (
                    f"The source was: {' / '.join(filter(None, was))}\n"
                    f"The source is:  {' / '.join(filter(None, (message.source, message.plural)))}\n"
                    f"Run `rulepress translate {game} {language}` and update it, "
                    f"or after a typo fix `rulepress accept {game} {message.key}`."
                )
            result.outdated.append(Problem(place, "outdated translation", hint, message.key, language))
        elif fault := fault_in(forms, message, catalog.plurals.count):
            result.wrong.append(
                Problem(place, fault, f"The source is: {message.source}", message.key, language)
            )
        else:
            result.good[message.key] = Translation(forms, place)
    return result


def fault_in(forms: list[str], message: Message, plural_forms: int) -> str:
    try:
        if message.plural:
            for form in forms:
                term_word(form)
            if len(forms) != plural_forms:
                return f"the term has {len(forms)} plural forms, and the language has {plural_forms}"
            return ""
        check_characters(forms[0], message.place)
        return mismatch(message.source, forms[0], plural_forms)
    except ProblemError as error:
        return error.problems[0].message
    except ValueError as error:
        return str(error)


def _start(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "…"

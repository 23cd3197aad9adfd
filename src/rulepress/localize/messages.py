"""The texts of a game that need a translator, and the rule that a translation must keep."""

import re
from collections import Counter
from typing import NamedTuple

from rulepress.localize import words
from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS
from rulepress.model.game import Game
from rulepress.model.markup import Token
from rulepress.model.problems import Place

# With its sign, and however the language groups thousands.
_NUMBER = re.compile(r"(?:(?<![^\s(])[-−])?\d+(?:[.,\xa0\u202f]\d{3}(?!\d))*")


class Message(NamedTuple):
    """A catalog entry as the sources want it. Only a term has a `plural`."""

    key: str
    source: str
    place: Place
    figures: dict[str, str]
    plural: str = ""

    @property
    def is_tool_word(self) -> bool:
        return self.key.startswith(words.PREFIX)


def for_errata_only(key: str) -> bool:
    return key.removeprefix(words.PREFIX).startswith("errata/")


def game_messages(game: Game) -> list[Message]:
    """In reading order, after the terms that the game prints."""
    texts = []
    used: set[str] = set()
    for value in game.values():
        if value.kind in MARKUP_KINDS:
            used.update(token.term for token in markup.tokens(value.text))
            if value.kind == "text" and markup.has_words(value.text):
                source, figures = markup.without_figures(value.text)
                texts.append(Message(value.key, source, value.place, figures))
    terms = [
        Message(
            f"terms/{name}", term.forms.get("one", term.forms["other"]), term.place, {}, term.forms["other"]
        )
        for name, term in game.terms.items()
        if name in used
    ]
    return terms + texts


def tool_messages(place: Place, groups: tuple[str, ...]) -> list[Message]:
    return [
        Message(words.PREFIX + key, text, place, {})
        for key, text in words.WORDS.items()
        if key.startswith(groups)
    ]


def catalog_messages(game: Game, language: str) -> list[Message]:
    """All that `locale/<language>.po` holds."""
    messages = [] if language == game.language else game_messages(game)
    if not words.are_shipped(language):
        groups = ("page/", "errata/", "sheet/") if game.decks else ("page/", "errata/")
        messages += tool_messages(game.place, groups)
    return messages


def mismatch(source: str, translation: str, plural_forms: int) -> str:
    """Why `translation` cannot stand for `source`, or "". Raises MarkupError."""
    wanted, found = _facts(source), _facts(translation)
    faults = [
        f"{verb} {', '.join(sorted(facts.elements()))}"
        for verb, facts in (("drops", wanted - found), ("adds", found - wanted))
        if facts
    ]
    for token in markup.tokens(translation):
        if len(token.forms) not in (0, 1, plural_forms):
            faults.append(f"gives {len(token.forms)} forms in {token}, where it takes 1 or {plural_forms}")
    return "the translation " + " and ".join(faults) if faults else ""


def _facts(text: str) -> Counter[str]:
    """The terms, icons and numbers of a text."""
    facts: Counter[str] = Counter()
    for part in markup.parse(text):
        if isinstance(part, Token):
            facts[str(part._replace(forms=()))] += 1
            facts.update(set(re.findall(r"\d+", " ".join(part.forms))))
        else:
            numbers = (re.sub(r"[^\d−-]", "", found).replace("−", "-") for found in _NUMBER.findall(part))
            facts.update(f"the number {number}" for number in numbers)
    return facts

"""Write the notes for translators: where an entry prints, how much room it has, and what its tokens mean."""

import math
from collections import defaultdict
from collections.abc import Sequence

from rulepress.localize import words
from rulepress.localize.credit import CREDIT_KEY, CREDIT_NOTE
from rulepress.localize.messages import Message
from rulepress.localize.plurals import Plurals
from rulepress.localize.references import References
from rulepress.localize.resolver import Resolver
from rulepress.localize.translations import shortened
from rulepress.localize.units import Unit
from rulepress.model import markup
from rulepress.model.components import CardList, Component, FlowDocument
from rulepress.model.content import MARKUP_KINDS
from rulepress.model.game import Game
from rulepress.model.inline_parser import links_in, plain
from rulepress.model.keys import ERRATA, GAME, NO_KEY, Key
from rulepress.model.markup import Token

_FIELDS = {
    "type": "type line",
    "flavor": "flavor text",
    "back": "back",
    "alt": "picture",
    "columns": "column head",
    "labels": "label",
    "notice": "notice on every card and document",
}
_LABELS = ("columns", "labels")
# A layout has room for about this much more than the source, and for a few more letters in a short text.
_GROWTH = 1.4
_MORE_LETTERS = 15
# The forms of an inflected token count for Weblate, though only one of them prints.
_LETTERS_FOR_A_FORM = 10
_MOST_LISTED = 5
# On a built-in card, in mm: what frames and badges take, and a title's letter at its smallest.
_BESIDE_TITLE, _BESIDE_TEXT, _ABOVE_AND_BELOW_TEXT = 24, 12, 34
_LETTER_WIDTH = 1.5
# In square mm, for type of 1 pt.
_LETTER_AREA = 0.08
_SHARE_BESIDE_ART = 0.3


class Notes:
    """The notes on one game's entries, for a language with these plurals."""

    def __init__(self, game: Game, units: Sequence[Unit], plurals: Plurals) -> None:
        self._game = game
        self._plurals = plurals
        self._references = References(game)
        self._resolver = Resolver(game, self._references, game.language, {}, plurals)
        self._longest: dict[tuple[str, str], int] = defaultdict(int)
        for message in (message for unit in units for message in unit.messages if message.is_cut_out):
            self._longest[_column(message)] = max(self._longest[_column(message)], len(message.source))
        # A Markdown paragraph's key does not name its section, so the last heading before it stands in.
        self._headings: dict[Key, Key] = {}
        latest: dict[str, Key] = {}
        for key in self._references.targets:
            if key.steps[2:] == ("title",):
                latest[key.component] = key
            self._headings[key] = latest.get(key.component, NO_KEY)

    def where(self, unit: Unit) -> str:
        """Describe where an entry prints, in the words that a player sees."""
        message = unit.message
        key = message.key
        if message.plural:
            return f"The term {{{key.item}}}, wherever it prints"
        if key == CREDIT_KEY:
            return CREDIT_NOTE
        if message.is_tool_word:
            return f"Printed by Rulepress {words.all_words()[key].where}. The source is English."
        if key.is_under(ERRATA):
            return "The errata sheet"
        if key.is_under(GAME):
            return f"The game's {_FIELDS.get(key.field, key.field)}"
        others = len(unit.messages) - 1
        return self._place(message) + (f", and {others} more with the same words" if others else "")

    def room(self, unit: Unit) -> int | None:
        """Estimate an entry's room in typed characters. Return None where it flows on, or does not print."""
        return min(filter(None, map(self._room, unit.messages)), default=None)

    def tokens(self, unit: Unit) -> dict[str, str]:
        """Explain what each token stands for."""
        tokens = (token._replace(forms=()) for token in markup.tokens(unit.message.source))
        return {str(token): self._meaning(token, unit) for token in tokens}

    def comment(self, unit: Unit) -> list[str]:
        """Return the lines of the comment above an entry in its catalog."""
        lines = [self.where(unit)]
        if unit.message.plural:
            examples = (
                ", ".join(map(str, self._plurals.examples(form))) for form in range(self._plurals.count)
            )
            return [f"{lines[0]}. Forms for: {' | '.join(examples)}"]
        if is_alt_text(unit.message):
            lines.append("Alt text: it does not print. Screen readers say it in place of the picture.")
        elif not unit.message.is_tool_word:
            room = self.room(unit)
            lines.append(room_note(room) if room else "Room: as much as it needs")
        if tokens := self.tokens(unit):
            lines.append(", ".join(f"{token} is {meaning}" for token, meaning in tokens.items()))
        if links_in(unit.message.source):
            lines.append("Keep each link's target, in (parentheses), as it is.")
        return lines

    def _place(self, message: Message) -> str:
        key = message.key
        component = self._game.documents[key.component]
        title = self._printed(component.key / "title") or component.name
        holders = key.parent.parents if key.parent.field in _LABELS else key.parents
        names = [self._printed(part / "title") or self._printed(part / "name") for part in holders[-2::-1]]
        if component.source and component.source.suffix == ".md" and not any(names):
            names = [self._printed(self._headings[key])]
        field = self._field(message)
        if isinstance(component, CardList) and len(key.steps) > 2 and key.item not in component.fields:
            inner = " > ".join((*key.parent.steps[2:], field))
            return f"{component.noun.capitalize()} “{names[0] or key.item}” in “{title}”: {inner}"
        return f"{' > '.join(f'“{name}”' for name in (title, *names) if name)}: {field}"

    def _field(self, message: Message) -> str:
        key = message.key
        if key.parent.field in _LABELS:
            return _FIELDS[key.parent.field]
        if head := self._printed(key.parent.parent / "columns" / key.field):
            return f"cell under “{head}”"
        own = self._printed(ERRATA / "fields" / message.field)
        return own or _FIELDS.get(message.field, message.field.replace("-", " "))

    def _printed(self, key: Key) -> str:
        """Return the value with this key as short plain text, or "" if there is none."""
        value = self._references.targets.get(key)
        if not value:
            return ""
        value = self._resolver.resolve(value)
        text = value.text
        if value.kind in MARKUP_KINDS:
            words_alone = markup.map_tokens(
                text, lambda token: "" if token.icon_only and not token.figure else token
            )
            text = plain(words_alone) or plain(text)
        return shortened(text)

    def _room(self, message: Message) -> int | None:
        component = self._game.documents.get(message.key.component)
        if not component or is_alt_text(message) or not (message.is_cut_out or _has_page_limit(component)):
            return None
        length = len(message.source)
        # The longest text in the same field of the same deck is known to fit.
        room = max(length * _GROWTH, length + _MORE_LETTERS, self._longest.get(_column(message), 0))
        if isinstance(component, CardList) and component.template in ("", "card"):
            room = max(room, self._room_on_card(component, message))
        forms = len(markup.tokens(message.source)) * self._plurals.count
        return 5 * math.ceil((room + forms * _LETTERS_FOR_A_FORM) / 5)

    def _room_on_card(self, deck: CardList, message: Message) -> float:
        """Return a low estimate of the characters that fit a built-in card at its smallest type size."""
        width, height = deck.size.width, deck.size.height
        if message.field in ("title", "type"):
            return (width - _BESIDE_TITLE) / _LETTER_WIDTH
        if message.field != "text":
            return 0
        is_bare = not deck.design and message.key.parent / "image" not in self._references.targets
        area = max(width - _BESIDE_TEXT, 0) * max(height - _ABOVE_AND_BELOW_TEXT, 0)
        return area * (1 if is_bare else _SHARE_BESIDE_ART) / (_LETTER_AREA * deck.min_text_size**2)

    def _meaning(self, token: Token, unit: Unit) -> str:
        if unit.message.is_tool_word:
            return "filled in by Rulepress"
        if token.reference:
            return f"now “{self._printed(token.reference)}”"
        if token.figure:
            figures = list(dict.fromkeys(message.figures[token.figure] for message in unit.messages))
            return f"now {' or '.join(figures[:_MOST_LISTED])}{'…' * (len(figures) > _MOST_LISTED)}"
        name = self._game.terms[token.term].forms
        return f"{'the icon of' if token.icon_only else 'the term'} “{name.get('one', name['other'])}”"


def is_alt_text(message: Message) -> bool:
    return message.field == "alt" or message.field.endswith("-alt")


def room_note(room: int) -> str:
    return f"Room: about {room} characters"


def _has_page_limit(component: Component) -> bool:
    return isinstance(component, FlowDocument) and component.pages > 0


def _column(message: Message) -> tuple[str, str]:
    return message.key.component, message.field

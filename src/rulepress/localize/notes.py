"""Write notes for translators: where an entry prints, if its room is limited, and what its tokens mean."""

from collections.abc import Mapping

from rulepress.localize import words
from rulepress.localize.credit import CREDIT_KEY, CREDIT_NOTE
from rulepress.localize.messages import Message
from rulepress.localize.plurals import Plurals
from rulepress.localize.references import References
from rulepress.localize.resolver import Resolver
from rulepress.localize.translations import Translation, shortened
from rulepress.localize.units import Unit
from rulepress.model import markup
from rulepress.model.components import CardList, FlowDocument
from rulepress.model.content import MARKUP_KINDS
from rulepress.model.game import Game
from rulepress.model.inline_parser import links_in, plain
from rulepress.model.keys import ERRATA, GAME, NO_KEY, TERMS, Key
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
_MOST_LISTED = 5
LIMITED_ROOM = "Room: limited, so keep it short"


class Notes:
    """The notes on one game's entries, for a language with these plurals.

    They quote the game's names in the source, or in `language` where it has one of its `good` translations.
    """

    def __init__(
        self, game: Game, plurals: Plurals, language: str = "", good: Mapping[Key, Translation] | None = None
    ) -> None:
        self._good = good or {}
        self._game = game
        self._plurals = plurals
        self._references = References(game)
        self._resolver = Resolver(game, self._references, language or game.language, self._good, plurals)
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
            is_confined = any(map(self._is_confined, unit.messages))
            lines.append(LIMITED_ROOM if is_confined else "Room: as much as it needs")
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

    def _is_confined(self, message: Message) -> bool:
        """Tell whether a text has a box or a number of pages to keep to. Only typesetting knows how large."""
        component = self._game.documents.get(message.key.component)
        return message.is_cut_out or (isinstance(component, FlowDocument) and component.pages > 0)

    def _meaning(self, token: Token, unit: Unit) -> str:
        if unit.message.is_tool_word:
            return "filled in by Rulepress"
        if token.reference:
            return f"now “{self._printed(token.reference)}”"
        if token.figure:
            figures = list(dict.fromkeys(message.figures[token.figure] for message in unit.messages))
            return f"now {' or '.join(figures[:_MOST_LISTED])}{'…' * (len(figures) > _MOST_LISTED)}"
        name = self._game.terms[token.term].forms
        translation = self._good.get(TERMS / token.term)
        word = translation.forms[0] if translation else name.get("one", name["other"])
        return f"{'the icon of' if token.icon_only else 'the term'} “{word}”"


def is_alt_text(message: Message) -> bool:
    return message.field == "alt" or message.field.endswith("-alt")

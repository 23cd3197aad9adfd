"""Extract the texts of a game that need a translator."""

from collections.abc import Collection
from typing import NamedTuple

from rulepress.localize import words
from rulepress.localize.credit import CREDIT_KEY, CREDIT_SOURCE
from rulepress.model import markup
from rulepress.model.blocks import groups_in
from rulepress.model.content import MARKUP_KINDS, Value
from rulepress.model.game import Game
from rulepress.model.keys import ERRATA, GAME, TERMS, TOOL_WORDS, Key
from rulepress.model.problems import Place


class Message(NamedTuple):
    """One text as a catalog holds it. Only a term has a `plural`.

    `field` is the name of the field that holds it, or "text" for an item of a list. A text that `is_cut_out`
    is on a card or another piece.
    """

    key: Key
    source: str
    place: Place
    figures: dict[str, str]
    plural: str = ""
    field: str = ""
    is_cut_out: bool = False

    @property
    def is_tool_word(self) -> bool:
        return self.key.is_under(TOOL_WORDS)

    @property
    def amounts(self) -> tuple[str, ...]:
        """The figures in the text, in order."""
        return tuple(self.figures.values())

    @property
    def group(self) -> tuple[object, ...]:
        """A value that is equal for the repeats of a text in the same field, which are translated once."""
        if self.plural or self.is_tool_word or self.key.is_under(GAME):
            return (self.key,)
        *_, parent, name = self.key.steps
        return self.source, self.is_cut_out, parent if parent == "columns" else name


def for_errata_only(key: Key) -> bool:
    """Tell whether this text prints only on errata sheets."""
    return key.relative_to(TOOL_WORDS).parent.is_under(ERRATA)


def wording(text: str) -> str:
    """Normalize a text's spaces and figures, so that its source and its catalog entry compare equal."""
    try:
        return " ".join(markup.without_figures(text)[0].split())
    except markup.MarkupError:
        return text


def game_messages(game: Game) -> list[Message]:
    """List the texts to translate: the terms that the game prints, then the others in reading order."""
    cut = {name for name, component in game.documents.items() if component.is_cut_out}
    groups = groups_in([game.fields, *(component.fields for component in game.documents.values())])
    fields = {name for group in groups for name, child in group.items() if isinstance(child, Value)}
    texts = []
    used: set[Key] = set()
    for value in game.values():
        if value.kind not in MARKUP_KINDS:
            continue
        used.update(
            TERMS / token.term if token.term else token.reference for token in markup.tokens(value.text)
        )
        if value.kind == "text" and markup.has_words(value.text):
            source, figures = markup.without_figures(value.text)
            component, name = value.key.component, value.key.field
            field = name if name in fields or component in cut else "text"
            texts.append(Message(value.key, source, value.place, figures, "", field, component in cut))
    terms = [
        Message(TERMS / name, term.forms.get("one", term.forms["other"]), term.place, {}, term.forms["other"])
        for name, term in game.terms.items()
        if TERMS / name in used
    ]
    return terms + texts


def tool_messages(game: Game, language: str, translated: Collection[Key] = ()) -> list[Message]:
    """List the tool's words that the game prints and the language lacks, and those already `translated`.

    The last one of a translation is its translator's credit.
    """
    credit = [] if language == game.language else [Message(CREDIT_KEY, CREDIT_SOURCE, game.place, {})]
    return [
        Message(key, word.texts["en"], game.place, {})
        for key, word in words.all_words().items()
        if key in translated or (not word.shipped_text(language) and word.is_printed_by(game))
    ] + credit

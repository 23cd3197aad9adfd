"""The game in one language. Every token carries its words, so later stages need no catalog."""

from dataclasses import dataclass
from pathlib import Path

from rulepress.localize import words
from rulepress.localize.catalog import Catalog
from rulepress.localize.language import Plurals, listed, locale_of, plural_category, plural_header
from rulepress.localize.messages import catalog_messages, for_errata_only, tool_messages
from rulepress.localize.pseudo import stretch
from rulepress.localize.translations import Review, review
from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS, Value
from rulepress.model.game import Game
from rulepress.model.markup import Token
from rulepress.model.names import PSEUDO_LANGUAGE, is_language
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.project import Project


@dataclass(frozen=True)
class LocalizedGame:
    """A game in one language. `language` names files; Babel's `locale` differs for the pseudo-language."""

    game: Game
    language: str
    locale: str
    words: dict[str, Value]
    review: Review
    is_translation: bool

    def word(self, key: str, **blanks: str) -> Value:
        """One of the tool's words. The blanks are markup."""
        value = self.words[key]
        return value._replace(text=words.fill(value.text, blanks))

    def problems(self, *, draft: bool, errata: bool) -> list[Problem]:
        """What stands in the way of printing. Texts that only errata sheets print count with `errata`."""
        found = self.review
        gaps = [] if draft else [*found.missing, *found.outdated]
        if gaps and not self.is_translation:
            message = f"the words in margins and footers print in English: none ship for “{self.language}”"
            hint = f"To translate them, run `rulepress translate {self.game.name} {self.language}`."
            gaps = [Problem(self.game.place, message, hint, warning=True)]
        return [fault for fault in (*gaps, *found.wrong) if errata or not for_errata_only(fault.about)]


def catalog_path(game: Game, language: str) -> Path:
    return game.folder / "locale" / f"{language}.po"


def languages_of(folder: Path, source: str) -> list[str]:
    found = sorted(path.stem for path in folder.glob("locale/*.po") if is_language(path.stem))
    return list(dict.fromkeys((source, *found)))


def open_catalog(project: Project, game: Game, language: str) -> Catalog:
    """Raises ProblemError for an unknown language or a broken file."""
    path = project.own(catalog_path(game, language))
    try:
        locale_of(language)
    except ValueError as error:
        named_in = game.folder / "game.yaml" if language == game.language else path
        raise ProblemError(Problem(Place(str(named_in)), str(error))) from None
    return Catalog(path, language)


def tool_words(language: str) -> dict[str, Value]:
    """The tool's words as shipped for `language`, and English where none are."""
    messages = tool_messages(Place(words.__file__), ("",))
    path = words.shipped_catalog(language)
    good = review(Catalog(path, language), messages, "").good if path else {}
    return {
        key.removeprefix(words.PREFIX): Value(
            "text", good[key].forms[0] if key in good else source, key, place
        )
        for key, source, place, *_ in messages
    }


def localize(project: Project, game: Game, language: str) -> LocalizedGame:
    """Texts without a good translation keep their source, marked as gaps. Raises ProblemError."""
    pseudo = language == PSEUDO_LANGUAGE
    locale = game.language if pseudo else language
    catalog = open_catalog(project, game, locale)
    found = review(catalog, catalog_messages(game, locale), game.name)
    translating = locale != game.language
    own_words = tool_words(locale)
    for key, value in own_words.items():
        if translation := found.good.get(value.key):
            own_words[key] = value._replace(text=translation.forms[0], place=translation.place)
        elif translating and not words.are_shipped(locale):
            own_words[key] = value._replace(is_missing=True)
    resolver = _Resolver(game, locale, found, catalog.plurals, pseudo)
    return LocalizedGame(game.with_values(resolver.resolve), language, locale, own_words, found, translating)


class _Resolver:
    """What puts each value into one language."""

    def __init__(self, game: Game, locale: str, found: Review, plurals: Plurals, pseudo: bool) -> None:
        self._game = game
        self._locale = locale
        self._good = found.good
        self._plurals = plurals
        self._source_plurals = Plurals(plural_header(game.language), game.language)
        self._translating = locale != game.language
        self._pseudo = pseudo

    def resolve(self, value: Value) -> Value:
        if value.kind not in MARKUP_KINDS:
            return value
        text, place, is_missing = value.text, value.place, False
        figures: dict[str, str] = {}
        plurals = self._source_plurals
        if self._translating and value.kind == "text" and markup.has_words(text):
            if translation := self._good.get(value.key):
                figures = markup.without_figures(text)[1]
                text, place, plurals = translation.forms[0], translation.place, self._plurals
            else:
                is_missing = True
        elif value.kind == "formula":
            # Thin spaces set the "or" apart from the figures around it.
            text = listed([f"\u2009{part}\u2009" for part in text.split(" / ")], self._locale, "or").strip()
        parts = markup.parse(text)
        for index, part in enumerate(parts):
            if isinstance(part, Token):
                figure = figures.get(part.figure, part.figure)
                word = self._word(part._replace(figure=figure), plurals, in_source=is_missing)
                parts[index] = Token(figure, part.term, part.icon_only, (word,) if word else ())
                is_missing |= self._translating and bool(part.term) and f"terms/{part.term}" not in self._good
        text = markup.join(parts)
        return Value(value.kind, stretch(text) if self._pseudo else text, value.key, place, is_missing)

    def _word(self, token: Token, plurals: Plurals, *, in_source: bool) -> str:
        if not token.term:
            return ""
        if token.forms:
            return token.forms[min(plurals.index(token.figure), len(token.forms) - 1)]
        if not in_source and (translation := self._good.get(f"terms/{token.term}")):
            return translation.forms[self._plurals.index(token.figure)]
        forms = self._game.terms[token.term].forms
        return forms.get(plural_category(token.figure, self._game.language), forms["other"])

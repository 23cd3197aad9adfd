"""Put a game into one language. Every token then carries its words, so later stages need no catalog."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.localize import words
from rulepress.localize.catalog import Catalog
from rulepress.localize.credit import CREDIT_KEY, credit_line
from rulepress.localize.language import standard_code
from rulepress.localize.messages import for_errata_only
from rulepress.localize.pseudo import stretch
from rulepress.localize.references import References
from rulepress.localize.resolver import Resolver
from rulepress.localize.translations import Review, review
from rulepress.model.content import MARKUP_KINDS, Value
from rulepress.model.game import Game
from rulepress.model.keys import TERMS, TOOL_WORDS, Key
from rulepress.model.names import PSEUDO_LANGUAGE, is_language
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.project import Project


@dataclass(frozen=True)
class LocalizedGame:
    """A game in one language. `language` names files, and `locale` is its standard code.

    `findings` are the problems with its references and inflected words.
    """

    game: Game
    language: str
    locale: str
    words: Mapping[Key, Value]
    review: Review
    is_translation: bool
    findings: tuple[Problem, ...] = ()

    def word(self, name: str, /, **blanks: str) -> Value:
        """Return one of the tool's words, such as `sheet/number`, with its blanks filled by markup."""
        value = self.words[TOOL_WORDS / name]
        return value._replace(text=words.fill(value.text, blanks))

    @property
    def translator_credit(self) -> Value | None:
        """The line that credits the translator, if the catalog has one."""
        typed = self.review.good.get(CREDIT_KEY)
        line = credit_line(typed.forms[0]) if typed else ""
        return Value("plain", line, CREDIT_KEY, typed.place) if typed and line else None

    def term_words(self, term: str) -> list[str]:
        """List a term's own words in this language, the singular first."""
        if self.is_translation:
            translation = self.review.good.get(TERMS / term)
            return translation.forms if translation else []
        forms = self.game.terms[term].forms if term in self.game.terms else {}
        return sorted(forms.values(), key=lambda word: word != forms.get("one"))

    def problems(self, *, draft: bool, errata: bool) -> list[Problem]:
        """List the problems with this language. Texts that only errata sheets print count with `errata`.

        A draft prints the source, marked, for an entry that is missing, outdated or wrong.
        """
        found = self.review
        gaps = [] if draft else [*found.missing, *found.outdated, *self._english_words()]
        wrong = (replace(fault, warning=draft) for fault in found.wrong)
        problems = (*self.findings, *gaps, *wrong, *found.doubts)
        return [problem for problem in problems if errata or not for_errata_only(problem.key)]

    def _english_words(self) -> Iterator[Problem]:
        """Warn of the tool's own words that print in English for lack of a translation."""
        language = self.game.language if self.language == PSEUDO_LANGUAGE else self.language
        known = words.all_words()
        lacking = {key: known[key] for key in self.review.english}
        lacking = {key: word for key, word in lacking.items() if not word.shipped_text(language)}
        for about, texts in (
            ("", [word.texts["en"] for word in lacking.values() if not word.on_request]),
            ("errata/words", [word.texts["en"] for key, word in lacking.items() if for_errata_only(key)]),
        ):
            if texts:
                message = f"{len(texts)} of the tool's own words, such as “{texts[0]}”, print in English"
                hint = f"Run `rulepress translate {self.game.name} {language}`, and fill them in."
                yield Problem(
                    self.game.place, message, hint, about, language, warning=True, code="english-words"
                )


def catalog_path(game: Game, language: str) -> Path:
    return game.folder / "locale" / f"{language}.po"


def languages_of(folder: Path, source: str) -> list[str]:
    """List the source language, then each language that has a catalog in the game's folder."""
    found = sorted(path.stem for path in folder.glob("locale/*.po") if is_language(path.stem))
    return list(dict.fromkeys((source, *found)))


def open_catalog(project: Project, game: Game, language: str) -> Catalog:
    """Load a game's catalog. Raises ProblemError for an unknown language or a broken file."""
    path = project.own(catalog_path(game, language))
    for code, named_in in ((game.language, game.place), (language, Place(str(path)))):
        try:
            standard_code(code)
        except ValueError as error:
            raise ProblemError(Problem(named_in, str(error))) from None
    return Catalog(path, language)


def tool_words(language: str) -> dict[Key, Value]:
    """Return the tool's words as shipped for `language`, and English where none are."""
    return {
        key: Value("text", word.shipped_text(language) or word.texts["en"], key, word.place)
        for key, word in words.all_words().items()
    }


def localize(project: Project, game: Game, language: str) -> LocalizedGame:
    """Translate a game.

    Texts without a good translation keep their source, marked as gaps. Raises ProblemError.
    """
    code = game.language if language == PSEUDO_LANGUAGE else language
    catalog = open_catalog(project, game, code)
    references = References(game)
    found = review(catalog, game, references)
    translating = code != game.language
    own_words = tool_words(code)
    for key, value in own_words.items():
        if translation := found.good.get(value.key):
            own_words[key] = value._replace(text=translation.forms[0], place=translation.place)
        elif found.states.get(value.key) == "wrong" or not words.all_words()[key].shipped_text(code):
            own_words[key] = value._replace(is_missing=translating)
    resolver = Resolver(game, references, code, found.good, catalog.plurals)
    original = Resolver(game, references, game.language, {}, catalog.plurals)

    def resolve(value: Value) -> Value:
        resolved = resolver.resolve(value)
        if resolved.kind not in MARKUP_KINDS or language == game.language:
            return resolved
        if language == PSEUDO_LANGUAGE:
            return resolved._replace(text=stretch(resolved.text), source=resolved.text, quotes=())
        return resolved._replace(source=original.resolve(value).text)

    localized = game.with_values(resolve)
    findings = (*references.problems, *resolver.warnings)
    return LocalizedGame(localized, language, standard_code(code), own_words, found, translating, findings)

"""Put each value into one language, with its terms, inflected words and references written out."""

from collections.abc import Mapping, Sequence

from rulepress.localize.faithfulness import LEFT_OUT
from rulepress.localize.language import listed
from rulepress.localize.plurals import Plurals, plurals_for, term_form
from rulepress.localize.references import References, is_form_of, sole_token
from rulepress.localize.translations import Translation, meant_hint
from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS, Value, references_in
from rulepress.model.game import Game
from rulepress.model.inline_parser import Quote, plain
from rulepress.model.keys import NO_KEY, TERMS, Key
from rulepress.model.markup import Token
from rulepress.model.problems import Problem


class Resolver:
    """A translator of values into one language. Its results hold only figures and terms, with their words.

    `warnings` are about what it has resolved so far.
    """

    def __init__(
        self,
        game: Game,
        references: References,
        language: str,
        good: Mapping[Key, Translation],
        plurals: Plurals,
    ) -> None:
        """Set up the resolver.

        `good` and `plurals` are the catalog's, and count only in another language than the game's.
        """
        self._game = game
        self._references = references
        self._language = language
        self._good = good
        self._plurals = plurals
        self._is_translating = language != game.language
        self._resolved: dict[Key, Value] = {}
        self.warnings: list[Problem] = []

    def resolve(self, value: Value) -> Value:
        """Return a value in the language.

        A text without a good translation keeps its source, and is marked as missing.
        """
        if value.key in self._references.broken:
            # The build is refused, and goes on only to find other problems.
            return value._replace(kind="plain" if value.kind != "choice" else "choice", is_missing=True)
        if value.kind == "number" and (tokens := references_in(value)):
            figure = self._references.figure_of(tokens[0].reference) or "0"
            return value._replace(text=figure, quotes=tuple(self._quotes(tokens[0].reference, figure, 0)))
        if value.kind not in MARKUP_KINDS:
            return value
        if value.key not in self._references.referred_to:
            return self._markup(value)
        if value.key not in self._resolved:
            self._resolved[value.key] = self._markup(value)
        return self._resolved[value.key]

    def _markup(self, value: Value) -> Value:
        text, translation = value.text, None
        figures: dict[str, str] = {}
        if self._is_translating and value.kind == "text" and markup.has_words(text):
            if translation := self._good.get(value.key):
                figures = markup.without_figures(text)[1]
                text = "" if translation.forms[0] == LEFT_OUT else translation.forms[0]
            value = value._replace(
                place=translation.place if translation else value.place, is_missing=not translation
            )
        elif value.kind == "formula":
            # Thin spaces set the "or" apart from the figures around it.
            text = listed([f"\u2009{part}\u2009" for part in text.split(" / ")], self._language, "or").strip()
        holder = _Holder(value, translation)
        printed = ""
        quotes: list[Quote] = []
        for part in markup.parse(text):
            if isinstance(part, Token):
                words = self._token(part._replace(figure=figures.get(part.figure, part.figure)), holder)
                quotes += self._quotes(part.reference, words, len(printed)) if part.reference else ()
            printed += words if isinstance(part, Token) else part
        return value._replace(
            text=printed, quotes=tuple(quotes), is_missing=value.is_missing or holder.lacks_a_part
        )

    def _quotes(self, key: Key, words: str, start: int) -> list[Quote]:
        """Record that `words` came from the value with this key, and from those that it refers to in turn."""
        quote = Quote(key, start, start + len(words))
        target = self._references.targets.get(key)
        if not target or not references_in(target):
            return [quote]
        inner = self.resolve(target)
        if inner.text != words:
            return [quote, *(quote._replace(key=other.key) for other in inner.quotes)]
        return [quote, *(Quote(other.key, start + other.start, start + other.end) for other in inner.quotes)]

    def _token(self, token: Token, holder: "_Holder") -> str:
        if token.reference:
            return self._reference(token, holder)
        if not token.term:
            # The word stays in the token, so that no line breaks between it and its figure.
            return str(Token(token.figure, forms=(self._form(token, holder),) if token.forms else ()))
        translation = self._good.get(TERMS / token.term) if self._is_translating else None
        holder.lacks_a_part |= self._is_translating and not translation
        if token.forms:
            word = self._form(token, holder)
            own = translation.forms if translation else list(self._game.terms[token.term].forms.values())
            # A text and a term that are in different languages, as in a draft, cannot be compared.
            if bool(translation) == bool(holder.translation) and not _follows(word, own):
                message = f"{token} does not look like a form of “{own[0]}”, which may be a new name"
                self._warn(holder, message, "old-name")
        elif translation and not holder.value.is_missing:
            word = self._plurals.choose(translation.forms, token.figure)
        else:
            word = term_form(self._game.terms[token.term].forms, token.figure, self._game.language)
        return str(token._replace(forms=(word,)))

    def _form(self, token: Token, holder: "_Holder") -> str:
        if holder.translation:
            return self._plurals.choose(token.forms, token.figure)
        plurals = plurals_for(self._game.language, len(token.forms))
        if not token.term and len(token.forms) not in (1, plurals.count):
            message = f"{token} gives {len(token.forms)} forms, and the language has {plurals.count}"
            self._warn(holder, message, "plural-forms")
        return plurals.choose(token.forms, token.figure)

    def _reference(self, token: Token, holder: "_Holder") -> str:
        key = token.reference
        target = self._references.targets[key]
        figure = self._references.figure_of(key)
        if token.term or (figure and (token.forms or target.kind == "number")):
            return self._token(token._replace(figure=figure or "0", reference=NO_KEY), holder)
        if token.forms and key not in self._references.broken and (sole := sole_token(target)):
            return self._token(sole._replace(forms=token.forms), holder)
        resolved = self.resolve(target)
        holder.lacks_a_part |= resolved.is_missing
        text = _as_text(resolved)
        if not token.forms:
            return text
        name = plain(text)
        if not resolved.is_missing and not holder.value.is_missing and not is_form_of(token.forms[0], name):
            self._warn(
                holder, f"{token} does not look like a form of “{name}”, which may be a new name", "old-name"
            )
        return markup.escape(token.forms[0])

    def _warn(self, holder: "_Holder", message: str, code: str) -> None:
        place, key = holder.value.place, holder.value.key
        if not holder.translation:
            self.warnings.append(Problem(place, message, about=str(key), warning=True, code=code))
        elif not holder.translation.is_meant:
            hint = meant_hint(self._game.name, self._language, key)
            self.warnings.append(Problem(place, message, hint, str(key), self._language, warning=True))


class _Holder:
    """The value whose tokens are being resolved. `lacks_a_part` tells that one has no translation."""

    def __init__(self, value: Value, translation: Translation | None) -> None:
        self.value = value
        self.translation = translation
        self.lacks_a_part = False


def _follows(form: str, term_words: Sequence[str]) -> bool:
    """Tell whether a typed form still looks like its term, or like one word of that."""
    return any(is_form_of(form, word) for name in term_words for word in (name, *name.split()))


def _as_text(value: Value) -> str:
    """Return a resolved value as markup that can stand inside another text."""
    if value.kind == "choice" and not references_in(value):
        (token,) = markup.tokens(value.text)
        return f"{token._replace(figure='')} {Token(token.figure) if token.figure else ''}".strip()
    if value.kind not in ("text", "formula"):
        return markup.escape(value.text)
    # A last backslash would escape what follows.
    return value.text + "\\" * ((len(value.text) - len(value.text.rstrip("\\"))) % 2)

"""Check single values: texts, formulas, choices, numbers, colors and pictures."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace

from rulepress.formats.html import holds_html
from rulepress.formats.nodes import Node
from rulepress.model import limits, markup
from rulepress.model.content import Kind, Term, Value, term_called
from rulepress.model.keys import Key
from rulepress.model.markup import FIGURE, REFERENCE, TERM_ID, MarkupError, Token
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.model.spans import Span
from rulepress.read.colors import parse_color
from rulepress.read.html_texts import from_html
from rulepress.read.pictures import MissingPictureError, Pictures
from rulepress.read.shapes import OneOf
from rulepress.read.short_references import written_out

_OPERATORS = re.compile(r"\s+(\+|/|->|→)\s+")
_REFERENCE = re.compile(rf"\{{\s*@({REFERENCE})\s*\}}")
_AMOUNT = re.compile(rf"(?:(?:({FIGURE})|{_REFERENCE.pattern})\s+)?({TERM_ID})")
# What `is_formula` takes for an amount. Unlike `_REFERENCE`, its references may hold a | and no spaces.
_LIKELY_AMOUNT = re.compile(rf"(?:({FIGURE}|\{{@[^{{}}\s]+\}})\s+)?({TERM_ID})|\{{@[^{{}}\s]+\}}")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")


def check_characters(text: str, place: Place) -> None:
    """Raise ProblemError for a text that is too long or holds a control character."""
    if len(text) > limits.TEXT_LENGTH:
        message = f"this text has {len(text):,} characters, and the limit is {limits.TEXT_LENGTH:,}"
        raise ProblemError(Problem(place, message))
    if found := _UNPRINTABLE.search(text):
        raise ProblemError(Problem(place, f"this text holds the control character U+{ord(found[0]):04X}"))


class ValueReader:
    """A reader of single values, which checks each against its kind.

    `whole_keys` has the key that each short reference stands for, once the game's keys are known.
    """

    def __init__(
        self,
        terms: Mapping[str, Term],
        pictures: Pictures,
        problems: list[Problem],
        *,
        draft: bool,
        whole_keys: Mapping[Key, Key],
    ) -> None:
        self.problems = problems
        self.terms = terms
        self.pictures = pictures
        self._draft = draft
        self._whole_keys = whole_keys
        self._reads_html = False

    @contextmanager
    def reading_html(self, is_on: bool) -> Iterator[None]:
        """Read the HTML in texts meanwhile, if `is_on`."""
        self._reads_html = is_on
        try:
            yield
        finally:
            self._reads_html = False

    def without_html(self, text: str) -> str:
        """Return a text as `read` converts it, for an id that is made from its words."""
        with suppress(ValueError):
            return from_html(text).text if self._has_html(text) else text
        return text

    def _has_html(self, text: str) -> bool:
        # Tags can outweigh the words many times. A text that is longer still is refused as it is.
        return self._reads_html and len(text) <= 10 * limits.TEXT_LENGTH and holds_html(text)

    def with_whole_keys(self, node: Node) -> Node:
        """Write out a node's short references, so that an id made from its words does not depend on them."""
        if not self._whole_keys:
            return node
        if isinstance(node.value, dict):
            return node._replace(value={name: self.with_whole_keys(it) for name, it in node.value.items()})
        if isinstance(node.value, list):
            return node._replace(value=[self.with_whole_keys(child) for child in node.value])
        return node._replace(value=written_out(node.value, self._whole_keys))

    def read(
        self, shape: Kind | OneOf, typed: str, key: Key, place: Place, span: Span | None = None
    ) -> Value:
        """Check one value. A wrong one is reported, and comes back as plain text that later checks skip."""
        text = unicodedata.normalize("NFC", typed).strip()
        scripts: list[str] = []
        try:
            if shape == "text" and self._has_html(text):
                text, scripts, doubts = from_html(text)
                self.problems += (
                    Problem(place, it, "", str(key), warning=True, code="html") for it in doubts
                )
            check_characters(text, place)
            if isinstance(shape, OneOf):
                return Value("choice", self._choice(text, shape, place), key, place, span=span)
            return Value(
                shape, self._checked(shape, text, place), key, place, scripts=tuple(scripts), span=span
            )
        except MissingPictureError as error:
            (fault,) = error.problems
            hint = fault.hint if self._draft else f"{fault.hint} Meanwhile, --draft prints a placeholder."
            self.problems.append(replace(fault, hint=hint, about=str(key), warning=self._draft))
            return Value("image", text, key, place, is_missing=True, span=span)
        except ProblemError as error:
            self.problems.extend(replace(fault, about=str(key)) for fault in error.problems)
        except ValueError as error:
            self.problems.append(Problem(place, str(error), getattr(error, "hint", ""), str(key)))
        return Value("plain", "", key, place, is_missing=True, span=span)

    def is_formula(self, text: str) -> bool:
        """Tell whether a text is a formula. A misspelled term among amounts counts, so it gets reported."""
        amounts = [_LIKELY_AMOUNT.fullmatch(piece) for piece in _OPERATORS.split(text.strip())[::2]]
        return all(amounts) and any(found[1] or found[2] in self.terms for found in amounts if found)

    def _checked(self, kind: Kind, text: str, place: Place) -> str:
        if kind == "text":
            self._check_tokens(markup.tokens(text), place)
        elif kind == "formula":
            return self._formula(text, place)
        elif kind == "image":
            return self.pictures.add(text, place)
        elif kind == "color":
            return parse_color(text)
        elif kind == "number" and not (re.fullmatch(FIGURE, text) or _REFERENCE.fullmatch(text)):
            raise ValueError(f"expected a number, not “{text}”")
        return text

    def _check_tokens(self, tokens: list[Token], place: Place) -> None:
        faults = []
        for token in tokens:
            if markup.PLACEHOLDER.fullmatch(token.figure):
                faults.append(Problem(place, f"{token} belongs in a catalog: write the figure here"))
            elif token.term and token.term not in self.terms:
                meant = term_called(token.term, self.terms)
                offer = f"Did you mean “{meant}”?" if meant else suggestion(token.term, self.terms)
                hint = f"{offer} A new term goes in terms.yaml.".lstrip()
                hint += " For a brace that prints, write \\{."
                faults.append(Problem(place, f"unknown term “{token.term}”", hint))
            elif token.icon_only and not self.terms[token.term].icon:
                faults.append(
                    Problem(place, f"the term “{token.term}” has no icon", "Give it one in terms.yaml.")
                )
        if faults:
            raise ProblemError(*faults)

    def _formula(self, text: str, place: Place) -> str:
        """Convert a formula, such as `1 wood + 2 food -> 3 vp`, to markup."""
        parts: list[str | Token] = []
        for index, piece in enumerate(_OPERATORS.split(text)):
            if index % 2:
                parts.append(" → " if piece == "->" else f" {piece} ")
            elif match := _REFERENCE.fullmatch(piece):
                parts.append(Token(reference=Key.parse(match[1])))
            elif match := _AMOUNT.fullmatch(piece):
                figure, reference, term = match.groups("")
                has_icon = term in self.terms and bool(self.terms[term].icon)
                parts.append(Token(figure, term, has_icon, reference=Key.parse(reference)))
            else:
                error = MarkupError(f"“{piece}” is not an amount")
                error.hint = "Join amounts such as `2 wood` with +, / (or) and -> (exchange)."
                raise error
        self._check_tokens([part for part in parts if isinstance(part, Token)], place)
        return markup.join(parts)

    def _choice(self, text: str, shape: OneOf, place: Place) -> str:
        term, _, figure = " ".join(text.split()).partition(" ")
        if term not in shape.options:
            raise ProblemError(
                Problem(place, f"“{term}” is not allowed here", suggestion(term, shape.options))
            )
        if shape.options[term] and (match := _REFERENCE.fullmatch(figure)):
            return str(Token(term=term, reference=Key.parse(match[1])))
        if shape.options[term] and not re.fullmatch(r"[0-9]{1,6}", figure):
            raise ValueError(f"“{term}” takes a whole number, as in “{term} 2”")
        if (allowed := shape.ranges.get(term)) and int(figure) not in allowed:
            raise ValueError(f"“{term}” takes a figure from {allowed[0]} to {allowed[-1]}, not {figure}")
        if figure and not shape.options[term]:
            raise ValueError(f"“{term}” takes nothing after it")
        return str(Token(figure and str(int(figure)), term))

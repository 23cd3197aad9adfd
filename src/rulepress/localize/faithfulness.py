"""Check that a translation keeps the figures, icons, names, links and emphasis of its source."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rulepress.localize.credit import CREDIT_KEY
from rulepress.localize.messages import Message
from rulepress.localize.references import References
from rulepress.model import markup
from rulepress.model.content import term_called
from rulepress.model.inline import Inline, Link, Picture, Styled, Verbatim, walk
from rulepress.model.inline_parser import links_in, parse
from rulepress.model.keys import GAME
from rulepress.model.markup import Token
from rulepress.model.problems import ProblemError
from rulepress.read.terms import term_word
from rulepress.read.values import check_characters

# The translation of a text that is left out in this language.
LEFT_OUT = "{}"
# With its sign, and however the language groups thousands.
_NUMBER = re.compile(r"(?:(?<![^\s(])[-−])?\d+(?:[.,\xa0\u202f]\d{3}(?!\d))*")
_SPACED_NUMBER = re.compile(r"(?<!\d)\d{1,3}(?: \d{3})+(?!\d)")
_ORDINAL = re.compile(r"\d+(?:\.?[°ºª]|(?:st|nd|rd|th|er|re|e|ème)\b)")
_OTHER_BRACES = re.compile(r"\\.|(\{[{%#][^{}]*[}%#]\})", re.DOTALL)
# Marks that print though they were meant as emphasis: for bold, before a word, and after a word.
_STRAY_DOUBLE = re.compile(r"\*{2,}|(?<![\w])__(?=[^\W_])|(?<=[^\W_])__(?!\w)")
_STRAY_OPENING = re.compile(r"(?<![\w*])[*_](?=[^\s*_])")
_STRAY_CLOSING = re.compile(r"(?<=[^\s*_])[*_](?![\w*])")


class Verdict(NamedTuple):
    """The result of checking a translation: an error (`fault`) and a warning (`doubt`). Either may be ""."""

    fault: str = ""
    doubt: str = ""


class _Facts(NamedTuple):
    """The parts of a text that a translation must keep. `names` are its terms and references."""

    figures: Counter[str]
    icons: Counter[str]
    names: Counter[str]
    numbers: Counter[str]
    links: Counter[str]


class Emphasis(NamedTuple):
    """The counts of a text's bold or italic spans, and of the marks that print for lack of a partner."""

    spans: int
    double_marks: int
    opening_marks: int
    closing_marks: int


class Judge:
    """The checks on translations into one language."""

    def __init__(self, references: References, plural_forms: int, *, is_other_language: bool) -> None:
        """Set up the checks.

        `is_other_language` is false for a variant of the source's language, such as British for American.
        """
        self._references = references
        self._plural_forms = plural_forms
        self._is_other_language = is_other_language

    def verdict(self, forms: list[str], message: Message) -> Verdict:
        """Check one translation, or a term's plural forms, against its source."""
        if message.key == CREDIT_KEY:
            return Verdict()  # It translates nothing, and prints as typed.
        try:
            if message.plural:
                return Verdict(self._term_fault(forms))
            if forms[0] == LEFT_OUT:
                return self._left_out(message)
            check_characters(forms[0], message.place)
            faults, warnings = _differences(message, forms[0])
            self._check_forms(message.source, forms[0], faults, warnings)
            _check_marks(message.source, forms[0], faults, warnings)
        except ProblemError as error:
            return Verdict(error.problems[0].message)
        except ValueError as error:
            return Verdict(str(error))
        fault, doubt = (f"the translation {' and '.join(it)}" if it else "" for it in (faults, warnings))
        return Verdict(fault and fault + self._term_hint(message.source, forms[0]), doubt)

    def shared_verdict(self, forms: list[str], repeats: Sequence[Message]) -> Verdict:
        """Judge an entry that translates these repeats of one text. It may leave out only all of them."""
        verdicts = [
            self.verdict(forms, message) for message in (repeats if forms == [LEFT_OUT] else repeats[:1])
        ]
        return next((verdict for verdict in verdicts if verdict.fault), verdicts[0])

    def required_tokens(self, message: Message) -> list[str]:
        """List the tokens and link targets that every translation must have, once for each time needed.

        A page with no server checks only these. `verdict` refuses any text that lacks one.
        """
        if message.plural:
            return []
        facts = _facts(message.source)
        names = [name for name in facts.names if name not in _named_in_amounts(message.source)]
        links = [f"]({link.target})" for link in links_in(message.source) if link.target.startswith("#")]
        return [*(facts.figures + facts.icons).elements(), *names, *links]

    def _term_hint(self, source: str, translation: str) -> str:
        """Say how to write the first token that has a word where the id of a term belongs."""
        terms, typed = self._references.terms, markup.tokens(translation)
        dropped = {token.term for token in markup.tokens(source)} - {"", *(token.term for token in typed)}
        for token in typed:
            if token.term and token.term not in terms:
                meant = term_called(token.term, terms) or (min(dropped) if len(dropped) == 1 else "")
                if meant:
                    return f"; a token keeps the term's id, so write {token._replace(term=meant)}"
        return ""

    def _term_fault(self, forms: list[str]) -> str:
        for form in forms:
            term_word(form)
        if len(forms) != self._plural_forms:
            return f"the term has {len(forms)} plural forms, and the language has {self._plural_forms}"
        return ""

    def _left_out(self, message: Message) -> Verdict:
        """Check whether this text may be left out of a language."""
        facts = _facts(message.source)
        if held := facts.figures + facts.icons + facts.names + facts.numbers:
            return Verdict(f"this text cannot be left out, since it holds {_listed(held)}")
        if message.key in self._references.referred_to:
            return Verdict("this text cannot be left out, since another one refers to it")
        if message.is_tool_word or message.key == GAME / "title" or message.field == "alt":
            return Verdict("this text is required, so it cannot be left out")
        is_main = message.field in ("title", "text")
        return Verdict(doubt=f"the translation leaves out this {message.field}" if is_main else "")

    def _check_forms(self, source: str, translation: str, faults: list[str], warnings: list[str]) -> None:
        """Check the inflected forms inside a translation's tokens."""
        original = markup.tokens(source)
        for token in markup.tokens(translation):
            if len(token.forms) not in (0, 1, self._plural_forms):
                faults.append(
                    f"gives {len(token.forms)} forms in {token}, where it takes 1 or {self._plural_forms}"
                )
            elif token.forms and token in original and self._is_other_language:
                warnings.append(f"keeps the source's words in {token}")
            elif token not in original and any(re.search(r"\*\*|^\*|\*$", form) for form in token.forms):
                faults.append(f"has stars inside {token}, where they would print")
            elif token.reference and token.forms and (misuse := self._references.misuse(token)):
                faults.append(f"cannot be printed: {misuse}")


def _differences(message: Message, translation: str) -> tuple[list[str], list[str]]:
    """Compare a translation's facts with its source's, and return the errors and the warnings.

    Some changes are only warnings: a second mention may become a pronoun, and “first” may become “1.”.
    """
    wanted = _facts(message.source)
    # A plain space groups thousands too, but it may also stand between two numbers.
    found = _facts(_SPACED_NUMBER.sub(lambda number: _joined_if_known(number[0], wanted), translation))
    dropped = (wanted.figures - found.figures) + (wanted.icons - found.icons)
    added = _not_in(found.figures, wanted.figures) + (found.icons - wanted.icons)
    fewer, more = wanted.names - found.names, (found.names - wanted.names) + (found.figures - wanted.figures)
    dropped += _not_in(wanted.names, found.names + _named_in_amounts(translation))
    added += _not_in(found.names, wanted.names + _named_in_amounts(message.source))
    lost, gained = wanted.numbers - found.numbers, found.numbers - wanted.numbers
    ordinals = _facts(" ".join(_ORDINAL.findall(message.source))).numbers
    dropped += lost if gained else lost - ordinals
    added += gained if lost else Counter()
    for changed, links in ((dropped, wanted.links - found.links), (added, found.links - wanted.links)):
        changed.update({link: count for link, count in links.items() if link.startswith("the link (#")})
    fewer += lost + (wanted.links - found.links)
    more += gained + (found.links - wanted.links)
    if message.is_tool_word:
        # Its tokens are blanks, which Rulepress fills in as they are.
        added += Counter(str(token) for token in markup.tokens(translation) if token.figure)
    faults = [f"{verb} {_listed(facts)}" for verb, facts in (("drops", dropped), ("adds", added)) if facts]
    warnings = [
        f"{verb} {_listed(facts)}" for verb, facts in (("leaves out", fewer), ("adds", more)) if facts
    ]
    return faults, warnings


def _joined_if_known(spaced: str, source: _Facts) -> str:
    """Remove the spaces from a number such as “10 000”, if the source has that number."""
    digits = spaced.replace(" ", "")
    return digits if f"the number {digits}" in source.numbers else spaced


def _check_marks(source: str, translation: str, faults: list[str], warnings: list[str]) -> None:
    """Check a translation for broken braces and unclosed emphasis."""
    if "{" in translation:
        if _joined_figures(translation) > _joined_figures(source):
            faults.append("runs a figure into another number")
        own = {token._replace(forms=()) for token in markup.tokens(source)}
        for braces in sorted(set(_OTHER_BRACES.findall(translation)) - {"", *_OTHER_BRACES.findall(source)}):
            inside = " ".join(braces[2:-2].partition("|")[0].split())
            is_token = f"{{{inside}}}" in map(str, own)
            (faults if is_token else warnings).append(f"has {braces}, which is no token and prints as typed")
    if "*" not in translation and "_" not in translation:
        return
    was, now = emphasis_of(source), emphasis_of(translation)
    # A star that prints in the source, such as a footnote's, may print anywhere in the translation.
    allowed = was.opening_marks + was.closing_marks + source.count("\\*") + source.count("\\_")
    singles = now.opening_marks + now.closing_marks - allowed
    is_unclosed = singles > 0 and (now.spans < was.spans or now.opening_marks > now.closing_marks + allowed)
    if is_unclosed or now.double_marks > was.double_marks + source.count("\\*\\*"):
        faults.append("has bold or italics that are not closed, so the marks would print")
    elif singles > 0:
        warnings.append("has a * or _ that prints; write \\* or \\_ if it should")


def _joined_figures(text: str) -> int:
    """Count how often a figure touches another, or a digit: {n1}{n2} would print 2 and 3 as 23."""

    def ends(token: Token) -> str:
        return "\0" * bool(token.figure) + "x" * bool(token.term or token.forms or token.reference)

    return len(re.findall(r"\0[*_`]*[\0\d]|\d[*_`]*\0", markup.map_tokens(text, ends)))


def emphasis_of(text: str) -> Emphasis:
    """Count a text's emphasis and its stray marks. Raises MarkupError."""
    nodes = parse(text, is_markdown=True)
    spans = sum(isinstance(node, Styled) and node.style in ("strong", "em") for node in walk(nodes))
    shown = _with_stray_marks(nodes)
    return Emphasis(
        spans, *(len(marks.findall(shown)) for marks in (_STRAY_DOUBLE, _STRAY_OPENING, _STRAY_CLOSING))
    )


def _with_stray_marks(nodes: Inline) -> str:
    """Write the words with only their stray stars and underscores, and with “x” for all else."""
    shown = ""
    for node in nodes:
        if isinstance(node, Styled | Link):
            shown += f"x{_with_stray_marks(node.children)}x"
        else:
            shown += (
                node.text
                if isinstance(node, Verbatim)
                else re.sub("[*_]", ".", node)
                if isinstance(node, str)
                else "x"
            )
    return shown


def _facts(text: str) -> _Facts:
    facts = _Facts(Counter(), Counter(), Counter(), Counter(), Counter())
    _add_facts(parse(text, is_markdown=True), facts)
    return facts


def _add_facts(nodes: Inline, facts: _Facts, start: str = "") -> None:
    """Count what the nodes say. `start` is the mark before them, after which a dash is no minus sign."""
    prose = start
    for node in nodes:
        if isinstance(node, Token):
            kind = facts.figures if node.figure else facts.icons if node.shows_icon else facts.names
            kind[str(node._replace(forms=()))] += 1
            facts.numbers.update(
                f"the number {found}" for found in {*re.findall(r"\d+", " ".join(node.forms))}
            )
        if isinstance(node, Link | Picture):
            facts.links[f"the link ({node.target})"] += 1
        if isinstance(node, Styled | Link | Picture):
            _add_facts(node.alt if isinstance(node, Picture) else node.children, facts, "*")
        prose += node if isinstance(node, str) else " " if isinstance(node, Token) else "*"
    numbers = (re.sub(r"[^\d−-]", "", found).replace("−", "-") for found in _NUMBER.findall(prose))
    facts.numbers.update(f"the number {number}" for number in numbers)


def _named_in_amounts(text: str) -> Counter[str]:
    """Count the terms that amounts mention: `{n1 stone}` mentions `{stone}` too."""
    amounts = (token for token in markup.tokens(text) if token.shows_icon and not token.icon_only)
    return Counter(str(Token(term=token.term)) for token in amounts)


def _not_in(facts: Counter[str], known: Counter[str]) -> Counter[str]:
    return Counter({fact: count for fact, count in facts.items() if fact not in known})


def _listed(facts: Counter[str]) -> str:
    return ", ".join(sorted(facts.elements()))

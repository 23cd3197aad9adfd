"""Define the kinds of value that a setting can take."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from rulepress.model.names import NAME_RULE, is_language, is_name
from rulepress.model.problems import suggestion
from rulepress.model.sizes import CARD_SIZES, PAPERS, parse_card_size, parse_number, parse_offset, parse_paper

T = TypeVar("T")
Schema: TypeAlias = dict[str, object]

# Rulepress reads every scalar as typed, while an editor takes `3` and `no` for other types.
ANY_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Parser(Generic[T]):
    """A kind of value: the function that reads it or raises ValueError, and its JSON Schema."""

    parse: Callable[[str], T]
    schema: Schema = field(default_factory=ANY_SCALAR.copy)

    def __call__(self, text: str) -> T:
        return self.parse(text)


def one_of(choices: Sequence[str]) -> Parser[str]:
    """Make a parser that accepts only these words."""

    def parse(text: str) -> str:
        if text not in choices:
            raise ValueError(f"“{text}” is not known. {suggestion(text, choices)}")
        return text

    return Parser(parse, {"enum": list(choices)})


def number(low: float, high: float) -> Parser[float]:
    """Make a parser of numbers from `low` to `high`."""
    return Parser(lambda text: parse_number(text, low, high))


def whole(low: int, high: int) -> Parser[int]:
    """Make a parser of whole numbers from `low` to `high`."""

    def parse(text: str) -> int:
        value = parse_number(text, low, high)
        if not value.is_integer():
            raise ValueError(f"expected a whole number, not “{text}”")
        return int(value)

    return Parser(parse)


def _flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise ValueError(f"expected true or false, not “{text}”")
    return _FLAGS[text.lower()]


def _name(text: str) -> str:
    if not is_name(text):
        raise ValueError(f"“{text}” cannot be a name. {NAME_RULE}")
    return text


def _language(text: str) -> str:
    if not is_language(text):
        raise ValueError(f"“{text}” is not a language code, such as it, en or pt_BR")
    return text


def _named_size(names: Iterable[str]) -> Schema:
    return {"anyOf": [{"enum": list(names)}, {"type": "string", "pattern": "^[0-9].*[x×] *[0-9]"}]}


STRING = Parser(str)
FLAG = Parser(_flag, {"type": "boolean"})
NAME = Parser(_name)
LANGUAGE = Parser(_language)
OFFSET = Parser(parse_offset)
CARD_SIZE = Parser(parse_card_size, _named_size(CARD_SIZES))
PAPER = Parser(parse_paper, _named_size(PAPERS))

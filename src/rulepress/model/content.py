"""Define printed values and the trees that hold them. The same types carry sources and translations."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from rulepress.model import markup
from rulepress.model.inline import Inline, with_scripts
from rulepress.model.inline_parser import Quote, parse
from rulepress.model.keys import TERMS, Key
from rulepress.model.problems import Place
from rulepress.model.spans import Span


class Framing(NamedTuple):
    """The position of a picture in its frame. None leaves a choice to the template or the picture.

    `focus` is the point that a crop keeps, in shares of the width and height from the upper left corner.
    `bleed` is the margin, in mm, that a finished card picture has beyond the cut.
    `turn` is in degrees, clockwise.
    """

    whole: bool = False
    focus: tuple[float, float] | None = None
    bleed: float | None = None
    turn: int | None = None


@dataclass(frozen=True)
class FontChoice:
    """The font family that a game or a theme asks for, in one role such as title or text."""

    role: str
    family: str
    place: Place = field(compare=False, repr=False)


Kind: TypeAlias = Literal["text", "formula", "choice", "plain", "number", "color", "image", "card"]
MARKUP_KINDS = ("text", "formula", "choice")


class Value(NamedTuple):
    """One printed thing. `key` is its stable id, and `is_missing` marks what a draft lacks.

    A localized value keeps its untranslated text in `source`, and in `quotes` the parts that its references
    brought in. `lowered` is its tree, where lowering has changed that. `scripts` are the parts of the text
    that HTML raised or lowered, such as `^2`, and `widths` has the pictures in it that are no icons, each
    with its width. `span` is where it is written; one that Rulepress makes up has none.
    """

    kind: Kind
    text: str
    key: Key
    place: Place
    is_missing: bool = False
    source: str = ""
    quotes: tuple[Quote, ...] = ()
    lowered: Inline | None = None
    scripts: tuple[str, ...] = ()
    widths: tuple[tuple[str, str], ...] = ()
    span: Span | None = None

    @property
    def inline(self) -> Inline:
        """The tree of a text or a formula."""
        if self.lowered is not None:
            return self.lowered
        return with_scripts(parse(self.text, quotes=self.quotes), self.scripts)

    @property
    def quoted_keys(self) -> list[Key]:
        """The keys of the values and terms that a localized value quotes."""
        tokens = markup.tokens(self.text) if self.kind in MARKUP_KINDS else []
        return [
            *(quote.key for quote in self.quotes),
            *(TERMS / token.term for token in tokens if token.term),
        ]

    @property
    def pictured(self) -> Key:
        """The side that a value of the kind `card` shows, such as `cards/well/back`."""
        return Key.parse(self.text)


# In a tree, a bare string prints nothing: it is an id or a block's kind.
Tree: TypeAlias = "Value | str | list[Tree] | dict[str, Tree]"
Fields: TypeAlias = "dict[str, Tree]"
# The names and list positions that lead to a value in a tree. Cards that print alike have the same paths.
FieldPath: TypeAlias = tuple[str | int, ...]


class Asset(NamedTuple):
    """A picture, template or font, and the digest of its content.

    An icon of the library is drawn in memory: `data` is its SVG, `path` is the file of its set, and `credit`
    is the line that its license asks for. `amount` is how an SVG file asks for amounts of it to be shown.
    """

    path: Path
    digest: str
    data: bytes | None = None
    credit: str = ""
    framing: Framing = Framing()
    amount: str = ""


class Term(NamedTuple):
    """A word that texts can name. `forms` are by CLDR plural category, and `icon` names a picture.

    `spans` has each form that is written in the sources, with its span.
    """

    forms: dict[str, str]
    icon: str
    place: Place
    spans: tuple[tuple[str, Span], ...] = ()


def term_called(word: str, terms: Mapping[str, Term]) -> str:
    """Return the id of the term that has this word among its forms, or ""."""
    forms = ((name, form) for name, term in terms.items() for form in term.forms.values())
    return next((name for name, form in forms if form.casefold() == word.casefold()), "")


def references_in(value: Value) -> list[markup.Token]:
    """List the tokens with which a value quotes others."""
    if "@" not in value.text or value.kind not in (*MARKUP_KINDS, "number"):
        return []
    return [token for token in markup.tokens(value.text) if token.reference]


def values_in(tree: Tree) -> Iterator[Value]:
    """Yield every value in `tree`, in reading order."""
    if isinstance(tree, Value):
        yield tree
    elif not isinstance(tree, str):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from values_in(child)


def values_by_path(tree: Tree, path: FieldPath = ()) -> dict[FieldPath, Value]:
    """Return every value in `tree`, by the path that leads to it."""
    if isinstance(tree, Value | str):
        return {path: tree} if isinstance(tree, Value) else {}
    found: dict[FieldPath, Value] = {}
    steps: Iterable[tuple[str | int, Tree]] = tree.items() if isinstance(tree, dict) else enumerate(tree)
    for step, child in steps:
        found |= values_by_path(child, (*path, step))
    return found


def map_fields(fields: Fields, change: Callable[[Value], Value]) -> Fields:
    """Return a copy of `fields` with `change` applied to every value, at any depth."""

    def mapped(tree: Tree) -> Tree:
        if isinstance(tree, Value):
            return change(tree)
        if isinstance(tree, dict):
            return map_fields(tree, change)
        return tree if isinstance(tree, str) else [mapped(child) for child in tree]

    return {name: mapped(tree) for name, tree in fields.items()}


def text_of(fields: Fields, name: str) -> str:
    """Return the text of the field `name`, or "" if that field is missing or is no single value."""
    value = fields.get(name)
    return value.text if isinstance(value, Value) else ""

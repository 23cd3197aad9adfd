"""Record what typesetting learns about a face or a document: its defects, and where each value prints.

These results are cached with what was typeset, and cards that print alike share them. So they name no file or
line, and they name a value by its path in the template's data. `typeset/problems.py` adds the rest.
"""

from dataclasses import dataclass
from dataclasses import field as dataclass_field
from typing import NamedTuple

from rulepress.model.content import FieldPath
from rulepress.model.keys import NO_KEY, Key


class TemplateLine(NamedTuple):
    """A line in a template. `template` is its name under templates/."""

    template: str
    line: int


class Origin(NamedTuple):
    """The value that something printed comes from.

    With `quoted`, it is the part of that value which a reference or a term with this key brought in.
    """

    field: FieldPath
    quoted: Key = NO_KEY


class Share(NamedTuple):
    """An origin's part of a box: its own `letters`, without those it quotes, over all `times` it prints."""

    origin: Origin
    letters: int
    times: int


class FittedText(NamedTuple):
    """A text that shrinks to fit: a face's box with this `name`, or the body of a document with a page limit.

    It prints at `size` points, at which the box has room for about `spare` more characters.
    """

    name: str
    size: float
    spare: int = 0
    shares: tuple[Share, ...] = ()


@dataclass(frozen=True)
class Finding:
    """An error or a warning that has no place in the user's files yet. `allow` silences one by its `code`.

    It is about at most one of three things: the value at the path `field`, the picture with the digest
    `picture`, whose name the message then continues, or a `line` in a template.
    `area` is the rectangle that a draft frames in red, as left, bottom, right and top in points.
    `causes` are the texts whose shortening can mend an overflow, the longest first.
    """

    code: str
    message: str
    hint: str = ""
    field: FieldPath = ()
    picture: str = ""
    line: TemplateLine | None = None
    is_error: bool = False
    area: tuple[float, float, float, float] | None = dataclass_field(default=None, compare=False)
    causes: tuple[Origin, ...] = ()


class Region(NamedTuple):
    """The rectangle in which a value prints, once, on a face or on the page with the index `page`.

    `box` is its left, top, width and height, in shares of the piece or the page.
    """

    origin: Origin
    page: int
    box: tuple[float, float, float, float]
    is_picture: bool = False


class Inspection(NamedTuple):
    """All that typesetting learned about one face or document.

    `used_fields` are the card's fields that the template asked for and the stylesheets did not hide.
    `empty_fields` are those that a project's own template asked for in vain, and where it did.
    `ink` is the share of the paper that is covered, from 0 to 1, and None where it was not measured.
    `unprinted` are the values that are neither painted nor left out on purpose.
    """

    findings: tuple[Finding, ...] = ()
    used_fields: tuple[str, ...] = ()
    empty_fields: tuple[tuple[str, TemplateLine], ...] = ()
    ink: float | None = None
    regions: tuple[Region, ...] = ()
    unprinted: tuple[FieldPath, ...] = ()
    fitted: tuple[FittedText, ...] = ()

    @property
    def errors(self) -> list[str]:
        return [finding.message for finding in self.findings if finding.is_error]

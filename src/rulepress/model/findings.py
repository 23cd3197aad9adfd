"""What typesetting notices about a face or a document.

These values are cached with what was typeset, so they name no file and no line of the sources.
"""

from typing import NamedTuple


class TemplateLine(NamedTuple):
    """A line in a template. `template` is its name under templates/."""

    template: str
    line: int


class Finding(NamedTuple):
    """One fault or doubt. `code` is the word with which `allow` silences a doubt of this kind.

    At most one of three things says what it is about. `field` is the path of a value in the template's data,
    such as `card/text`. `picture` is a picture's digest, and the message then continues the picture's name.
    `line` is a line in a template.
    """

    code: str
    message: str
    hint: str = ""
    field: str = ""
    picture: str = ""
    line: TemplateLine | None = None
    is_error: bool = False


class Inspection(NamedTuple):
    """All that was noticed about one face or document.

    `used_fields` are the card's fields that the template asked for and the stylesheets did not hide.
    `empty_fields` are those that a project's own template asked for in vain, and where it did.
    `ink` is the share of the paper that is covered, from 0 to 1, and None where it was not measured.
    """

    findings: tuple[Finding, ...] = ()
    used_fields: tuple[str, ...] = ()
    empty_fields: tuple[tuple[str, TemplateLine], ...] = ()
    ink: float | None = None

    @property
    def errors(self) -> list[str]:
        return [finding.message for finding in self.findings if finding.is_error]

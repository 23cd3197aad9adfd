"""Define the options that say what to print, and how."""

from dataclasses import dataclass

from rulepress.model.sizes import Paper, parse_paper

LAYOUTS = ("fronts", "duplex", "fold", "single")
MARKS = ("edge", "cross", "lines")
FLIPS = ("long", "short")
# The bleed of the layouts that have some by default.
DEFAULT_BLEEDS = {"duplex": 3.0, "single": 3.0}
DEFAULT_MARGIN = 5.0
MAX_MARGIN = 50.0


@dataclass(frozen=True)
class Edition:
    """One way to print a game. No `documents` or `languages` means all of them.

    With no `layout` or `marks`, each component is printed in the way that suits it.
    """

    papers: tuple[Paper, ...] = (parse_paper("a4"), parse_paper("letter"))
    layout: str = ""
    flip: str = "long"
    bleed: float | None = None
    low_ink: bool = False
    documents: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    errata_since: str = ""
    marks: str = ""
    booklet: bool = False


@dataclass(frozen=True)
class Printer:
    """A printer's settings. `back_offset` is right and down, on a sheet turned like a page of a book."""

    margin: float = DEFAULT_MARGIN
    back_offset: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Options:
    """The options of one call. None and empty leave the choice to game.yaml and rulepress.yaml."""

    languages: tuple[str, ...] = ()
    papers: tuple[Paper, ...] = ()
    layout: str | None = None
    flip: str | None = None
    bleed: float | None = None
    back_offset: tuple[float, float] | None = None
    margin: float | None = None
    low_ink: bool = False
    cards: tuple[str, ...] = ()
    draft: bool = False
    errata_since: str = ""
    reprint_templates: bool = False
    only: tuple[str, ...] = ()
    marks: str | None = None
    booklet: bool = False

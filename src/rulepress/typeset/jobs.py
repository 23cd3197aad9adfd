"""Define the typeset stage's requests and results, as plain values that can go to another process."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.model.content import Asset, Fields, FontChoice
from rulepress.model.drawing import Face
from rulepress.model.findings import Inspection
from rulepress.model.keys import Key
from rulepress.model.outline import Outline
from rulepress.model.page_content import PrintedElement
from rulepress.model.pieces import Subject
from rulepress.model.problems import Problem
from rulepress.model.sizes import Size
from rulepress.read.assets import Assets

GOOD_DPI = 150
# How the addresses of a game's pictures and of pictured cards start, in a template's HTML.
PICTURES_URL, CARDS_URL = "file:///pictures/", "file:///cards/"


@dataclass(frozen=True)
class Setup:
    """The settings that all jobs of one game, language and ink share. `icons` names each term's picture.

    Each field of a job is part of its cache key, unless it is declared with `compare=False`. The pictures
    and icons count through the values that show them.
    """

    assets: Assets
    locale: str
    low_ink: bool = False
    draft: bool = False
    pictures: Mapping[str, Asset] = field(default_factory=dict, compare=False)
    icons: Mapping[str, str] = field(default_factory=dict, compare=False)
    picture_dpi: int = 300
    fonts: tuple[FontChoice, ...] = ()
    # Low ink is always measured. This asks for the same with full ink, to compare the two.
    measure_ink: bool = False
    # A theme of line art is drawn as low ink is, but it does not fade the author's pictures.
    keeps_pictures: bool = False


@dataclass(frozen=True)
class FaceJob:
    """A request for faces of one size and template, one for each subject.

    `templates` are tried in order, and `styles` all apply. `shared` is added to each subject's fields.
    Without an `outline`, they are cut to the rectangle of `size`.
    """

    setup: Setup
    templates: tuple[str, ...]
    styles: tuple[str, ...]
    size: Size
    subjects: tuple[Subject, ...]
    shared: Fields = field(default_factory=dict)
    min_text_size: float = 8
    outline: Outline | None = None
    are_often_alike: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class PageJob:
    """A request for one flowing document.

    `pages` is the most that are allowed, or 0. To stay within them, text shrinks down to `min_text_size`,
    in points. `cards` are the faces pictured, by key.
    """

    setup: Setup
    templates: tuple[str, ...]
    styles: tuple[str, ...]
    size: Size
    subject: Subject
    pages: int = 0
    cards: Mapping[Key, tuple[Face, Size]] = field(default_factory=dict)
    min_text_size: float = 7


class Faces(NamedTuple):
    """The result of a FaceJob: a face for each subject, or None where `problems` kept it from being laid out.

    A face that fails a check is there, with the fault marked in red and named in its inspection.
    """

    faces: list[Face | None]
    problems: list[Problem]

    @property
    def errors(self) -> list[str]:
        found = (message for face in self.faces if face for message in face.inspection.errors)
        return [*(problem.message for problem in self.problems), *found]


class Pages(NamedTuple):
    """The result of a PageJob. `pdf` is empty when `problems` kept it from being laid out."""

    pdf: bytes
    pages: int
    problems: list[Problem]
    inspection: Inspection = Inspection()
    content: PrintedElement | None = None

    @property
    def errors(self) -> list[str]:
        return [*(problem.message for problem in self.problems), *self.inspection.errors]

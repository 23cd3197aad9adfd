"""Typeset what a target asks for, of one game in one language."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rulepress.model.drawing import Face
from rulepress.model.findings import Inspection
from rulepress.model.keys import Key
from rulepress.model.options import Options
from rulepress.model.pieces import Design, Flow, Pieces, Printables, Side
from rulepress.model.problems import Problem, has_errors
from rulepress.model.sizes import Paper, Size
from rulepress.pdf.writer import Writer, cut_out
from rulepress.pipeline.errata import Errata, find_errata
from rulepress.pipeline.lowering.kinds import lower
from rulepress.pipeline.typesetter import CachingTypesetter
from rulepress.pipeline.version import LanguageVersion
from rulepress.typeset.jobs import FaceJob, PageJob, Pages, Setup
from rulepress.typeset.problems import face_problems, ink_problems, page_problems
from rulepress.typeset.unused import Inspected, deck_problems, unprinted_problems


class PagesWanted(NamedTuple):
    """A flow on one paper, in one ink.

    `note` is added to the hint of each error that no earlier paper or ink has reported.
    """

    flow: Flow
    paper: Paper
    low_ink: bool
    note: str = ""


class Producer:
    """A target's source of faces, pages and errata, for one game in one language.

    A face or page never depends on earlier requests. What cannot be made is None, with the cause in
    `problems`.
    """

    def __init__(
        self,
        version: LanguageVersion,
        options: Options,
        typesetter: CachingTypesetter,
        problems: Iterable[Problem] = (),
    ) -> None:
        self.version = version
        self.options = options
        self.writer = Writer(version.source.assets.fonts, typesetter.subset)
        self._problems = dict.fromkeys(problems)
        self._typesetter = typesetter
        self._errata: dict[str, Errata] = {}

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(self._problems)

    @property
    def ok(self) -> bool:
        """Whether no error was reported so far. A target asks this once, before it writes."""
        return not has_errors(self._problems)

    def report(self, problems: Iterable[Problem], *, in_every_language: bool = False) -> None:
        """Record problems under this language.

        One with no key, such as a template's, counts for all languages.
        """
        for problem in problems:
            is_own = problem.about and not in_every_language
            self._problems[replace(problem, language=self.version.language) if is_own else problem] = None

    def separate(self, options: Options, version: LanguageVersion | None = None) -> "Producer":
        """Make a producer of this version or another, whose problems do not count against this one."""
        version = version or self.version
        if options.draft:
            version = replace(version, source=replace(version.source, draft=True))
        return Producer(version, options, self._typesetter)

    @cached_property
    def printables(self) -> Printables:
        """The game's components, lowered, by name."""
        return {
            name: lower(component, self.version) for name, component in self.version.game.documents.items()
        }

    def errata(self, since: str) -> Errata:
        """Return the errata since a revision. Raises UsageError if that was never recorded."""
        if since not in self._errata:
            self._errata[since] = find_errata(
                self.version, self.printables, since, reprint_templates=self.options.reprint_templates
            )
        return self._errata[since]

    def faces(
        self, sides: Sequence[Side], size: Size, *, low_ink: bool, keep_faulty: bool = False
    ) -> list[Face | None]:
        """Typeset the sides, and report their problems.

        With `keep_faulty`, as in a draft, a face that fails a check is returned too, with its faults marked.
        """
        groups: dict[Design, list[int]] = {}
        for index, side in enumerate(sides):
            if not side.has_read_errors:
                groups.setdefault(side.design, []).append(index)
        found: list[Face | None] = [None] * len(sides)
        inspected: dict[int, Inspected] = {}
        for design, indexes in groups.items():
            subjects = tuple(sides[index].subject for index in indexes)
            job = FaceJob(
                self.version.setup(low_ink=low_ink, line_art=design.are_line_art),
                design.templates,
                design.styles,
                size,
                subjects,
                design.shared,
                design.min_text_size,
                design.outline,
                design.are_often_alike,
            )
            result = self._typesetter.faces(job)
            self.report(face_problems(job, result))
            self.report(ink_problems(job, result, self._typesetter.faces))
            for index, face in zip(indexes, result.faces, strict=True):
                found[index] = face if face and self._is_wanted(face.inspection, keep_faulty) else None
                if face:
                    inspected[id(sides[index].subject)] = Inspected(sides[index].subject, face.inspection)
        self.report(self._deck_problems(inspected, self.version.setup(low_ink=low_ink)))
        return found

    def pages(self, wanted: Sequence[PagesWanted], *, keep_faulty: bool = False) -> list[Pages | None]:
        """Typeset documents, and report their problems.

        Taking several at once lets the workers share them.
        """
        jobs = {index: job for index, item in enumerate(wanted) if (job := self._page_job(item, keep_faulty))}
        found: list[Pages | None] = [None] * len(wanted)
        for (index, job), pages in zip(
            jobs.items(), self._typesetter.pages(list(jobs.values())), strict=True
        ):
            self.report(self._with_note(problem, wanted[index].note) for problem in page_problems(job, pages))
            self.report(
                unprinted_problems(Inspected(job.subject, pages.inspection), self.version.quoted_keys)
            )
            self.report(ink_problems(job, pages, lambda in_color: self._typesetter.pages([in_color])[0]))
            found[index] = pages if pages.pdf and self._is_wanted(pages.inspection, keep_faulty) else None
        return found

    def _with_note(self, problem: Problem, note: str) -> Problem:
        is_known = (
            problem in self._problems or replace(problem, language=self.version.language) in self._problems
        )
        return (
            problem
            if problem.warning or is_known
            else replace(problem, hint="\n".join(filter(None, (problem.hint, note))))
        )

    def _is_wanted(self, inspection: Inspection, keep_faulty: bool) -> bool:
        return keep_faulty or self.version.source.draft or not inspection.errors

    def _page_job(self, wanted: PagesWanted, keep_faulty: bool) -> PageJob | None:
        flow, paper, low_ink, _ = wanted
        design, subject, has_read_errors = flow.side
        if has_read_errors:
            return None
        pictured: dict[Key, tuple[Face, Size]] = {}
        for key in flow.pictured:
            pieces = self.printables[key.component]
            assert isinstance(pieces, Pieces)
            (face,) = self.faces(
                [pieces.pictured[key]], pieces.size, low_ink=low_ink, keep_faulty=keep_faulty
            )
            if face is None:
                return None
            pictured[key] = (cut_out(face, pieces.outline), pieces.size)
        setup = self.version.setup(low_ink=low_ink, line_art=design.are_line_art)
        return PageJob(
            setup,
            design.templates,
            design.styles,
            flow.size or paper.size,
            subject,
            flow.pages,
            pictured,
            design.min_text_size,
        )

    def _deck_problems(self, inspected: Mapping[int, Inspected], setup: Setup) -> Iterator[Problem]:
        """Report what does not print, for each deck that has all its fronts in `inspected`, by identity."""
        for name in dict.fromkeys(subject.key.component for subject, _ in inspected.values()):
            if not isinstance(deck := self.printables.get(name), Pieces):
                continue
            if all(id(item.front.subject) in inspected for item in deck.items):
                fronts = [inspected[id(item.front.subject)] for item in deck.items]
                yield from deck_problems(deck, fronts, self.version.quoted_keys, setup)
            for item in deck.items:
                back, front = item.back.subject, item.front.subject
                is_second_face = "back" not in back.fields and back.fields != front.fields
                if is_second_face and id(back) in inspected:
                    yield from unprinted_problems(inspected[id(back)], self.version.quoted_keys)

"""One game in one language, ready to give its faces and pages."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from rulepress.localize.localized import localize
from rulepress.model import markup
from rulepress.model.content import Card, Document, Fields, Value, back_of, text_of, values_in
from rulepress.model.drawing import Face
from rulepress.model.pieces import Subject
from rulepress.model.problems import Problem, ProblemError, has_errors
from rulepress.model.report import Completeness
from rulepress.model.sizes import Paper, Size
from rulepress.press.shop import Shop
from rulepress.press.source import Source
from rulepress.revisions.snapshot import Snapshot, take_snapshot
from rulepress.revisions.stamps import card_stamps, page_stamp
from rulepress.typeset.jobs import GOOD_DPI, FaceJob, PageJob, Pages, Setup


class Printing:
    """Collects problems as it works. Creating one raises ProblemError for a broken catalog."""

    def __init__(self, source: Source, language: str, shop: Shop) -> None:
        self.source = source
        self.shop = shop
        self.language = language
        try:
            self.localized = localize(source.project, source.game, language)
        except ProblemError as error:
            raise ProblemError(*(replace(fault, language=language) for fault in error.problems)) from None
        self.game = self.localized.game
        self.problems = self.localized.problems(draft=source.draft, errata=False)
        # What was read wrongly is not typeset, where it would only cause more messages.
        faults = [problem.about.split("/") for problem in source.problems if not problem.warning]
        self._unfit = {"/".join(steps[:depth]) for steps in faults for depth in (1, 2)}

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems) and not has_errors(self.source.problems)

    @property
    def completeness(self) -> list[Completeness]:
        """One item, or none for a language with nothing to translate."""
        counts = self.localized.review.counts
        return [Completeness(self.game.name, self.language, *counts)] if self.localized.is_translation else []

    @cached_property
    def snapshot(self) -> Snapshot:
        documents = self.game.documents.values()
        templates = {document.template for document in documents} - {""}
        looks = {document.name: self.source.assets.look_digest(document, templates) for document in documents}
        return take_snapshot(self.game, looks)

    def stamp(self, document: str | None) -> Value:
        if not self.source.revisions:
            return self.localized.word("page/unreleased")
        return page_stamp(self.localized, self.snapshot, self.source.revisions, document)

    def title(self, document: Document) -> str:
        """As plain text, after the game's."""
        titles = (text_of(self.game.fields, "title"), text_of(document.fields, "title"))
        return " · ".join(dict.fromkeys(markup.plain(title) for title in titles if title))

    def setup(self, *, low_ink: bool) -> Setup:
        source = self.source
        return Setup(
            source.assets, self.localized.locale, low_ink, source.draft, self.game.pictures, self.game.icons
        )

    def fronts(self, deck: Document, cards: Sequence[Card], *, low_ink: bool) -> dict[str, Face]:
        """By card id. A card with a problem is left out."""
        revisions = self.source.revisions
        # A game that was never released has no stamps.
        stamps = card_stamps(self.localized, self.snapshot, revisions, deck.name) if revisions else {}
        subjects = {
            card.id: Subject(
                {"card": {**card.fields, "id": card.id}, "revision": stamps.get(card.id, "")},
                f"{deck.name}/{card.id}",
                card.place,
            )
            for card in cards
        }
        return self._deck_faces(deck, "", subjects, self._marks(), low_ink)

    def backs(self, deck: Document, cards: Sequence[Card | None], *, low_ink: bool) -> dict[str, Face]:
        """By card id. None stands for the deck's shared back, whose id is ""."""
        subjects = {}
        for card in cards:
            back = back_of(self.game, deck, card)
            fields: Fields = {"back": {"text": back.get("back", ""), "image": back.get("back-image", "")}}
            about = f"{deck.name}/{card.id}" if card else deck.name
            subjects[card.id if card else ""] = Subject(fields, about, card.place if card else deck.place)
        return self._deck_faces(deck, "-back", subjects, {}, low_ink)

    def _deck_faces(
        self, deck: Document, side: str, subjects: dict[str, Subject], shared: Fields, low_ink: bool
    ) -> dict[str, Face]:
        if "game" in self._unfit or any(f"{deck.name}/{name}" in self._unfit for name in deck.fields):
            return {}
        subjects = {
            name: subject
            for name, subject in subjects.items()
            if not name or subject.about not in self._unfit
        }
        job = FaceJob(
            self.setup(low_ink=low_ink),
            self._templates(deck, "card", side),
            ("base.css", "card.css", f"{deck.template}.css"),
            deck.size,
            tuple(subjects.values()),
            {**shared, "deck": deck.shared_fields},
            deck.min_text_size,
        )
        return {name: face for name, face in zip(subjects, self.faces(job), strict=True) if face}

    def faces(self, job: FaceJob) -> list[Face | None]:
        faces, problems = self.shop.faces(job)
        self.add_problems(problems)
        for subject, face in zip(job.subjects, faces, strict=True):
            if face and face.coarse:
                self._warn_coarse(face.coarse, job.shared | subject.fields)
        return faces

    def pages(self, wanted: Sequence[tuple[Document, Paper, bool]]) -> list[Pages | None]:
        """A PDF for each document, paper and choice of low ink, or None where there is a problem."""
        jobs = [self._page_job(*item) for item in wanted]
        results = iter(self.shop.pages([job for job in jobs if job]))
        found: list[Pages | None] = []
        for job in jobs:
            result = next(results) if job else None
            if job and result:
                self.add_problems(result.problems)
                self._warn_coarse(result.coarse, job.subject.fields)
            found.append(result if result and not result.problems else None)
        return found

    def _page_job(self, document: Document, paper: Paper, low_ink: bool) -> PageJob | None:
        if self._unfit & {"game", document.name}:
            return None
        cards: dict[str, tuple[Face, Size]] = {}
        for key in (value.text for value in values_in(document.fields) if value.kind == "card"):
            deck_name, _, card_id = key.partition("/")
            deck = self.game.documents[deck_name]
            card = [card for card in deck.cards if card.id == card_id]
            faces = (
                self.fronts(deck, card, low_ink=low_ink)
                if card
                else self.backs(deck, [None], low_ink=low_ink)
            )
            if not faces:
                return None
            cards[key] = (next(iter(faces.values())), deck.size)
        fields: Fields = {
            "game": {"title": self.game.fields["title"]},
            "document": document.fields,
            "revision": self.stamp(document.name if document.name in self.game.documents else None),
            **self._marks(),
        }
        return PageJob(
            self.setup(low_ink=low_ink),
            self._templates(document, "document"),
            ("base.css", "document.css", f"{document.template}.css"),
            paper.size,
            Subject(fields, document.name, document.place),
            document.pages,
            cards,
        )

    def _marks(self) -> Fields:
        draft = self.localized.word("page/draft") if self.source.draft else ""
        return {"notice": self.game.fields.get("notice", ""), "draft": draft}

    def _templates(self, document: Document, built_in: str, side: str = "") -> tuple[str, ...]:
        """A template's name may stand for a stylesheet alone, or for a front with the built-in back."""
        return f"{document.template}{side}.html.j2", f"{built_in}{side}.html.j2"

    def add_problems(self, problems: Iterable[Problem]) -> None:
        """A problem of a template or font is the same in every language, and names none."""
        named = (
            replace(problem, language=self.language) if problem.about else problem for problem in problems
        )
        self.problems = list(dict.fromkeys((*self.problems, *named)))

    def _warn_coarse(self, coarse: dict[str, int], fields: Fields) -> None:
        for value in values_in(fields):
            if (
                value.kind == "image"
                and not value.is_missing
                and (dpi := coarse.get(self.game.pictures[value.text].digest))
            ):
                message = f"“{value.text}” prints at {dpi} dpi and will look coarse"
                hint = f"Use a larger picture: {GOOD_DPI} dpi is the least, and 300 is sharp."
                self.problems.append(Problem(value.place, message, hint, value.key, warning=True))

"""Make a site's PDFs: the game's editions, their variants and backs, and each revision's errata."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from rulepress.model.options import Options, Printer
from rulepress.model.pieces import Pieces, fills_a_grid
from rulepress.model.problems import Problem
from rulepress.pipeline.cut_sheets import ReadyPdf
from rulepress.pipeline.pdfs import make_pdfs, planned_files
from rulepress.pipeline.plan import PlannedFile
from rulepress.pipeline.producer import Producer
from rulepress.targets.site.listing import components_of

Pdfs: TypeAlias = dict[PlannedFile, ReadyPdf]
# The margin and the offset in rulepress.yaml suit the author's printer, and would spoil anyone else's sheets.
_ANY_PRINTER = Printer()


class Corrections(NamedTuple):
    """The PDFs for an owner of one revision. There may be changes and no `pdfs`, if those cannot be made."""

    revision: str
    has_changes: bool
    pdfs: Pdfs


class SitePdfs:
    """A builder of one language's PDFs. Only a fault in the game's own editions is an error."""

    def __init__(self, producer: Producer) -> None:
        self._producer = producer

    def current(self) -> Pdfs:
        """Make today's editions and their variants, or nothing if an edition has an error."""
        planned = planned_files(self._producer.separate(Options()))
        pdfs = make_pdfs(self._producer, [item for item in planned if not item.since], _ANY_PRINTER)
        if not (pdfs and self._producer.ok):
            return {}
        pdfs = self._with_variants(pdfs, "")
        for (name, what), items in self._lacking_backs(list(pdfs)).items():
            pdfs |= self._or_none(self._producer.separate(Options()), items, f"{what} of “{name}”")
        return pdfs

    def _lacking_backs(self, offered: Sequence[PlannedFile]) -> dict[tuple[str, str], list[PlannedFile]]:
        """Plan the files that give a deck its backs, however the player chooses to make the cards."""
        printables = self._producer.printables
        with_backs = [item for item in offered if item.layout in ("duplex", "fold")]
        lacking: dict[tuple[str, str], list[PlannedFile]] = {}
        names = {item.file_name("", "", draft=False) for item in offered}

        def add(item: PlannedFile, what: str) -> None:
            if (name := item.file_name("", "", draft=False)) not in names:
                names.add(name)
                lacking.setdefault((item.document, what), []).append(item)

        for item in (item for item in offered if item.layout == "fronts"):
            for deck in components_of(printables, item):
                if isinstance(deck, Pieces) and deck.are_cards:
                    add(replace(item, document=deck.name, booklet=False, is_backs=True), "the backs")
                    for way in with_backs if deck.name == item.document else ():
                        if way.paper == item.paper:
                            add(replace(way, document=deck.name, booklet=False), f"the {way.layout} files")
        return lacking

    def corrections(self) -> Iterator[Corrections]:
        """Yield the errata PDFs for each revision, newest first."""
        version = self._producer.version
        for revision in reversed(version.source.revisions):
            if version.language in revision.languages:
                since = revision.name
                has_changes = self._producer.errata(since).sheet is not None
                pdfs = (
                    self._optional(Options(errata_since=since), f"the errata since {since}")
                    if has_changes
                    else {}
                )
                yield Corrections(since, has_changes, self._with_variants(pdfs, since) if pdfs else {})

    def _with_variants(self, pdfs: Pdfs, since: str) -> Pdfs:
        """Add the low-ink files, and for a game that lists no editions also the two-sided ones."""
        game = self._producer.version.game
        plain = Options(errata_since=since)
        variants = [(replace(plain, low_ink=True), "the low-ink files")]
        if not game.editions and any(map(fills_a_grid, self._producer.printables.values())):
            duplex = replace(plain, layout="duplex")
            variants += [
                (duplex, "the two-sided files"),
                (replace(duplex, low_ink=True), "the two-sided files"),
            ]
        by_name = {item.file_name("", "", draft=False): (item, pdf) for item, pdf in pdfs.items()}
        for options, what in variants:
            for item, pdf in self._optional(options, what).items():
                by_name.setdefault(item.file_name("", "", draft=False), (item, pdf))
        return dict(by_name.values())

    def _optional(self, options: Options, what: str) -> Pdfs:
        producer = self._producer.separate(options)
        items = [item for item in planned_files(producer) if item.since == options.errata_since]
        return self._or_none(producer, items, what)

    def _or_none(self, producer: Producer, items: Sequence[PlannedFile], what: str) -> Pdfs:
        """Make all these files with a separate producer, or else none of them and a warning."""
        pdfs = make_pdfs(producer, items, _ANY_PRINTER)
        if error := next((problem for problem in producer.problems if not problem.warning), None):
            message = f"the site leaves out {what}: {error.message}"
            language = producer.version.language
            self._producer.report(
                [Problem(error.place, message, error.hint, error.about, language, warning=True)],
                in_every_language=True,
            )
        return {} if error else pdfs

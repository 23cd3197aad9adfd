"""Run the benchmark's jobs. The tools take turns in each, so that a busy moment does not hit one alone."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.deck import Card, make_card, make_cards, use_classic_design, use_rulebook, write_card_list
from benchmarks.long_rules import long_rules
from benchmarks.measure import Result, RunError, Sample, time_command
from benchmarks.photos import (
    CARD_PHOTO,
    LARGE_PHOTO,
    PDFS_IN_ALL_EDITIONS,
    write_photo_cards,
    write_photo_game,
)
from benchmarks.preview import running_preview
from benchmarks.tools import Project, Rival, version_in

JOBS = ("decks", "unchanged", "preview", "rulebook", "bundled", "photos")
OURS = "Rulepress"
IMPORT = "import weasyprint"
EDITED = "Rulepress, one card edited"
INSERTED = "Rulepress, one card inserted"
CLASSIC = "Rulepress, in classic"
SHORT_RULES = "Rulepress, 10 pages"
LONG_RULES = "Rulepress, 100 pages"
TYPST = "Typst"
FAILED = "failed"
FEW_PHOTOS = 18
MANY_PHOTOS = 540

# The timed runs of one job, by the name of their row in the report.
Runs = dict[str, Callable[[], Sample]]


@dataclass(frozen=True)
class Bench:
    """The settings of a benchmark run. `focus` is the size of the deck that is edited."""

    folder: Path
    sizes: Sequence[int]
    focus: int
    repeat: int
    workers: int | None
    rivals: Sequence[Rival]

    def run(self, jobs: Sequence[str]) -> Iterator[Result]:
        """Run these jobs, and yield a result for each tool in each."""
        missing = {rival.name for rival in self.rivals if not version_in(rival.python, rival.package)}
        self._warm_up(missing)
        for size in self.sizes if "decks" in jobs else ():
            yield from self._decks(size, missing)
        cards = make_cards(self.focus)
        project = Project(self.folder / f"deck-{self.focus}", cards, self.workers)
        if "unchanged" in jobs:
            runs: Runs = {
                OURS: partial(_unchanged, project, cards),
                IMPORT: partial(time_command, [sys.executable, "-c", IMPORT], self.folder, {}),
            }
            yield from self._time_in_turns("unchanged", self.focus, runs)
        if "preview" in jobs:
            yield from self._preview(project, cards, missing)
        if "rulebook" in jobs:
            yield from self._rulebooks()
        if "bundled" in jobs:
            yield from self._time_in_turns("bundled", None, {OURS: partial(_bundled, project)})
        if "photos" in jobs:
            yield from self._photos()

    def _rulebooks(self) -> list[Result]:
        runs: Runs = {}
        # A chapter is a little less than a page.
        for name, pages, chapters in ((SHORT_RULES, 10, 10), (LONG_RULES, 100, 105)):
            project = Project(self.folder / f"rules-{pages}", (), self.workers)
            use_rulebook(project.folder, long_rules(chapters))
            runs[name] = partial(_cold_rules, project, pages)
        return self._time_in_turns("rulebook", None, runs)

    def _photos(self) -> Iterator[Result]:
        few = Project(self.folder / "large-photos", (), self.workers)
        write_photo_game(few.folder, FEW_PHOTOS, LARGE_PHOTO, all_editions=False)
        write_photo_cards(few.folder, FEW_PHOTOS, has_text=False)
        yield from self._time_in_turns(
            "large photos", FEW_PHOTOS, {OURS: partial(_cold_build, few, FEW_PHOTOS)}
        )
        many = Project(self.folder / "many-photos", (), self.workers)
        write_photo_game(many.folder, MANY_PHOTOS, CARD_PHOTO, all_editions=True)
        edits = count(1)
        runs: Runs = {
            OURS: partial(_photo_editions, many, None),
            EDITED: lambda: _photo_editions(many, next(edits)),
        }
        yield from self._time_in_turns("photo editions", MANY_PHOTOS, runs)

    def _decks(self, size: int, missing: set[str]) -> Iterator[Result]:
        """Time cold builds of one size.

        The deck of the size `focus` is also edited, and built in `classic`.
        """
        cards = make_cards(size)
        project = Project(self.folder / f"deck-{size}", cards, self.workers)
        runs: Runs = {OURS: partial(_cold_deck, project, cards)}
        if size == self.focus:
            # Each edit is new to the cache, as a real one is.
            edits = (_edited(cards, f"Then draw {number} cards.") for number in count(2))
            inserts = ([cards[0], make_card(size + number), *cards[1:]] for number in count(1))
            classic = Project(self.folder / "classic", cards, self.workers)
            use_classic_design(classic.folder)
            runs[EDITED] = partial(_rebuild, project, cards, edits)
            runs[INSERTED] = partial(_rebuild, project, cards, inserts)
            runs[CLASSIC] = partial(_cold_build, classic, size)
        skipped = []
        for rival in self.rivals:
            if rival.name in missing:
                skipped.append(Result("deck", rival.name, size, [], "not run: not installed"))
            elif size > rival.most_cards:
                skipped.append(Result("deck", rival.name, size, [], f"not run above {rival.most_cards:,}"))
            else:
                runs[rival.name] = partial(rival.build, self.folder / rival.name, cards)
        yield from self._time_in_turns("deck", size, runs)
        yield from skipped

    def _warm_up(self, missing: set[str]) -> None:
        """Run each tool once, so that no timed run pays for compiling bytecode or listing fonts."""
        cards = make_cards(1)
        with suppress(RunError):  # The timed run reports it.
            Project(self.folder / "warm-up", cards, self.workers).build(1)
        for rival in self.rivals:
            if rival.name not in missing:
                with suppress(RunError):
                    rival.build(self.folder / rival.name, cards)

    def _preview(self, project: Project, cards: list[Card], missing: set[str]) -> Iterator[Result]:
        write_card_list(project.folder, cards)
        edits = (_edited(cards, f"Then take {number} cards.") for number in count(2))
        numbers = count(1)
        typst: Runs = {
            rival.name: partial(rival.build, self.folder / rival.name, cards)
            for rival in self.rivals
            if rival.name == TYPST and TYPST not in missing
        }
        try:
            with running_preview(project, cards[len(cards) // 2].id) as preview:
                saves: Runs = {OURS: lambda: preview.time_save(next(edits))}
                yield from self._time_in_turns("preview", self.focus, saves | typst)
                preview.add_language()
                saves = {OURS: lambda: preview.time_translation(next(numbers))}
                yield from self._time_in_turns("translation", self.focus, saves | typst)
        except RunError as error:
            print(error, file=sys.stderr)
            yield Result("preview", OURS, self.focus, [], FAILED)

    def _time_in_turns(self, job: str, cards: int | None, runs: Runs) -> list[Result]:
        """Time the tools in turn, `repeat` times.

        One that fails is marked as failed, and the others go on.
        """
        results = {tool: Result(job, tool, cards, []) for tool in runs}
        for _ in range(self.repeat):
            for tool, run in runs.items():
                if results[tool].note:
                    continue
                try:
                    results[tool].samples.append(sample := run())
                    print(f"{job} {cards or ''} {tool}: {sample.wall:.2f} s", file=sys.stderr)
                except RunError as error:
                    print(error, file=sys.stderr)
                    results[tool] = Result(job, tool, cards, [], FAILED)
        return list(results.values())


def _edited(cards: list[Card], line: str) -> list[Card]:
    middle = len(cards) // 2
    card = cards[middle]._replace(second=line)
    return [*cards[:middle], card, *cards[middle + 1 :]]


def _cold_build(project: Project, size: int) -> Sample:
    project.clear()
    return project.build(size)


def _cold_deck(project: Project, cards: list[Card]) -> Sample:
    write_card_list(project.folder, cards)
    return _cold_build(project, len(cards))


def _cold_rules(project: Project, pages: int) -> Sample:
    project.clear()
    return project.build_rules(pages)


def _bundled(project: Project) -> Sample:
    project.clear()
    return project.build_bundled()


def _photo_editions(project: Project, edit: int | None) -> Sample:
    """Time a cold build, or with `edit` a rebuild after one card's text changed."""
    if edit is None:
        project.clear()
    write_photo_cards(project.folder, MANY_PHOTOS, has_text=True, edit=edit or 0)
    return project.build_editions(PDFS_IN_ALL_EDITIONS)


def _prime_cache(project: Project, cards: list[Card]) -> bytes:
    """Build the deck once, and return its PDF."""
    write_card_list(project.folder, cards)
    project.build(len(cards))
    return project.pdf.read_bytes()


def _rebuild(project: Project, cards: list[Card], versions: Iterator[list[Card]]) -> Sample:
    before = _prime_cache(project, cards)
    changed = next(versions)
    write_card_list(project.folder, changed)
    sample = project.build(len(changed))
    if project.pdf.read_bytes() == before:
        raise RunError("the change did not reach the PDF")
    return sample


def _unchanged(project: Project, cards: list[Card]) -> Sample:
    _prime_cache(project, cards)
    return project.build(len(cards))

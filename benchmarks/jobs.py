"""Run the benchmark's jobs. What is compared takes turns, so that a busy moment does not hit one alone."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.deck import ROOT, Card, make_cards, use_rulebook, write_card_list, write_project
from benchmarks.floor import render_aid, save_aid
from benchmarks.games import BOTH_GAMES, CAYLUS, change_figure, copy_games
from benchmarks.long_rules import long_rules
from benchmarks.measure import Result, RunError, Sample, time_command
from benchmarks.photos import (
    CARD_PHOTO,
    LARGE_PHOTO,
    PDFS_IN_ALL_EDITIONS,
    write_photo_cards,
    write_photo_game,
)
from benchmarks.preview import Preview, running_preview
from benchmarks.tools import Project, Rival

HEADLINE_JOBS = ("games", "preview", "deck", "floor")
JOBS = (*HEADLINE_JOBS, "rivals", "rulebook", "photos")
OURS, BASE = "Rulepress", "5b68535"
GAMES_COLD = "Both games from cold"
GAME_EDITED = "Caylus again, after one figure changed"
SAVE = "From a save to the new picture of the Caylus aid"
SAVE_IN_ALL = "The same, until both languages are typeset"
DECK_COLD = "{:,} plain cards from cold"
DECK_EDITED = "{:,} plain cards after one edit"
FLOOR = "The floor: one plain WeasyPrint render of the aid's HTML"
IMPORT = "Of that, `import weasyprint`"
FEW_PHOTOS = 18
MANY_PHOTOS = 540

# Timed runs, by their job and their tool.
Runs = dict[tuple[str, str], Callable[[], Sample]]


@dataclass(frozen=True)
class Bench:
    """The settings of a benchmark run. `base` is a checkout of 5b68535, and `cards` the size of the deck."""

    folder: Path
    base: Path
    cards: int
    repeat: int
    workers: int | None
    rivals: Sequence[Rival]

    def run(self, jobs: Sequence[str]) -> Iterator[Result]:
        """Run these jobs, and yield a result for each tool in each."""
        # No timed run should pay for compiling bytecode or listing fonts.
        for project in self._pair("warm-up").values():
            project.compile()
            write_project(project.folder, make_cards(1))
            project.build(1)
        for job in jobs:
            yield from getattr(self, f"_{job}")()

    def _pair(self, name: str) -> dict[str, Project]:
        """Return an empty project for this checkout, and one for the base."""
        checkouts = {OURS: ROOT, BASE: self.base}
        return {
            tool: Project(self.folder / name / tool, root, self.workers) for tool, root in checkouts.items()
        }

    def _project(self, name: str) -> Project:
        project = Project(self.folder / name, ROOT, self.workers)
        write_project(project.folder, ())
        return project

    def _games(self) -> list[Result]:
        pair = self._pair("games")
        cold = {(GAMES_COLD, tool): partial(_cold_games, pair[tool], self.base) for tool in pair}
        return self._time_in_turns(
            cold | {(GAME_EDITED, tool): partial(_edited_game, pair[tool]) for tool in pair}
        )

    def _preview(self) -> list[Result]:
        runs: Runs = {}
        with ExitStack() as servers:
            for tool, project in self._pair("preview").items():
                copy_games(self.base, project.folder)
                preview = servers.enter_context(running_preview(project))
                figures = count(1)
                runs[SAVE, tool] = partial(_save, preview, project, figures, "it")
                runs[SAVE_IN_ALL, tool] = partial(_save, preview, project, figures, "")
            return self._time_in_turns(dict(sorted(runs.items(), key=lambda run: run[0][0])))

    def _deck(self) -> list[Result]:
        pair, cards = self._pair("deck"), make_cards(self.cards)
        steps = {DECK_COLD: _cold_deck, DECK_EDITED: _edited_deck}
        return self._time_in_turns(
            {
                (job.format(self.cards), tool): partial(step, project, cards)
                for job, step in steps.items()
                for tool, project in pair.items()
            }
        )

    def _floor(self) -> list[Result]:
        project, files = self.folder / "aid-sources", self.folder / "aid"
        copy_games(self.base, project)
        save_aid(project, files)
        render_aid(files)  # This lists the fonts.
        only_import = partial(time_command, [sys.executable, "-c", "import weasyprint"], files, {})
        return self._time_in_turns(
            {(FLOOR, "WeasyPrint"): partial(render_aid, files), (IMPORT, "WeasyPrint"): only_import}
        )

    def _rivals(self) -> list[Result]:
        job, cards = f"{self.cards:,} plain cards beside other tools", make_cards(self.cards)
        runs: Runs = {(job, OURS): partial(_cold_deck, self._project("rivals"), cards)}
        for rival in self.rivals:
            rival.build(self.folder / rival.name, cards[:1])
            runs[job, rival.name] = partial(rival.build, self.folder / rival.name, cards)
        return self._time_in_turns(runs)

    def _rulebook(self) -> list[Result]:
        runs: Runs = {}
        # A chapter is a little less than a page.
        for pages, chapters in ((10, 10), (100, 105)):
            project = self._project(f"rules-{pages}")
            use_rulebook(project.folder, long_rules(chapters))
            runs[f"{pages} pages of Markdown", OURS] = partial(_cold_rules, project, pages)
        return self._time_in_turns(runs)

    def _photos(self) -> list[Result]:
        few, many = self._project("large-photos"), self._project("many-photos")
        write_photo_game(few.folder, FEW_PHOTOS, LARGE_PHOTO, all_editions=False)
        write_photo_cards(few.folder, FEW_PHOTOS, has_text=False)
        write_photo_game(many.folder, MANY_PHOTOS, CARD_PHOTO, all_editions=True)
        editions = f"{MANY_PHOTOS} photo cards in {PDFS_IN_ALL_EDITIONS} PDFs"
        return self._time_in_turns(
            {
                (f"{FEW_PHOTOS} cards with 12-megapixel photos", OURS): partial(_cold_build, few, FEW_PHOTOS),
                (editions, OURS): partial(_photo_editions, many, is_edit=False),
                (f"{editions}, after one edit", OURS): partial(_photo_editions, many, is_edit=True),
            }
        )

    def _time_in_turns(self, runs: Runs) -> list[Result]:
        """Time the runs in turn, `repeat` times. One that fails keeps no samples, and the others go on."""
        samples: dict[tuple[str, str], list[Sample]] = {key: [] for key in runs}
        for _ in range(self.repeat):
            for job, tool in list(samples):
                try:
                    samples[job, tool].append(sample := runs[job, tool]())
                    print(f"{job}, {tool}: {sample.cpu:.2f} s of CPU time", file=sys.stderr)
                except RunError as error:
                    print(error, file=sys.stderr)
                    del samples[job, tool]
        return [Result(job, tool, samples.get((job, tool), [])) for job, tool in runs]


def _cold_games(project: Project, base: Path) -> Sample:
    copy_games(base, project.folder)
    project.clear()
    return project.build_games(BOTH_GAMES)


def _edited_game(project: Project) -> Sample:
    """Time a build of Caylus that follows a cold one."""
    before = project.pdfs()
    change_figure(project.folder, 1, 2)
    return _changed(project.build_games([CAYLUS]), project, before)


def _save(preview: Preview, project: Project, figures: Iterator[int], first: str) -> Sample:
    # Each figure is new to the cache, as a real correction is.
    old = next(figures)
    return preview.time_save(partial(change_figure, project.folder, old, old + 1), first)


def _cold_build(project: Project, size: int) -> Sample:
    project.clear()
    return project.build(size)


def _cold_deck(project: Project, cards: list[Card]) -> Sample:
    write_project(project.folder, cards)
    return _cold_build(project, len(cards))


def _edited_deck(project: Project, cards: list[Card]) -> Sample:
    """Time a build of the deck that follows a cold one."""
    before, middle = project.pdfs(), len(cards) // 2
    card = cards[middle]._replace(second="Then draw 2 cards.")
    write_card_list(project.folder, [*cards[:middle], card, *cards[middle + 1 :]])
    return _changed(project.build(len(cards)), project, before)


def _changed(sample: Sample, project: Project, before: dict[Path, bytes]) -> Sample:
    if not before or project.pdfs() == before:
        raise RunError("the change did not reach a PDF that was built before")
    return sample


def _cold_rules(project: Project, pages: int) -> Sample:
    project.clear()
    return project.build_rules(pages)


def _photo_editions(project: Project, *, is_edit: bool) -> Sample:
    """Time a cold build, or the one that follows it when one card's text has changed."""
    if not is_edit:
        project.clear()
    write_photo_cards(project.folder, MANY_PHOTOS, has_text=True, edit=int(is_edit))
    return project.build_editions(PDFS_IN_ALL_EDITIONS)

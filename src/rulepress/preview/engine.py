"""Typeset and check what the preview's pages ask for, on demand and one request at a time."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from rulepress.model.keys import NO_KEY, Key
from rulepress.model.options import Options, Printer
from rulepress.model.problems import Place, Problem, ProblemError, SetupError, UsageError
from rulepress.model.report import Report
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import GameSource, open_source
from rulepress.preview.downloads import make_pdf
from rulepress.preview.image_cache import ImageCache
from rulepress.preview.priority_lock import ClosedError, PreemptedError, PriorityLock
from rulepress.preview.proof import Proof, make_proof
from rulepress.preview.state import problems_state, proofs_state
from rulepress.preview.watch import Watcher
from rulepress.read.printer import read_printer
from rulepress.targets.pdfs import check_pdfs
from rulepress.web.assets import Json
from rulepress.web.pictures import PictureStore
from rulepress.web.text_locations import TextLocator
from rulepress.web.translation import location_data

Result = TypeVar("Result")
# The runs whose faces stay in memory between saves. Each language shown takes two.
_RUNS_KEPT = 12


class View(NamedTuple):
    """The game, languages and ink that a page asks for.

    An unknown game means the first, and no language all.
    """

    game: str
    languages: Sequence[str] = ()
    low_ink: bool = False


class _Checked(NamedTuple):
    """The problems that `check` finds in one language, and those of them that only need a translator."""

    problems: list[Problem]
    untranslated: set[Problem]


@dataclass
class _GameState:
    """The cached results for one game. `languages` and `proofs` are kept while `source` cannot be read."""

    version: int = -1
    source: GameSource | None = None
    problems: list[Problem] = field(default_factory=list)
    languages: list[str] = field(default_factory=list)
    # By language and low ink.
    proofs: dict[tuple[str, bool], Proof] = field(default_factory=dict)
    current: set[tuple[str, bool]] = field(default_factory=set)
    checks: dict[tuple[str, bool], _Checked] = field(default_factory=dict)
    locators: dict[str, TextLocator | None] = field(default_factory=dict)

    def shown(self, view: View) -> list[str]:
        return [language for language in self.languages if language in view.languages] or self.languages


class PreviewEngine:
    """The preview's session, and its cached results for each game.

    A `version` is the watcher's: the answer is for the sources as of then, or later.
    """

    def __init__(self, watcher: Watcher, execution: ExecutionOptions) -> None:
        self.project = watcher.project
        self._watcher = watcher
        self._lock = PriorityLock()
        self._session = Session(
            self.project, replace(execution, progress=self._lock.raise_if_interrupted), runs_kept=_RUNS_KEPT
        )
        self._pictures = PictureStore(self._session.typesetter)
        self._images = ImageCache(self._pictures)
        self._games: dict[str, _GameState] = {}
        self._version = -1

    def state(self, version: int, view: View, first: str = "") -> Json:
        """Return the view's pictures as JSON. Its problems take every edition to find, and come separately.

        With `first`, only that language is brought up to date. `behind` lists those that keep older pictures.
        """
        with self._working(version):
            games, game, known = self._find(view.game, [])
            shown, ink = known.shown(view), view.low_ink
            outdated = known.proofs.keys() - known.current if first in shown else set()
            behind = [code for code in shown if code != first and (code, ink) in outdated]
            proofs = {
                code: known.proofs[code, ink] if code in behind else self._proof(known, code, ink)
                for code in shown
            }
            return {
                "version": self._version,
                "games": sorted({*games, game} - {""}),
                "game": game,
                "behind": behind,
                **proofs_state(known.languages, proofs),
            }

    def problems(self, version: int, view: View) -> list[Json]:
        """Return what `check` reports for the view's languages, also in low ink if the view has that."""

        def work() -> list[Json]:
            self._version = max(self._version, version)
            problems: list[Problem] = []
            printer = Printer()
            with _collecting(problems):
                printer = read_printer(self.project, Options())
            _, _, known = self._find(view.game, problems)
            problems += known.problems
            untranslated: set[Problem] = set()
            for language in known.shown(view):
                for low_ink in dict.fromkeys((False, view.low_ink)):
                    checked = self._check(known, language, low_ink, printer)
                    problems += checked.problems
                    untranslated |= checked.untranslated
            # The newest proofs come last, and so have the last word on which cards there are.
            proofs = [known.proofs[key] for key in sorted(known.proofs, key=known.current.__contains__)]
            return problems_state(problems, untranslated, proofs, self.project.root)

        return self._lock.in_background(work)

    def locate_text(self, version: int, view: View, key: Key, on: Key = NO_KEY) -> Json:
        """Return the picture on which a text prints now, even if it does not fit, and the text's problems.

        Of the pieces and documents that print it, the one with the key `on` is preferred.
        """

        def make(producer: Producer) -> TextLocator:
            return TextLocator(self._picture_producer(producer), self._pictures)

        with self._working(version):
            _, _, known = self._find(view.game, [])
            language = next(iter(known.shown(view)), "")
            if language not in known.locators:
                known.locators[language], _ = self._run(known, Options(languages=(language,)), make)
            if not (locator := known.locators[language]):
                return {"spot": None, "problems": []}
            if location := locator.find([key], on).get(key):
                # Nothing else holds the picture until the browser asks for it.
                self._images.get(location.picture.name, "cut")
            return {
                "spot": location and location_data(location, f"/cut/{location.picture.name}.webp"),
                "problems": problems_state(locator.problems(key, location), (), (), self.project.root),
            }

    def last_proof(self, view: View) -> Proof:
        """Return the proof that `state` last gave for the view's first language. It waits for nothing."""
        proofs = self._games.get(view.game, _GameState()).proofs
        return proofs.get((next(iter(view.languages), ""), view.low_ink), Proof())

    def picture(self, name: str, form: str) -> bytes | None:
        """Return the image file of a face or page, or None for an unknown name."""
        with self._working():
            return self._images.get(name, form)

    def pdf(self, view: View, name: str) -> bytes | None:
        """Make a PDF from the sources as they are now. Raises ProblemError, UsageError and SetupError."""
        with self._working():
            if view.game not in self.project.game_names():
                return None
            source = open_source(self.project, view.game, draft=name.endswith("-draft.pdf"))
            options = Options(languages=tuple(view.languages), low_ink=view.low_ink, draft=source.draft)
            return make_pdf(source, name, options, self._session)

    @contextmanager
    def session(self) -> Iterator[Session]:
        """Lend the session to other work that typesets, such as a release. Pictures wait meanwhile."""
        with self._working():
            yield self._session

    def close(self) -> None:
        self._lock.close()
        self._session.close()

    @contextmanager
    def _working(self, version: int = -1) -> Iterator[None]:
        with self._lock.urgent():
            self._version = max(self._version, version)
            yield

    def _find(self, game: str, problems: list[Problem]) -> tuple[list[str], str, _GameState]:
        """Return the names of all games, the one to show, and its state, which is read again if outdated."""
        games: list[str] = []
        with _collecting(problems):
            games = self.project.game_names()
        # A game.yaml may be gone for a moment while it is saved, and the game stays on show.
        if game not in games and not (game in self._games and self.project.game_folder(game).is_dir()):
            game = next(iter(games), "")
        if not game:
            return games, game, _GameState()
        known = self._games.setdefault(game, _GameState())
        if known.version != self._version:
            unchanged = known.source if known.version >= self._watcher.source_version else None
            known = _GameState(self._version, languages=known.languages, proofs=known.proofs)
            with _collecting(known.problems):
                known.source = unchanged or open_source(self.project, game)
                known.languages = known.source.languages
            self._games[game] = known
        return games, game, known

    def _run(
        self, known: _GameState, options: Options, make: Callable[[Producer], Result]
    ) -> tuple[Result | None, Report]:
        made: list[Result] = []
        report = Report()
        with _collecting(report.problems):
            sources = [known.source] if known.source else []
            self._session.run(sources, options, lambda producer, _: made.append(make(producer)), report)
        return next(iter(made), None), report

    def _picture_producer(self, producer: Producer) -> Producer:
        """Return a producer for the pictures, which makes a draft while the language is unfinished."""
        options = replace(producer.options, draft=producer.version.is_unfinished)
        return producer.separate(options)

    def _proof(self, known: _GameState, language: str, low_ink: bool) -> Proof:
        key = (language, low_ink)
        if key not in known.current:
            last = known.proofs.get(key, Proof())

            def make(producer: Producer) -> Proof:
                return make_proof(self._picture_producer(producer), self._pictures, last)

            proof, report = self._run(known, Options(languages=(language,), low_ink=low_ink), make)
            known.proofs[key] = (
                replace(proof, progress=next(iter(report.languages), None)) if proof else last.as_stale()
            )
            # The check finds the other problems again, but not a failure of the preview itself.
            known.problems += (problem for problem in report.problems if not problem.place.path)
            known.current.add(key)
        return known.proofs[key]

    def _check(self, known: _GameState, language: str, low_ink: bool, printer: Printer) -> _Checked:
        def make(producer: Producer) -> set[Problem]:
            check_pdfs(printer, producer, Report())
            review = producer.version.localized.review
            return {*review.missing, *review.outdated}

        key = (language, low_ink)
        if key not in known.checks:
            untranslated, report = self._run(known, Options(languages=(language,), low_ink=low_ink), make)
            known.checks[key] = _Checked(report.problems, untranslated or set())
        return known.checks[key]


@contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    """Turn any failure into problems, since the next save may well mend it."""
    try:
        yield
    except (ClosedError, PreemptedError):
        raise
    except ProblemError as error:
        problems += error.problems
    except (UsageError, SetupError, OSError) as error:
        problems.append(Problem(Place(""), str(error)))
    except Exception as error:
        traceback.print_exc()
        hint = "This is a fault in Rulepress, not in your files. The terminal has the details."
        problems.append(Problem(Place(""), f"{type(error).__name__}: {error}", hint))

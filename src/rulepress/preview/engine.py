"""The engine behind the preview. It works only when asked, and on one thing at a time."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from rulepress.model.keys import Key
from rulepress.model.options import Options, Printer
from rulepress.model.problems import Place, Problem, ProblemError, SetupError, UsageError
from rulepress.model.report import Report
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import GameSource, open_source
from rulepress.preview.downloads import make_pdf
from rulepress.preview.drawn import DrawnPictures
from rulepress.preview.proof import Proof, make_proof
from rulepress.preview.state import problems_state, proofs_state
from rulepress.preview.turns import ClosedError, GaveWayError, Turns
from rulepress.preview.watch import Watcher
from rulepress.read.printer import read_printer
from rulepress.targets.pdfs import check_pdfs
from rulepress.web.assets import Json
from rulepress.web.pictures import PictureStore
from rulepress.web.spots import Spots
from rulepress.web.translation import spot_data

Made = TypeVar("Made")
# The runs whose faces stay in memory between saves. Each language on show takes two.
_RUNS_KEPT = 12


class View(NamedTuple):
    """What a page asks to see. An unknown game means the first, and no language means all."""

    game: str
    languages: Sequence[str] = ()
    low_ink: bool = False


class _Checked(NamedTuple):
    """What `check` finds in one language, and which of that only waits for a translator."""

    problems: list[Problem]
    untranslated: set[Problem]


@dataclass
class _GameState:
    """What is known of one game. `languages` and `proofs` outlast a `source` that cannot be read."""

    version: int = -1
    source: GameSource | None = None
    problems: list[Problem] = field(default_factory=list)
    languages: list[str] = field(default_factory=list)
    # By language and low ink.
    proofs: dict[tuple[str, bool], Proof] = field(default_factory=dict)
    current: set[tuple[str, bool]] = field(default_factory=set)
    checks: dict[tuple[str, bool], _Checked] = field(default_factory=dict)
    spots: dict[str, tuple[Spots, Producer] | None] = field(default_factory=dict)

    def shown(self, view: View) -> list[str]:
        return [language for language in self.languages if language in view.languages] or self.languages


class PreviewEngine:
    """The preview's session and what it has made.

    A `version` is the watcher's: the answer is for the sources as of then, or later.
    """

    def __init__(self, watcher: Watcher, execution: ExecutionOptions) -> None:
        self.project = watcher.project
        self._watcher = watcher
        self._turns = Turns()
        self._session = Session(
            self.project, replace(execution, progress=self._turns.stop_if_due), runs_kept=_RUNS_KEPT
        )
        self._pictures = PictureStore(self._session.typesetter)
        self._drawn = DrawnPictures(self._pictures)
        self._games: dict[str, _GameState] = {}
        self._version = -1

    def state(self, version: int, view: View) -> Json:
        """The pictures. They come before the problems, which take every edition to find."""
        with self._working(version):
            games, game, known = self._find(view.game, [])
            proofs = {code: self._proof(known, code, view.low_ink) for code in known.shown(view)}
            return {
                "version": self._version,
                "games": sorted({*games, game} - {""}),
                "game": game,
                **proofs_state(known.languages, proofs),
            }

    def problems(self, version: int, view: View) -> list[Json]:
        """What `check` reports for the languages on show, and for their low-ink edition if that is."""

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

        return self._turns.in_background(work)

    def spot(self, version: int, view: View, key: Key) -> Json:
        """The picture on which one text prints now, even if it does not fit, and that picture's problems."""

        def make(producer: Producer) -> tuple[Spots, Producer]:
            shown = self._shown(producer)
            return Spots(shown, self._pictures), shown

        with self._working(version):
            _, _, known = self._find(view.game, [])
            language = next(iter(known.shown(view)), "")
            if language not in known.spots:
                known.spots[language], _ = self._run(known, Options(languages=(language,)), make)
            if not (made := known.spots[language]):
                return {"spot": None, "problems": []}
            spots, producer = made
            if spot := spots.find([key]).get(key):
                # Nothing else holds the picture until the browser asks for it.
                self._drawn.get(spot.picture.name, "cut")
            about = spot.key if spot else key
            problems = (
                problem
                for problem in producer.problems
                if problem.key.is_under(about) and not producer.version.game.allows(problem)
            )
            return {
                "spot": spot and spot_data(spot, f"/cut/{spot.picture.name}.webp"),
                "problems": problems_state(problems, (), (), self.project.root),
            }

    def picture(self, name: str, form: str) -> bytes | None:
        with self._working():
            return self._drawn.get(name, form)

    def pdf(self, view: View, name: str) -> bytes | None:
        """From the sources as they are now. Raises ProblemError, UsageError and SetupError."""
        with self._working():
            if view.game not in self.project.game_names():
                return None
            source = open_source(self.project, view.game, draft=name.endswith("-draft.pdf"))
            options = Options(languages=tuple(view.languages), low_ink=view.low_ink, draft=source.draft)
            return make_pdf(source, name, options, self._session)

    def close(self) -> None:
        self._turns.close()
        self._session.close()

    @contextmanager
    def _working(self, version: int = -1) -> Iterator[None]:
        with self._turns.at_once():
            self._version = max(self._version, version)
            yield

    def _find(self, game: str, problems: list[Problem]) -> tuple[list[str], str, _GameState]:
        """All games, the one to show, and what is known of it."""
        games: list[str] = []
        with _collecting(problems):
            games = self.project.game_names()
        # A game.yaml may be gone for a moment while it is saved, and the game stays on show.
        if game not in games and game not in self._games:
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
        self, known: _GameState, options: Options, make: Callable[[Producer], Made]
    ) -> tuple[Made | None, Report]:
        made: list[Made] = []
        report = Report()
        with _collecting(report.problems):
            sources = [known.source] if known.source else []
            self._session.run(sources, options, lambda producer, _: made.append(make(producer)), report)
        return next(iter(made), None), report

    def _shown(self, producer: Producer) -> Producer:
        """What is pictured: the language itself, or its draft while it is unfinished."""
        options = replace(producer.options, draft=producer.version.is_unfinished)
        return producer.separate(options)

    def _proof(self, known: _GameState, language: str, low_ink: bool) -> Proof:
        key = (language, low_ink)
        if key not in known.current:
            last = known.proofs.get(key, Proof())

            def make(producer: Producer) -> Proof:
                return make_proof(self._shown(producer), self._pictures, last)

            proof, report = self._run(known, Options(languages=(language,), low_ink=low_ink), make)
            known.proofs[key] = (
                replace(proof, progress=next(iter(report.languages), None)) if proof else last.staled()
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
    """Turns any failure into problems, since the next save may well mend it."""
    try:
        yield
    except (ClosedError, GaveWayError):
        raise
    except ProblemError as error:
        problems += error.problems
    except (UsageError, SetupError, OSError) as error:
        problems.append(Problem(Place(""), str(error)))
    except Exception as error:
        traceback.print_exc()
        hint = "This is a fault in Rulepress, not in your files. The terminal has the details."
        problems.append(Problem(Place(""), f"{type(error).__name__}: {error}", hint))

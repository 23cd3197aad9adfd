"""The engine behind the preview. It works only when asked, and on one thing at a time."""

import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rulepress.model.game import Game
from rulepress.model.options import Options
from rulepress.model.problems import Place, Problem, ProblemError, SetupError, UsageError
from rulepress.model.report import Report
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import GameSource, open_source
from rulepress.preview.downloads import make_pdf
from rulepress.preview.pictures import PictureStore
from rulepress.preview.proof import Proof, make_proof
from rulepress.preview.state import Json, game_state, proofs_state
from rulepress.read.printer import read_printer
from rulepress.read.project import Project

# The languages and inks that stay in memory between saves.
_VIEWS_KEPT = 6


class ClosedError(Exception):
    """The sign that the preview is ending, and takes no more work."""


@dataclass
class _GameState:
    """What is known of one game. `game` and `languages` outlast a `source` that cannot be read."""

    version: int = -1
    source: GameSource | None = None
    problems: list[Problem] = field(default_factory=list)
    game: Game | None = None
    languages: list[str] = field(default_factory=list)
    # By language and low ink.
    proofs: dict[tuple[str, bool], Proof] = field(default_factory=dict)
    current: set[tuple[str, bool]] = field(default_factory=set)


class PreviewEngine:
    """The preview's session and what it has made. One lock guards it: WeasyPrint and PDFium need that."""

    def __init__(self, project: Project, execution: ExecutionOptions) -> None:
        self._project = project
        self._lock = threading.Lock()
        self._closed = False
        self._session = Session(
            project, replace(execution, progress=self._stop_if_closed), runs_kept=_VIEWS_KEPT
        )
        self._pictures = PictureStore(self._session.typesetter)
        self._games: dict[str, _GameState] = {}
        self._version = -1

    def state(self, version: int, game: str, languages: Sequence[str], *, low_ink: bool) -> Json:
        """The sources as of `version` or later. An unknown game means the first, and no language all."""
        with self._working():
            self._version = max(self._version, version)
            problems: list[Problem] = []
            games: list[str] = []
            with _collecting(problems):
                games = self._project.game_names()
            with _collecting(problems):
                read_printer(self._project, Options())
            # A game.yaml may be gone for a moment while it is saved, and the game stays on show.
            if game not in games and game not in self._games:
                game = next(iter(games), "")
            known = self._game_state(game) if game else _GameState()
            shown = [language for language in known.languages if language in languages] or known.languages
            proofs = {language: self._proof(known, language, low_ink) for language in shown}
            return {
                "version": self._version,
                "games": sorted({*games, game} - {""}),
                "game": game,
                **game_state(known.game, known.languages, shown, low_ink=low_ink),
                **proofs_state(proofs, [*problems, *known.problems], self._project.root),
            }

    def png(self, name: str) -> bytes | None:
        with self._working():
            return self._pictures.png(name)

    def pdf(self, game: str, name: str) -> bytes | None:
        """From the sources as they are now. Raises ProblemError, UsageError and SetupError."""
        with self._working():
            if game not in self._project.game_names():
                return None
            return make_pdf(open_source(self._project, game), name, self._session)

    def close(self) -> None:
        self._closed = True
        with self._lock:
            self._session.close()

    @contextmanager
    def _working(self) -> Iterator[None]:
        with self._lock:
            self._stop_if_closed()
            yield

    def _stop_if_closed(self, *progress: int) -> None:
        """The typesetter calls this between batches, so Ctrl-C need not wait for a whole deck."""
        if self._closed:
            raise ClosedError

    def _game_state(self, name: str) -> _GameState:
        known = self._games.setdefault(name, _GameState())
        if known.version != self._version:
            known.version, known.source, known.problems, known.current = self._version, None, [], set()
            with _collecting(known.problems):
                known.source = open_source(self._project, name)
                known.game, known.languages = known.source.game, known.source.languages
        return known

    def _proof(self, known: _GameState, language: str, low_ink: bool) -> Proof:
        key = (language, low_ink)
        if key in known.current:
            return known.proofs[key]
        last = known.proofs.get(key, Proof())
        made: list[Proof] = []

        def target(producer: Producer, report: Report) -> None:
            made.append(make_proof(producer, self._pictures, last))

        report = Report()
        with _collecting(report.problems):
            sources = [known.source] if known.source else []
            self._session.run(sources, Options(languages=(language,), low_ink=low_ink), target, report)
        known.proofs[key] = made[0] if made else last.failed(report.problems)
        known.current.add(key)
        return known.proofs[key]


@contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    """Turns any failure into problems, since the next save may well mend it."""
    try:
        yield
    except ClosedError:
        raise
    except ProblemError as error:
        problems += error.problems
    except (UsageError, SetupError, OSError) as error:
        problems.append(Problem(Place(""), str(error)))
    except Exception as error:
        traceback.print_exc()
        hint = "This is a fault in Rulepress, not in your files. The terminal has the details."
        problems.append(Problem(Place(""), f"{type(error).__name__}: {error}", hint))

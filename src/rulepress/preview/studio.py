"""The engine behind the preview. It works only when asked, and on one thing at a time."""

import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace

from rulepress.model.content import Game
from rulepress.model.problems import Place, Problem, ProblemError, SetupError, UsageError
from rulepress.press.printing import Printing
from rulepress.press.run import Machine
from rulepress.press.source import Source, open_source
from rulepress.preview.downloads import make_pdf
from rulepress.preview.pictures import Gallery
from rulepress.preview.proof import Proof, pull_proof
from rulepress.preview.state import Json, game_state, proofs_state
from rulepress.read.project import Project
from rulepress.read.settings import read_printer


class ClosedError(Exception):
    """The preview is ending, and takes no more work."""


@dataclass
class _Desk:
    """What is known of one game. `game` and `languages` outlast a `source` that cannot be read."""

    version: int = -1
    source: Source | None = None
    problems: list[Problem] = field(default_factory=list)
    game: Game | None = None
    languages: list[str] = field(default_factory=list)
    # By language and low ink.
    proofs: dict[tuple[str, bool], Proof] = field(default_factory=dict)
    current: set[tuple[str, bool]] = field(default_factory=set)


class Studio:
    """WeasyPrint, PDFium and the shop are not made for threads, so one lock guards them all."""

    def __init__(self, project: Project, machine: Machine) -> None:
        self._project = project
        self._lock = threading.Lock()
        self._closed = False
        self._resources = ExitStack()
        self._shop = self._resources.enter_context(replace(machine, progress=self._stop_if_closed).shop())
        self._gallery = Gallery(self._shop)
        self._desks: dict[str, _Desk] = {}
        self._version = -1

    def state(self, version: int, game: str, languages: Sequence[str], *, low_ink: bool) -> Json:
        """The sources as of `version` or later. An unknown game means the first, and no language all."""
        with self._working():
            if version > self._version:
                self._version = version
                self._shop.new_round()
            problems: list[Problem] = []
            games: list[str] = []
            with _collecting(problems):
                games = self._project.game_names()
            with _collecting(problems):
                read_printer(self._project)
            # A game.yaml may be gone for a moment while it is saved, and the game stays on show.
            if game not in games and game not in self._desks:
                game = next(iter(games), "")
            desk = self._desk(game) if game else _Desk()
            shown = [language for language in desk.languages if language in languages] or desk.languages
            proofs = {language: self._proof(desk, language, low_ink) for language in shown}
            return {
                "version": self._version,
                "games": sorted({*games, game} - {""}),
                "game": game,
                **game_state(desk.game, desk.languages, shown, low_ink=low_ink),
                **proofs_state(proofs, [*problems, *desk.problems], self._project.root),
            }

    def png(self, name: str) -> bytes | None:
        with self._working():
            return self._gallery.png(name)

    def pdf(self, game: str, name: str) -> bytes | None:
        """From the sources as they are now. Raises ProblemError, UsageError and SetupError."""
        with self._working():
            if game not in self._project.game_names():
                return None
            return make_pdf(open_source(self._project, game), name, self._shop)

    def close(self) -> None:
        self._closed = True
        with self._lock:
            self._resources.close()

    @contextmanager
    def _working(self) -> Iterator[None]:
        with self._lock:
            self._stop_if_closed()
            yield

    def _stop_if_closed(self, *progress: int) -> None:
        """The shop calls this between batches, so Ctrl-C need not wait for a whole deck."""
        if self._closed:
            raise ClosedError

    def _desk(self, name: str) -> _Desk:
        desk = self._desks.setdefault(name, _Desk())
        if desk.version != self._version:
            desk.version, desk.source, desk.problems, desk.current = self._version, None, [], set()
            with _collecting(desk.problems):
                desk.source = open_source(self._project, name)
                desk.game, desk.languages = desk.source.game, desk.source.languages
        return desk

    def _proof(self, desk: _Desk, language: str, low_ink: bool) -> Proof:
        key = (language, low_ink)
        if key not in desk.current:
            last = desk.proofs.get(key, Proof())
            problems = list(desk.source.problems) if desk.source else []
            proof = None
            if desk.source:
                with _collecting(problems):
                    printing = Printing(desk.source, language, self._shop)
                    proof = pull_proof(printing, self._gallery, last, low_ink=low_ink)
            desk.proofs[key] = proof or last.failed(problems)
            desk.current.add(key)
        return desk.proofs[key]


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

"""Run a target on each game in each language, for build, check, errata, export, release and the preview."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Self, TypeAlias

from rulepress.localize.localized import localize
from rulepress.model.names import PSEUDO_LANGUAGE
from rulepress.model.options import Options
from rulepress.model.problems import Problem, ProblemError, UsageError, collecting, has_errors, suggestion
from rulepress.model.report import Completeness, Report
from rulepress.pipeline.errata import never_released, reason_warnings
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.source import GameSource, open_source
from rulepress.pipeline.typesetter import CachingTypesetter
from rulepress.pipeline.version import LanguageVersion
from rulepress.read.project import Project
from rulepress.runtime.cache import as_current
from rulepress.runtime.workers import Workers

# What a command does with one game in one language. It adds its files and notes to the report.
Target: TypeAlias = Callable[[Producer, Report], None]


class Session:
    """A project with the workers and the cache that typeset it. Close it, or use it in a `with`."""

    def __init__(self, project: Project, execution: ExecutionOptions, *, runs_kept: int = 1) -> None:
        """Set up the workers.

        Faces stay in memory for `runs_kept` languages after the last one that used them.
        """
        self.project = project
        cache = execution.cache()
        self._workers = Workers(execution.jobs, cache)
        self.typesetter = CachingTypesetter(cache, self._workers, execution.progress, runs_kept)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._workers.close()

    def load(self, games: Sequence[str], options: Options, problems: list[Problem]) -> list[GameSource]:
        """Read the games, skipping unreadable ones.

        Raises UsageError for an unknown game, language or card.
        """
        names = self.project.game_names(games)
        sources = []
        for name in names:
            with collecting(problems):
                sources.append(open_source(self.project, name, draft=options.draft))
        if len(sources) == len(names):
            for language in options.languages:
                if not any(language in source.languages for source in sources):
                    sources[0].chosen_languages([language])
            if not any(has_errors(source.problems) for source in sources):
                _require_documents(sources, options.only)
                _require_cards(sources, options.cards)
        return sources

    def run(self, sources: Sequence[GameSource], options: Options, target: Target, report: Report) -> None:
        """Call `target` for each game in each language. A problem in one does not stop the others."""
        for source in sources:
            found = list(source.problems)
            for language in dict.fromkeys(options.languages or source.languages):
                if language not in (*source.languages, PSEUDO_LANGUAGE):
                    report.notes.append(f"{source.game.name} has no language “{language}”, and is left out.")
                    continue
                if note := never_released(source, options.errata_since, language):
                    # No player has that revision in this language, so its translation need not be finished.
                    report.notes.append(note)
                    continue
                found += self._run_language(source, language, options, target, report)
                self.typesetter.evict_unused_faces()
            report.problems += (problem for problem in found if not source.game.allows(problem))
        report.problems[:] = dict.fromkeys(report.problems)

    def _run_language(
        self, source: GameSource, language: str, options: Options, target: Target, report: Report
    ) -> list[Problem]:
        """Localize the game, give it to `target`, and return the problems of both steps."""
        try:
            localized = localize(self.project, source.game, language)
        except ProblemError as error:
            return [replace(problem, language=language) for problem in error.problems]
        if localized.is_translation:
            report.languages.append(Completeness(source.game.name, language, *localized.review.counts))
        version = LanguageVersion(source, localized)
        problems = [*source.problems, *localized.problems(draft=source.draft, errata=False)]
        # A draft's untranslated texts would look like changes.
        problems += () if has_errors(problems) or source.draft else reason_warnings(version)
        producer = Producer(version, options, self.typesetter, problems)
        raised: list[Problem] = []
        with collecting(raised), as_current(self.typesetter.cache):
            target(producer, report)
        return [*producer.problems, *raised]


def _require_documents(sources: Sequence[GameSource], asked: Sequence[str]) -> None:
    known = dict.fromkeys(name for source in sources for name in source.game.documents)
    for name in asked:
        if name not in known:
            raise UsageError(f"no document is named “{name}”. {suggestion(name, known)}")


def _require_cards(sources: Sequence[GameSource], asked: Sequence[str]) -> None:
    cards = [card for source in sources for deck in source.game.card_lists for card in deck.cards]
    known = {name for card in cards for name in (card.id, str(card.key))}
    for card in asked:
        if card not in known:
            raise UsageError(
                f"no card has the id “{card}”. {suggestion(card, (other.id for other in cards))}"
            )

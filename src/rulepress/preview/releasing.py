"""Answer the page of changes. Every write goes through `edit`, to a game's errata.yaml or revisions/."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote, urlencode

from rulepress.edit.errata_notes import Note, ReasonChangedError, mark_minor, save_reason
from rulepress.edit.release import next_name, release_game
from rulepress.localize.localized import localize
from rulepress.model.keys import Key
from rulepress.model.options import Options
from rulepress.model.problems import Problem, ProblemError, UsageError, collecting, has_errors
from rulepress.pipeline.errata import reason_warnings, rereading_warnings
from rulepress.pipeline.pdfs import planned_files
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import GameSource, open_for_editing, open_source
from rulepress.pipeline.version import LanguageVersion
from rulepress.preview.downloads import make_pdf, variant
from rulepress.preview.engine import PreviewEngine
from rulepress.preview.errata_rows import ErrataRows
from rulepress.preview.request_fields import field_of
from rulepress.preview.state import problems_state
from rulepress.preview.watch import Watcher
from rulepress.read.errata import notes_path
from rulepress.revisions.store import Revision
from rulepress.web.assets import Json
from rulepress.web.names import game_title, language_name


class Asked(NamedTuple):
    """What the page shows. Blanks mean the first game, its own language and its latest revision."""

    game: str
    language: str
    since: str
    draft: bool

    @staticmethod
    def of(query: dict[str, list[str]]) -> "Asked":
        game, language, since, draft = (
            query.get(name, [""])[0] for name in ("game", "lang", "since", "draft")
        )
        return Asked(game, language, since, bool(draft))


class Releaser:
    """The changes since a revision, and the author's steps from there to an update file.

    Its methods raise UsageError, ProblemError and SetupError.
    """

    def __init__(self, engine: PreviewEngine, watcher: Watcher) -> None:
        self._engine = engine
        self._watcher = watcher
        self._project = watcher.project

    def state(self, asked: Asked) -> Json:
        """Return all that the page shows. A game with errors has only those, and no `sheet`."""
        game = self._project.game_names([asked.game] if asked.game else [])[0]
        state: Json = {"version": self._watcher.version, "game": game, "title": game, "sheet": None}
        problems: list[Problem] = []
        with self._engine.session() as session, collecting(problems):
            source = open_source(self._project, game, draft=asked.draft)
            state["title"] = game_title(source.game)
            if has_errors(source.problems):
                raise ProblemError(*(problem for problem in source.problems if not problem.warning))
            state["sheet"] = self._sheet(session, source, asked, problems)
        return state | {"problems": self._problems(problems), "readOnly": self._project.bundled}

    def save_reason(self, request: Json) -> Json:
        """Save one reason, or report a conflict if it has changed since the page read it."""
        text, seen = (field_of(request, name, str) for name in ("text", "seen"))
        try:
            text = save_reason(self._editable(request), _note(request), text, seen=seen)
        except ReasonChangedError as error:
            return {"conflict": True, "text": error.text}
        self._watcher.count()
        return {"conflict": False, "text": text}

    def mark(self, request: Json) -> Json:
        """Mark changes as minor, or take that back."""
        marks = request.get("marks")
        if not isinstance(marks, list) or not marks or not all(isinstance(mark, dict) for mark in marks):
            raise UsageError("the request has no valid “marks”")
        mark_minor(
            self._editable(request), list(map(_note, marks)), is_minor=field_of(request, "minor", bool)
        )
        self._watcher.count()
        return {}

    def release(self, request: Json) -> Json:
        """Release the game, or give the reasons for which `release` refuses."""
        game, name = (field_of(request, part, str) for part in ("game", "name"))
        languages, draft = field_of(request, "languages", list), field_of(request, "draft", bool)
        if not languages:
            raise UsageError("choose at least one language")
        errors: list[Problem] = []
        with self._engine.session() as session, collecting(errors):
            report = release_game(session, game, name.strip() or None, languages, draft=draft)
            errors += (problem for problem in report.problems if not problem.warning)
        if errors:
            return {"released": False, "problems": self._problems(errors)}
        self._watcher.count()
        return {"released": True, "problems": []}

    def update_file(self, asked: Asked, name: str) -> bytes | None:
        """Make a file of `rulepress errata` in memory. Return None if there is none of that name."""
        source = open_source(self._project, self._project.game_names([asked.game])[0], draft=asked.draft)
        with self._engine.session() as session:
            return make_pdf(source, name, _options(asked), session)

    def _editable(self, request: Json) -> GameSource:
        return open_for_editing(self._project, field_of(request, "game", str), draft=True)

    def _problems(self, problems: Sequence[Problem]) -> list[Json]:
        return problems_state(problems, (), (), self._project.root)

    def _sheet(self, session: Session, source: GameSource, asked: Asked, problems: list[Problem]) -> Json:
        revisions = source.revisions
        since = next(
            (old for old in revisions if old.name == asked.since), revisions[-1] if revisions else None
        )
        asked = asked._replace(game=source.game.name, since=since.name if since else "")
        producers: dict[str, Producer] = {}
        for code in source.languages:
            # One broken catalog leaves the other languages to work with.
            with collecting(problems):
                version = LanguageVersion(source, localize(self._project, source.game, code))
                producers[code] = Producer(
                    version, _options(asked._replace(language=code)), session.typesetter
                )
        shown = producers.get(asked.language) or producers.get(source.game.language)
        if shown is None or has_errors(shown.version.localized.findings):
            raise ProblemError(*(shown.version.localized.findings if shown else ()))
        version = shown.version
        waiting = {code: _untranslated(producer.version) for code, producer in producers.items()}
        changes = None
        if since and version.language in since.languages:
            changes = ErrataRows(version, shown.printables, since, waiting).state()
            notes = str(notes_path(source.game.folder))
            warnings = [it for it in source.problems if it.place.path == notes]
            warnings += (
                () if version.is_unfinished else (*reason_warnings(version), *rereading_warnings(version))
            )
            problems += (warning for warning in warnings if not source.game.allows(warning))
        return {
            "revisions": [{"name": old.name, "date": old.date.isoformat()} for old in revisions],
            "since": asked.since,
            "next": next_name([old.name for old in revisions]),
            "language": version.language,
            "sourceLanguage": source.game.language,
            "isUnfinished": version.is_unfinished,
            "isReleased": _is_released(producers),
            "changes": changes,
            "languages": [
                {
                    "code": code,
                    "name": language_name(code),
                    "untranslated": len(waiting[code]),
                    "entry": str(next(iter(waiting[code]), "")),
                    "updates": _updates(producer, since, asked._replace(language=code)),
                }
                for code, producer in producers.items()
            ],
        }


def _options(asked: Asked) -> Options:
    return Options(languages=(asked.language,), errata_since=asked.since, draft=asked.draft)


def _note(request: Json) -> Note:
    return Note(field_of(request, "revision", str), Key.parse(field_of(request, "key", str)))


def _untranslated(version: LanguageVersion) -> list[Key]:
    """List the entries that would stop this language's update file."""
    problems = version.localized.problems(draft=False, errata=True)
    faulty = (problem.key for problem in problems if not problem.warning)
    return list(dict.fromkeys(faulty)) if version.localized.is_translation else []


def _is_released(producers: dict[str, Producer]) -> bool:
    """Tell whether the latest revision has all that the game prints today, in each of its languages."""
    for language, producer in producers.items():
        revisions = producer.version.source.revisions
        if not revisions or language not in revisions[-1].languages:
            return False
        if any(producer.version.comparison.changes_since(revisions[-1])[0]):
            return False
    return True


def _updates(producer: Producer, since: Revision | None, asked: Asked) -> list[Json] | None:
    """List one language's update files, or return None if the revision was not released in it."""
    if since is None or asked.language not in since.languages:
        return None
    if not producer.errata(since.name).sheet:
        return []
    query = urlencode({"game": asked.game, "lang": asked.language, "since": asked.since})
    query += "&draft=1" if asked.draft else ""
    items = planned_files(producer)
    # A game that only a print shop prints has no update file, and then its parts are offered.
    wanted = [item for item in items if item.is_update] or items
    names = [item.file_name(asked.game, asked.language, draft=asked.draft) for item in wanted]
    return [
        {
            "name": name,
            "variant": " ".join(
                filter(None, (item.document, variant(replace(item, since=""), draft=asked.draft)))
            ),
            "url": f"/changes-since/pdf/{quote(name, errors='replace')}?{query}",
        }
        for item, name in zip(wanted, names, strict=True)
    ]

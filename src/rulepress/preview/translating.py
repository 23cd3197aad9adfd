"""Read and save catalogs for the translation page. Every write goes through `edit`, to a game's locale/."""

import threading

from rulepress.edit.translate import EntryChangedError, judge_entry, save_entry, update_catalog
from rulepress.localize.language import require_language
from rulepress.localize.localized import localize, open_catalog
from rulepress.localize.translations import review
from rulepress.model.keys import Key
from rulepress.model.problems import ProblemError, collecting
from rulepress.model.report import Completeness
from rulepress.pipeline.source import GameSource, open_for_editing
from rulepress.preview.request_fields import field_of
from rulepress.preview.watch import Watcher
from rulepress.web.assets import Json
from rulepress.web.translation import catalog_data, game_data, storage_name


class CatalogEditor:
    """The reader and writer of catalogs for the page. It never waits for typesetting.

    Its methods raise UsageError and ProblemError, also while a game's sources have an error.
    """

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._project = watcher.project
        self._writing = threading.Lock()
        self._latest: tuple[int, str, GameSource] | None = None

    def game(self, name: str) -> Json:
        """Return a game's languages, their progress and its icons."""
        source = self._source(name)
        game = source.game
        progress = []
        for language in source.languages:
            # A broken catalog is reported when it is opened.
            with collecting([]):
                counts = review(open_catalog(self._project, game, language), game).counts
                progress.append(Completeness(game.name, language, *counts))
        data = game_data(localize(self._project, game, game.language).game, source.languages, progress)
        return data | {"storage": storage_name(str(game.folder))}

    def catalog(self, name: str, language: str) -> Json:
        """Return the entries and plural rules of one language."""
        source = self._source(name)
        source.chosen_languages([language], pseudo=False)
        return catalog_data(source.game, open_catalog(self._project, source.game, language))

    def add_language(self, request: Json) -> Json:
        name, language = field_of(request, "game", str), field_of(request, "language", str)
        with self._writing:
            report = update_catalog(self._project, name, language)
        self._watcher.count(only_catalogs=True)
        if not report.ok:
            raise ProblemError(*report.problems)
        return {}

    def verdict(self, request: Json) -> Json:
        """Check a translation without saving it."""
        name, language, key = (field_of(request, part, str) for part in ("game", "language", "key"))
        source = self._source(name)
        source.chosen_languages([language], pseudo=False)
        return judge_entry(source, language, Key.parse(key), field_of(request, "forms", list))._asdict()

    def save(self, request: Json) -> Json:
        """Save one translation, or report a conflict if its entry has changed since the page read it."""
        name, language, key, text = (
            field_of(request, part, str) for part in ("game", "language", "key", "source")
        )
        forms, seen = (field_of(request, part, list) for part in ("forms", "seen"))
        needs_work, meant = (field_of(request, part, bool) for part in ("needsWork", "meant"))
        require_language(language)
        with self._writing:
            source = self._source(name)
            source.chosen_languages([language], pseudo=False)
            try:
                verdict = save_entry(
                    source,
                    language,
                    Key.parse(key),
                    forms,
                    seen=(text, seen),
                    needs_work=needs_work,
                    meant=meant,
                )
            except EntryChangedError:
                return {"conflict": True}
        # The page asks for the new picture at once, before the watch could notice.
        self._watcher.count(only_catalogs=True)
        return verdict._asdict()

    def _source(self, name: str) -> GameSource:
        version, latest = self._watcher.source_version, self._latest
        if not latest or latest[:2] != (version, name):
            game = name or self._project.game_names()[0]
            self._latest = latest = version, name, open_for_editing(self._project, game, draft=True)
        return latest[2]

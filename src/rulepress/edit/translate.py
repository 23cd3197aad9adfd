"""The commands that write a game's catalogs: translate and accept."""

from collections.abc import Sequence

from rulepress.edit.sources import open_for_editing
from rulepress.localize import words
from rulepress.localize.accept import accept
from rulepress.localize.catalog import Catalog
from rulepress.localize.language import require_language
from rulepress.localize.localized import open_catalog
from rulepress.localize.translations import review
from rulepress.localize.update import guide_in, update
from rulepress.model.content import is_under
from rulepress.model.problems import (
    UsageError,
    shown_path,
    suggestion,
)
from rulepress.model.report import Completeness, Report
from rulepress.pipeline.source import GameSource
from rulepress.read.project import Project
from rulepress.runtime.files import write_files


def update_catalog(project: Project, game: str, language: str, guide: str | None) -> Report:
    """Creates or updates a catalog. Raises ProblemError and leaves the file alone when it is broken."""
    require_language(language)
    source = open_for_editing(project, game, draft=True)
    if language == source.game.language and words.are_shipped(language):
        raise UsageError(f"the sources of {game} are in “{language}”: edit them, or name another language")
    catalog = open_catalog(project, source.game, language)
    before = str(catalog.po)
    _update(
        source, catalog, source.chosen_languages([guide], pseudo=False)[0] if guide else guide_in(catalog)
    )
    is_new = not catalog.path.exists()
    changed = _save(source, [(catalog, before)])
    found = review(catalog, source.game)
    state = "Created" if is_new else "Updated" if changed else "Already up to date:"
    return Report(
        languages=[Completeness(game, language, *found.counts)], notes=[f"{state} {shown_path(catalog.path)}"]
    )


def accept_rewording(project: Project, game: str, keys: Sequence[str], languages: Sequence[str]) -> Report:
    """Keeps the translations of sources whose meaning did not change."""
    source = open_for_editing(project, game, draft=True)
    known = [value.key for value in source.game.values()] + [f"terms/{term}" for term in source.game.terms]
    for key in keys:
        if not any(is_under(other, key) for other in known):
            raise UsageError(f"{game} has no text with the key “{key}”. {suggestion(key, known)}")
    report = Report()
    catalogs = []
    for language in source.chosen_languages(languages, pseudo=False):
        catalog = open_catalog(project, source.game, language)
        if language != source.game.language and catalog.path.exists():
            catalogs.append((catalog, str(catalog.po)))
            _update(source, catalog, guide_in(catalog))
            accepted, refused = accept(catalog, source.game, keys)
            report.notes += (f"{language}: accepted {line}" for line in accepted or ["nothing"])
            report.problems += refused
    _save(source, catalogs)
    return report


def _update(source: GameSource, catalog: Catalog, guide: str) -> None:
    has_guide = guide in source.languages and guide not in (catalog.language, source.game.language)
    update(catalog, source.game, open_catalog(source.project, source.game, guide) if has_guide else None)


def _save(source: GameSource, catalogs: Sequence[tuple[Catalog, str]]) -> bool:
    """A catalog that says the same as before keeps the formatting that its editor gave it."""
    files = [
        (catalog.path, str(catalog.po).encode()) for catalog, before in catalogs if str(catalog.po) != before
    ]
    write_files(files, source.project.root)
    return bool(files)

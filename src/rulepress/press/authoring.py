"""The commands that write into a game's folder: translate, accept and release."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

from rulepress.localize import words
from rulepress.localize.accept import accept
from rulepress.localize.catalog import Catalog
from rulepress.localize.language import require_language
from rulepress.localize.localized import open_catalog
from rulepress.localize.messages import catalog_messages
from rulepress.localize.translations import review
from rulepress.localize.update import guide_in, update
from rulepress.model import limits
from rulepress.model.content import is_under
from rulepress.model.names import NAME_RULE, is_name
from rulepress.model.options import Options
from rulepress.model.problems import (
    Place,
    Problem,
    ProblemError,
    UsageError,
    has_errors,
    shown_path,
    suggestion,
)
from rulepress.model.report import Completeness, Report
from rulepress.press.build import build_game
from rulepress.press.printing import Printing
from rulepress.press.run import Machine, printer_for
from rulepress.press.source import Source, open_source
from rulepress.read.project import Project
from rulepress.revisions.store import Revision, dump, revision_path
from rulepress.runtime.files import write_files

# Windows cannot keep a file of such a name.
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def _open(project: Project, game: str, *, draft: bool) -> Source:
    project.require_writable()
    source = open_source(project, project.game_names([game])[0], draft=draft)
    # With a text unread, its translation would be taken for obsolete.
    if has_errors(source.problems):
        raise ProblemError(*source.problems)
    return source


def translate(project: Project, game: str, language: str, guide: str | None) -> Report:
    """Creates or updates a catalog. Raises ProblemError and leaves the file alone when it is broken."""
    require_language(language)
    source = _open(project, game, draft=True)
    if language == source.game.language and words.are_shipped(language):
        raise UsageError(f"the sources of {game} are in “{language}”: edit them, or name another language")
    catalog = open_catalog(project, source.game, language)
    before = str(catalog.po)
    _update(
        source, catalog, source.chosen_languages([guide], pseudo=False)[0] if guide else guide_in(catalog)
    )
    is_new = not catalog.path.exists()
    changed = _save(source, [(catalog, before)])
    found = review(catalog, catalog_messages(source.game, language), game)
    state = "Created" if is_new else "Updated" if changed else "Already up to date:"
    return Report(
        languages=[Completeness(game, language, *found.counts)], notes=[f"{state} {shown_path(catalog.path)}"]
    )


def accept_rewording(project: Project, game: str, keys: Sequence[str], languages: Sequence[str]) -> Report:
    """Keeps the translations of sources whose meaning did not change."""
    source = _open(project, game, draft=True)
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


def _update(source: Source, catalog: Catalog, guide: str) -> None:
    has_guide = guide in source.languages and guide not in (catalog.language, source.game.language)
    update(catalog, source.game, open_catalog(source.project, source.game, guide) if has_guide else None)


def _save(source: Source, catalogs: Sequence[tuple[Catalog, str]]) -> bool:
    """A catalog that says the same as before keeps the formatting that its editor gave it."""
    files = [
        (catalog.path, str(catalog.po).encode()) for catalog, before in catalogs if str(catalog.po) != before
    ]
    write_files(files, source.project.root)
    return bool(files)


def release(project: Project, game: str, name: str, languages: Sequence[str], machine: Machine) -> Report:
    """Records what the game prints today. A game that does not pass `check` is not released."""
    if not is_name(name) or _DEVICE.fullmatch(name):
        raise UsageError(f"“{name}” cannot be a revision's name. {NAME_RULE}")
    source = _open(project, game, draft=False)
    path = revision_path(source.game, name)
    if any(revision.name.casefold() == name.casefold() for revision in source.revisions):
        raise UsageError(f"revision {name} exists already, and is never overwritten. Choose a new name.")
    chosen = tuple(source.chosen_languages(languages, pseudo=False))
    # Errata editions wait: they may name the very revision that is being released.
    editions = tuple(edition for edition in source.game.editions if not edition.errata_since)
    source = replace(source, game=replace(source.game, editions=editions))
    options = Options(languages=chosen)
    with machine.shop() as shop:
        report = build_game(source, options, printer_for(project, options), shop, None)
        if not report.ok:
            report.notes.append(
                "Nothing was released. To leave an unfinished language out, name the others with --lang."
            )
            return report
        snapshots = {language: Printing(source, language, shop).snapshot for language in chosen}
    sequence = max((revision.sequence for revision in source.revisions), default=0) + 1
    record = dump(Revision(name, sequence, datetime.date.today(), snapshots))
    # A file that could not be read back would stop every later build.
    if len(record) > limits.SOURCE_BYTES or 2 * record.count(b"\n") > limits.VALUES:
        message = "this revision would be larger than a source may be, so nothing was released"
        raise ProblemError(Problem(Place(str(path)), message, "Release fewer languages, with --lang."))
    write_files([(path, record)], project.root, overwrite=False)
    notes = [f"Released {game} {name} ({', '.join(chosen)}) as {shown_path(path)}. Build again to stamp it."]
    return Report(problems=report.problems, notes=notes)

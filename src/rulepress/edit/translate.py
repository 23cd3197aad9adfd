"""Write a game's catalogs, for `translate`, `accept` and the saving of single translations."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial, wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import polib

from rulepress.formats.po import parse_po, po_bytes, read_po
from rulepress.localize import words
from rulepress.localize.accept import accept
from rulepress.localize.catalog import (
    Catalog,
    earlier_wording,
    key_of,
    mark_as_meant,
    set_needs_work,
    sharing_keys,
    translations,
)
from rulepress.localize.faithfulness import Verdict
from rulepress.localize.language import require_language, weblate_language
from rulepress.localize.list_copies import offers_in_copy
from rulepress.localize.localized import open_catalog
from rulepress.localize.merging import OfferedTranslation, merge, offers_in, set_forms
from rulepress.localize.messages import game_messages, tool_messages
from rulepress.localize.references import References
from rulepress.localize.translations import judge_for, review
from rulepress.localize.units import Unit, units_of
from rulepress.localize.update import guide_in, separate, template, update, updated_entry
from rulepress.model import limits
from rulepress.model.game import Game
from rulepress.model.keys import TERMS, Key
from rulepress.model.problems import Place, Problem, ProblemError, UsageError, shown_path, suggestion
from rulepress.model.report import Completeness, Report, counted
from rulepress.pipeline.source import GameSource, open_for_editing
from rulepress.read.project import Project
from rulepress.read.record_files import SUFFIXES as RECORD_SUFFIXES
from rulepress.runtime.own_files import (
    Rewrite,
    current_bytes,
    require_storable,
    save_files,
    unstorable,
    with_retries,
)


class EntryChangedError(Exception):
    """An entry or its source that changed on disk since the translator saw it."""


_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Owner = TypeVar("_Owner", Project, GameSource)


def _retried(
    edit: Callable[Concatenate[_Owner, _Arguments], _Result],
) -> Callable[Concatenate[_Owner, _Arguments], _Result]:
    """Make an edit wait its turn, and start over if someone else saves a catalog while it runs."""

    @wraps(edit)
    def run(owner: _Owner, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        project = owner if isinstance(owner, Project) else owner.project
        return with_retries(project.root, lambda: edit(owner, *args, **kwargs))

    return run


@_retried
def update_catalog(
    project: Project,
    game: str,
    language: str,
    guide: str | None = None,
    returned: Path | None = None,
    separate_keys: Sequence[Key] = (),
) -> Report:
    """Create or update a catalog, and merge a `returned` file into it.

    Raises ProblemError, and leaves the catalog alone, when either is broken.
    """
    source, catalog = _open(project, game, language)
    before = str(catalog.po)
    guide = source.chosen_languages([guide], pseudo=False)[0] if guide else guide_in(catalog)
    report = Report()
    # A copy of a list may have been made before the sources were reworded.
    earlier = [
        (key, text)
        for entry in (catalog.po if returned else ())
        for key in (key_of(entry), *sharing_keys(entry))
        for text in (entry.msgid, earlier_wording(entry)[0])
    ]
    _update(source, catalog, guide)
    for key in separate_keys:
        if not separate(catalog, key, as_meant=True):
            known = [message.key for message in game_messages(source.game)]
            if key not in known:
                raise _unknown_key(game, key, known)
            report.notes.append(f"{key} already has an entry of its own.")
    if returned:
        offers = _offers(returned, source, catalog, earlier, report.problems)
        taken = merge(catalog, source.game, offers, report.problems)
        report.notes.append(f"Took {counted(taken, 'translation')} from {shown_path(returned)}")
    if returned or separate_keys:
        _update(source, catalog, guide)
    return _finish(source, catalog, before, report)


@_retried
def import_texts(project: Project, game: str, language: str, texts: Mapping[Key, str]) -> Report:
    """Create or update a catalog with `texts`, by key, which are typed as in a source: “Pay {2 coin}”.

    One that does not fit its source is marked “Needs work”, with a warning. Unknown keys are passed over.
    """
    source, catalog = _open(project, game, language)
    before = str(catalog.po)
    report = Report()
    _update(source, catalog, guide_in(catalog))
    places = {value.key: value.place for value in source.game.values()}
    offers = [
        OfferedTranslation(key, [text], places[key], is_typed=True)
        for key, text in texts.items()
        if key in places and text.strip()
    ]
    merge(catalog, source.game, offers, report.problems)
    _update(source, catalog, guide_in(catalog))
    return _finish(source, catalog, before, report)


def judge_entry(source: GameSource, language: str, key: Key, forms: Sequence[str]) -> Verdict:
    """Judge one translation without saving it. Raises UsageError for a key that needs no translation."""
    game, catalog = source.game, open_catalog(source.project, source.game, language)
    if unit := _unit_with(key, units_of(catalog, game)):
        return _verdict(catalog, game, unit, forms)
    raise UsageError(f"{game.name} has no text with the key “{key}”")


def _unit_with(key: Key, units: Sequence[Unit]) -> Unit | None:
    return next((unit for unit in units if any(message.key == key for message in unit.messages)), None)


def _verdict(catalog: Catalog, game: Game, unit: Unit, forms: Sequence[str]) -> Verdict:
    """Judge the forms. An unfinished translation is missing, and not wrong."""
    if reason := unstorable("".join(forms)):
        return Verdict(reason)
    texts = _filled(forms)
    is_finished = 0 < len(texts) == len(forms)
    return judge_for(catalog, game).shared_verdict(texts, unit.messages) if is_finished else Verdict()


@_retried
def save_entry(
    source: GameSource,
    language: str,
    key: Key,
    forms: Sequence[str],
    *,
    seen: tuple[str, Sequence[str]] | None = None,
    needs_work: bool = False,
    meant: bool = False,
) -> Verdict:
    """Save one translation, and leave the other entries as they are. A faulty one is marked “Needs work”.

    `seen` has the source and the forms that the translator started from. Raises EntryChangedError if they are
    no longer those on disk, and UsageError for a key that needs no translation or a character that
    cannot be saved.
    """
    source.project.require_writable()
    require_language(language)
    require_storable("".join(forms))
    game, catalog = source.game, open_catalog(source.project, source.game, language)
    if is_new := catalog.data is None:
        update(catalog, game)
    units = units_of(catalog, game)
    if (unit := _unit_with(key, units)) is None:
        raise (EntryChangedError if seen else UsageError)(f"{game.name} has no text with the key “{key}”")
    if seen and (seen[0], _filled(seen[1])) != (unit.message.source, _filled(unit.forms)):
        raise EntryChangedError(f"“{key}” has changed since it was shown")
    texts = [form.strip() for form in forms] or [""]
    # Writing out a large catalog is slow, and with another text it changes in any case.
    before = "" if is_new or _filled(texts) != _filled(unit.forms) else str(catalog.po)
    verdict = _verdict(catalog, game, unit, texts)
    entry = updated_entry(catalog, game, units, unit)
    set_forms(entry, texts)
    set_needs_work(entry, needs_work or bool(verdict.fault))
    if meant:
        mark_as_meant(entry)
    _save(source, [(catalog, before)])
    return verdict


@_retried
def accept_rewording(project: Project, game: str, keys: Sequence[Key], languages: Sequence[str]) -> Report:
    """Keep the translations of sources whose meaning did not change, and those that have a warning."""
    source = open_for_editing(project, game, draft=True)
    known = [value.key for value in source.game.values()] + [TERMS / term for term in source.game.terms]
    known += words.all_words()
    for key in keys:
        if not any(other.is_under(key) for other in known):
            raise _unknown_key(game, key, known)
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


def _unknown_key(game: str, key: Key, known: Sequence[Key]) -> UsageError:
    return UsageError(f"{game} has no text with the key “{key}”. {suggestion(str(key), map(str, known))}")


def _filled(forms: Sequence[str]) -> list[str]:
    return [unicodedata.normalize("NFC", form.strip()) for form in forms if form.strip()]


def _open(project: Project, game: str, language: str) -> tuple[GameSource, Catalog]:
    require_language(language)
    source = open_for_editing(project, game, draft=True)
    catalog = open_catalog(project, source.game, language)
    if language == source.game.language and words.are_shipped(language) and not catalog.path.exists():
        raise UsageError(f"the sources of {game} are in “{language}”: edit them, or name another language")
    if problems := References(source.game).problems:
        raise ProblemError(*problems)
    return source, catalog


def _offers(
    path: Path,
    source: GameSource,
    catalog: Catalog,
    earlier: Sequence[tuple[Key, str]],
    problems: list[Problem],
) -> list[OfferedTranslation]:
    game, language = source.game, catalog.language
    messages = [] if language == game.language else game_messages(game)
    if path.suffix.lower() not in (".po", ".pot"):
        from rulepress.localize.spreadsheet import offers_in_spreadsheet

        messages += tool_messages(game, language)
        if path.suffix.lower() not in RECORD_SUFFIXES:
            offers = offers_in_spreadsheet(path, catalog, game.language, messages, problems)
            if offers is not None:
                return offers
        if offers := offers_in_copy(path, source.project, game, earlier, problems):
            return offers
        message = f"no column is in “{language}”, and this is no translated copy of a card list"
        hint = (
            f"Name a column “{language}”, or after its field, as in “text_{language}”. "
            "A copy needs the ids and headers of its list, and texts that differ from it."
        )
        raise ProblemError(Problem(Place(str(path)), message, hint))
    returned = Catalog(path, language)
    declared = returned.po.metadata.get("Language", "")
    theirs, ours = (weblate_language(words.base_language(code)) for code in (declared, language))
    if theirs and ours and theirs != ours:
        raise UsageError(f"{shown_path(path)} is in “{declared}”, not in “{language}”")
    if returned.has_plural_rule and not any(any(translations(entry)) for entry in catalog.po):
        # With nothing translated yet, the translator's own rule is the one that their forms follow.
        catalog.use_plural_rule(returned.plurals)
    return offers_in(returned, game, messages, problems)


def _update(source: GameSource, catalog: Catalog, guide: str) -> None:
    has_guide = guide in source.languages and guide not in (catalog.language, source.game.language)
    update(catalog, source.game, open_catalog(source.project, source.game, guide) if has_guide else None)


def _finish(source: GameSource, catalog: Catalog, before: str, report: Report) -> Report:
    """Save the catalog and the .pot file, and add the outcome to the report."""
    is_new = catalog.data is None
    changed = _save(source, [(catalog, before)], _template(source, catalog))
    state = "Created" if is_new else "Updated" if changed else "Already up to date:"
    report.notes.append(f"{state} {shown_path(catalog.path)}")
    counts = review(catalog, source.game).counts
    report.languages.append(Completeness(source.game.name, catalog.language, *counts))
    return report


def _template(source: GameSource, updated: Catalog) -> Rewrite:
    """Return the game's .pot file, brought up to date."""
    game = source.game
    catalogs = [updated]
    for language in set(source.languages) - {updated.language}:
        # Another language's broken file is no reason to stop this one.
        with suppress(ProblemError):
            catalogs.append(open_catalog(source.project, game, language))
    path = source.project.own(game.folder / "locale" / f"{game.name}.pot")
    earlier: Sequence[polib.POEntry] = ()
    # A broken template is simply written anew.
    with suppress(ProblemError):
        earlier = read_po(path) if path.is_file() else ()
    return _rewrite(path, current_bytes(path), template(game, catalogs, earlier))


def _rewrite(path: Path, before: bytes | None, po: polib.POFile) -> Rewrite:
    return Rewrite(path, before, po_bytes(po, before), partial(parse_po, path=path))


def _save(source: GameSource, catalogs: Sequence[tuple[Catalog, str]], *others: Rewrite) -> bool:
    """Write the changed catalogs and the `others`, and tell whether a catalog changed.

    Each catalog comes with its earlier text. If that is the same, the file keeps the formatting that its
    editor gave it. Raises FileChangedError if a file is no longer as it was read.
    """
    changed = (catalog for catalog, before in catalogs if not before or str(catalog.po) != before)
    rewrites = [_rewrite(catalog.path, catalog.data, catalog.po) for catalog in changed]
    for rewrite in rewrites:
        if len(rewrite.after) > limits.SOURCE_BYTES:
            message = f"this catalog would grow past the limit of {limits.SOURCE_BYTES / 1e6:,.0f} MB"
            raise ProblemError(Problem(Place(str(rewrite.path)), message, "Split the game in two."))
    save_files([*rewrites, *others], source.project.root)
    return bool(rewrites)

"""Write a reason or a mark for a minor change into a game's errata.yaml, and keep all its other bytes."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rulepress.formats.yaml_entries import YamlEntries
from rulepress.localize.localized import localize
from rulepress.model.keys import Key
from rulepress.model.problems import Place, ProblemError, UsageError
from rulepress.pipeline.source import GameSource, open_source
from rulepress.read.errata import MINOR, notes_path
from rulepress.read.project import Project
from rulepress.runtime.own_files import current_bytes, edit_file, require_storable


class Note(NamedTuple):
    """The place of a reason or a mark: the revision that had the mistake, and the key of what changed."""

    revision: str
    key: Key


class ReasonChangedError(Exception):
    """The reason in the file is no longer the one that the author saw. `text` is what it says now."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def typed_reasons(source: GameSource) -> dict[Note, str]:
    """Return each reason as the author typed it, in a game that has no errors."""
    path = source.project.own(notes_path(source.game.folder))
    revisions = YamlEntries(current_bytes(path) or b"", str(path)).content
    return {
        Note(revision, Key.parse(key)): text
        for revision, entries in revisions.items()
        for key, text in (entries or {}).items()
        if isinstance(text, str)
    }


def save_reason(source: GameSource, note: Note, text: str, *, seen: str) -> str:
    """Give or change a reason, or remove it if `text` is blank, and return it as it is stored.

    Raises ReasonChangedError if the file has another than `seen`, and UsageError if it would not print.
    """
    require_storable(text)
    text = unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()
    where = (note.revision, str(note.key))
    if str(note.key) == MINOR and MINOR not in source.game.documents:
        raise UsageError(f"nothing has the key “{note.key}”")

    def change(file: YamlEntries) -> None:
        if (stored := str(file.get(where) or "")) not in (seen, text):
            raise ReasonChangedError(stored)
        if text:
            file.set_text(where, text)
        else:
            file.remove(where)

    _edit(source, [note], change)
    return text


def mark_minor(source: GameSource, notes: Sequence[Note], *, is_minor: bool) -> None:
    """List changes as minor, or take them off that list."""
    if MINOR in source.game.documents:
        raise UsageError(f"a document is named “{MINOR}”, so no change can be marked as minor. Rename it.")

    def change(file: YamlEntries) -> None:
        for note in notes:
            (file.add_item if is_minor else file.remove_item)((note.revision, MINOR), str(note.key))

    _edit(source, notes, change)


def _edit(source: GameSource, notes: Sequence[Note], change: Callable[[YamlEntries], None]) -> None:
    project = source.project
    project.require_writable()
    for note in notes:
        require_storable(str(note.key))
        if not note.key or note.revision not in (revision.name for revision in source.revisions):
            raise UsageError(f"{source.game.name} has no “{note.key}” in a revision “{note.revision}”")
    path = project.own(notes_path(source.game.folder))

    def changed(old: bytes | None) -> bytes:
        file = YamlEntries(old or b"", str(path))
        change(file)
        return file.data

    edit_file(path, project.root, changed, lambda new: _read_back(source, new))


@dataclass(frozen=True)
class _ProjectWithTrial(Project):
    """A project that reads the file `trial` in place of the file `real`."""

    real: Path = field(kw_only=True)
    trial: Path = field(kw_only=True)

    def own(self, path: Path, place: Place | None = None) -> Path:
        return self.trial if path == self.real else super().own(path, place)


def _read_back(source: GameSource, data: bytes) -> None:
    """Read the game with `data` as its errata.yaml. Raises UsageError for the errors in that."""
    project, game = source.project, source.game
    with TemporaryDirectory() as folder:
        trial = notes_path(Path(folder))
        trial.write_bytes(data)
        tried = _ProjectWithTrial(project.root, project.home, real=notes_path(game.folder), trial=trial)
        try:
            read = open_source(tried, game.name, draft=True)
            problems = [*read.problems, *localize(tried, read.game, game.language).findings]
        except ProblemError as error:
            problems = list(error.problems)
    if errors := [it for it in problems if it.place.path == str(trial) and not it.warning]:
        raise UsageError("\n".join(dict.fromkeys(f"{it.message}. {it.hint}".strip() for it in errors)))

"""Find where a value of a game is written, and rewrite it there alone."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from rulepress.edit.written import CorrectionError, Sources, Written
from rulepress.formats.rewriting import Rewritten, rewrite
from rulepress.formats.text import normalize
from rulepress.model import limits
from rulepress.model.components import MARKDOWN_SUFFIXES
from rulepress.model.content import Value
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.problems import Problem, ProblemError, SetupError
from rulepress.read.project import Project
from rulepress.read.short_references import written_out
from rulepress.runtime.own_files import FileChangedError, Rewrite, save_files, with_retries

__all__ = ["Correction", "CorrectionError", "Corrector", "StaleError", "Undo", "Written", "undo"]


class StaleError(CorrectionError):
    """A value or a file that someone changed meanwhile. `text` is what the value says now."""

    def __init__(self, message: str, text: str = "") -> None:
        super().__init__(message)
        self.text = text


@dataclass(frozen=True)
class Undo:
    """A file's bytes before and after a correction."""

    path: Path
    before: bytes
    after: bytes


@dataclass(frozen=True)
class Correction:
    """A saved value: its key and its typed text as they are now, and the warnings that are new."""

    key: Key
    text: str
    undo: Undo
    warnings: tuple[Problem, ...] = ()


class Corrector:
    """A finder and rewriter of one game's values. Raises ProblemError if the game cannot be read at all."""

    def __init__(self, project: Project, game: str) -> None:
        self._project = project
        self._game = game
        self._sources = Sources(project, game)

    @property
    def game(self) -> Game:
        """The game as it was last read."""
        return self._sources.game

    def find(self, key: Key) -> Written:
        """Say where and how a value is written. Raises CorrectionError for an unknown key."""
        return self._sources.written(key)

    def save(self, key: Key, text: str, seen: str) -> Correction:
        """Rewrite a value whose typed text was `seen`. Raises CorrectionError, and then writes nothing."""

        def attempt() -> Correction:
            if not self._sources.are_current():
                self._sources = Sources(self._project, self._game)
            return self._save(key, normalize(text).strip(), normalize(seen).strip())

        if self._project.bundled:
            raise CorrectionError(self.find(key).refusal)
        try:
            return with_retries(self._project.root, attempt)
        except ProblemError as error:
            raise CorrectionError(f"The game cannot be read: {error.problems[0]}") from None
        except SetupError as error:
            raise CorrectionError(_sentence(str(error))) from None

    def _save(self, key: Key, text: str, seen: str) -> Correction:
        before = self._sources
        if not before.has(key):
            raise StaleError(f"The game no longer has “{key}”. Its source was changed meanwhile.")
        written = before.written(key)
        value = before.value(written.key)
        if written.refusal or not value.span:
            raise CorrectionError(written.refusal)
        if written.text != seen:
            raise StaleError(
                "This value was changed elsewhere meanwhile, so nothing was saved.", written.text
            )
        source = before.source(value.span)
        path = Path(value.span.path)
        if text == seen:
            return Correction(value.key, text, Undo(path, source.data, source.data))
        if not text:
            raise CorrectionError(f"A value cannot be empty. To remove it, edit {path.name}.")
        # HTML can outweigh its words many times. The reader applies the real limit.
        if len(text) > 10 * limits.TEXT_LENGTH:
            raise CorrectionError(
                f"This text has {len(text):,} characters, and the limit is {limits.TEXT_LENGTH:,}."
            )
        try:
            new = rewrite(source, value.span, text)
        except ValueError as error:
            raise CorrectionError(str(error)) from None
        after = before.with_file(path, new.data)
        saved = _read_back(before, after, value, new)
        # The whole game was just read from these very bytes.
        save_files([Rewrite(path, source.data, new.data, lambda _: None)], self._project.root)
        self._sources = after
        warnings = tuple(it for it in _new_problems(before, after) if it.warning)
        return Correction(saved.key, new.text, Undo(path, source.data, new.data), warnings)


def undo(project: Project, step: Undo) -> None:
    """Give a file the bytes that it had before a correction. Raises CorrectionError."""
    try:
        # These bytes were read before the correction.
        save_files([Rewrite(step.path, step.after, step.before, lambda _: None)], project.root)
    except FileChangedError:
        raise StaleError(f"{step.path.name} has changed since, so this cannot be undone here.") from None
    except SetupError as error:
        raise CorrectionError(_sentence(str(error))) from None


def _read_back(before: Sources, after: Sources, value: Value, new: Rewritten) -> Value:
    """Return what `value` has become. Raises CorrectionError unless it is as typed and the rest unchanged."""
    in_file = f"Make this change in {Path(value.place.path).name} itself."
    if error := next((it for it in _new_problems(before, after) if not it.warning), None):
        message = _sentence(error.message)
        if not after.has(value.key) and before.has(error.key) and error.key != value.key:
            raise CorrectionError(f"This would break “{error.about}”. {message} {_keep_id(value)}")
        raise CorrectionError(f"{message} {error.hint}".strip())
    if len(before.values) != len(after.values):
        raise CorrectionError(
            f"This would {'add' if len(after.values) > len(before.values) else 'remove'} other values too, "
            "as happens when rows are alike, a count is 0, or a text names a picture or a back. " + in_file
        )
    pairs = list(zip(before.values, after.values, strict=True))
    renamed = {old.key: now.key for old, now in pairs if old.key != now.key}
    for old, now in pairs:
        if before.is_same_place(old, value):
            if after.typed(now) != new.text:
                raise CorrectionError(f"This text would not be read back as it was typed. {in_file}")
        elif before.typed(old) != after.typed(now) or written_out(old.text, renamed) != now.text:
            hint = _keep_id(value) if value.key in renamed else in_file
            raise CorrectionError(f"This would also change “{old.key}”, which depends on it. {hint}")
    return next(now for old, now in pairs if old is value)


def _keep_id(value: Value) -> str:
    """Say how to fix an id that comes from a text, so that the text can change."""
    name, file = value.key.parent.field, Path(value.place.path)
    is_heading = file.suffix.lower() in MARKDOWN_SUFFIXES and value.key.field == "title"
    how = f"write {{#{name}}} after the heading" if is_heading else f"give it the id “{name}”"
    return f"Its id comes from this text. To keep the id, first {how} in {file.name}."


def _new_problems(before: Sources, after: Sources) -> list[Problem]:
    """List the problems that a change has added. An old one may have moved, or name other lines."""

    def gist(problem: Problem) -> tuple[bool, str]:
        return problem.warning, re.sub(r"line \d+", "", problem.message)

    known = Counter(map(gist, before.problems))
    new = []
    for problem in after.problems:
        known[gist(problem)] -= 1
        if known[gist(problem)] < 0:
            new.append(problem)
    return new


def _sentence(message: str) -> str:
    return message[:1].upper() + message[1:].removesuffix(".") + "."

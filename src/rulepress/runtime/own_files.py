"""Write the files that a user also edits: sources, catalogs and settings.

Our own processes take turns. An editor knows no lock, so each file is compared with what was read from it
just before it is replaced.
"""

import os
import re
import shutil
import stat
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from rulepress.model.problems import SetupError, UsageError, shown_path
from rulepress.runtime.files import write_files
from rulepress.runtime.locks import locked

_Result = TypeVar("_Result")
_ATTEMPTS = 5
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
# Control characters other than tabs and line ends, halves of a UTF-16 pair, and the two that YAML forbids.
_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class FileChangedError(SetupError):
    """A file that someone else changed after we had read it. Nothing was written."""


class Rewrite(NamedTuple):
    """A file's new bytes, and those that they were made from: None if there was no file.

    `read_back` is given the new bytes, and raises if they would not read as they should.
    """

    path: Path
    before: bytes | None
    after: bytes
    read_back: Callable[[bytes], object]


def unstorable(text: str) -> str:
    """Say which character of a typed text no file of ours can hold. Return "" if there is none."""
    found = _UNSTORABLE.search(text)
    return (
        f"the text has the invisible character U+{ord(found[0]):04X}, which cannot be saved" if found else ""
    )


def require_storable(text: str) -> None:
    """Raise UsageError if a typed text has a character that no file of ours can hold."""
    if reason := unstorable(text):
        raise UsageError(f"{reason}. Type it again, without pasting.")


def current_bytes(path: Path) -> bytes | None:
    """Return what a file holds, or None if there is none. Raises SetupError."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise SetupError(f"cannot read {shown_path(path)}: {error.strerror}") from None


def edit_file(
    path: Path, inside: Path, change: Callable[[bytes | None], bytes], read_back: Callable[[bytes], object]
) -> bool:
    """Replace a file's bytes by what `change` makes of them, and tell whether they differ.

    If an editor saves the file meanwhile, `change` is called again, with the new bytes.
    """

    def attempt() -> bool:
        before = current_bytes(path)
        return save_files([Rewrite(path, before, change(before), read_back)], inside)

    return with_retries(inside, attempt)


def with_retries(inside: Path, attempt: Callable[[], _Result]) -> _Result:
    """Run `attempt`, which reads files and saves them, and start it over if one changed in between."""
    with locked(inside):
        for _ in range(_ATTEMPTS - 1):
            with suppress(FileChangedError):
                return attempt()
        return attempt()


def save_files(rewrites: Sequence[Rewrite], inside: Path) -> bool:
    """Write all the files or none, through their links, and tell whether any changed.

    Raises FileChangedError if one no longer holds what was read, and SetupError if one is read-only or lies
    outside the folder `inside`.
    """
    targets = {_target(it.path, inside): it for it in rewrites if it.after != it.before}
    for rewrite in targets.values():
        rewrite.read_back(rewrite.after)

    def require_unchanged(target: Path) -> None:
        if current_bytes(target) != targets[target].before:
            raise FileChangedError(
                f"{shown_path(targets[target].path)} was changed by another program meanwhile, "
                "so nothing was written. Try again."
            )

    def prepare(target: Path, temporary: Path) -> None:
        with suppress(OSError):  # A new file has no mode to keep, and neither has one on a memory stick.
            shutil.copymode(target, temporary)
        require_unchanged(target)

    with locked(inside):
        for target in targets:
            require_unchanged(target)
        write_files(((target, it.after) for target, it in targets.items()), inside, before_replacing=prepare)
    return bool(targets)


def _target(path: Path, inside: Path) -> Path:
    """Return the file that a path leads to. Raises SetupError if it is not ours to write."""
    target = Path(os.path.realpath(path))
    if not target.is_relative_to(os.path.realpath(inside)):
        raise SetupError(f"cannot write {shown_path(path)}: a link leads out of the project, to {target}")
    # Renaming over a file asks only for its folder's permission, and an administrator has every permission.
    if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & _WRITABLE):
        raise SetupError(f"cannot write {shown_path(path)}: the file is read-only")
    return target

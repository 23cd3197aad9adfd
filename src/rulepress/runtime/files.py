"""Write files atomically: whole, or not at all."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from rulepress.model.problems import SetupError, shown_path
from rulepress.runtime.leftovers import remove_leftovers, temporary_path

_CHUNK_BYTES = 1 << 20
_REASONS = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the folder is read-only",
    errno.EACCES: "the folder is read-only, or the file is open in another program. Close it and try again",
    errno.EPERM: "the folder is read-only, or the file is open in another program. Close it and try again",
    errno.EBUSY: "the file is open in another program. Close it and try again",
}


def write_files(
    files: Iterable[tuple[Path, bytes]],
    inside: Path,
    *,
    overwrite: bool = True,
    before_replacing: Callable[[Path, Path], None] | None = None,
) -> dict[Path, bool]:
    """Write all the files or none, and return whether each one changed. Raises SetupError.

    Every file must lie in the folder `inside`, even after links are followed. `before_replacing` gets each
    path and its finished temporary file, and may raise. A user's own files go through `own_files.py`.
    """
    changed: dict[Path, bool] = {}
    staged: dict[Path, Path] = {}
    backups: dict[Path, Path | None] = {}
    cleaned: set[Path] = set()
    path = inside
    try:
        for path, data in files:
            if not Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(inside)):
                raise SetupError(f"cannot write {shown_path(path)}: a link leads out of {shown_path(inside)}")
            if path.parent not in cleaned:
                remove_leftovers(path.parent)
                cleaned.add(path.parent)
            changed[path] = not (overwrite and _has_content(path, data))
            if changed[path]:
                path.parent.mkdir(parents=True, exist_ok=True)
                staged[path] = temporary_path(path)
                with staged[path].open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
            # Free this before `files` generates the next one, since a PDF of photos is large.
            del data
        for path, temporary in staged.items():
            if before_replacing:
                before_replacing(path, temporary)
            if overwrite:
                backups[path] = _back_up(path)
                temporary.replace(path)
            else:
                _move_to_new_name(temporary, path)
                backups[path] = None
    except BaseException as error:
        _restore(backups)
        if isinstance(error, OSError):
            reason = _REASONS.get(error.errno or 0, error.strerror)
            raise SetupError(
                f"cannot write {shown_path(path)}: {reason}. The earlier files are as they were."
            ) from None
        raise
    finally:
        for leftover in filter(None, (*staged.values(), *backups.values())):
            with suppress(OSError):
                leftover.unlink()
    return changed


def _move_to_new_name(temporary: Path, path: Path) -> None:
    """Give a whole file a name that is not taken. Of two runs at once, only one can make the link."""
    try:
        os.link(temporary, path)
    except OSError:
        if os.path.lexists(path):
            raise
        temporary.replace(path)  # Memory sticks have no hard links.


def _has_content(path: Path, data: bytes) -> bool:
    if path.is_symlink() or not path.is_file() or path.stat().st_size != len(data):
        return False
    with path.open("rb") as file:
        starts = range(0, len(data), _CHUNK_BYTES)
        return all(file.read(_CHUNK_BYTES) == data[start : start + _CHUNK_BYTES] for start in starts)


def _back_up(path: Path) -> Path | None:
    if path.is_symlink() or not path.is_file():
        return None
    backup = temporary_path(path)
    # On Windows, a link to a file that is open in a viewer could not be deleted afterwards.
    if sys.platform != "win32":
        with suppress(OSError):  # Memory sticks have no hard links.
            os.link(path, backup)
            return backup
    try:
        shutil.copyfile(path, backup)
    except BaseException:
        backup.unlink(missing_ok=True)
        raise
    return backup


def _restore(backups: dict[Path, Path | None]) -> None:
    for path, backup in backups.items():
        with suppress(OSError):
            if backup:
                backup.replace(path)
            else:
                path.unlink()

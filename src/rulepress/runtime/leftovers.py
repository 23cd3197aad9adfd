"""Create temporary files, and remove those that a killed run left. Each is named after its process."""

import atexit
import os
import re
import secrets
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from rulepress.model.problems import SetupError

_FILE = re.compile(r"\.rulepress-(?:(\d{1,9})-)?[0-9a-f]{12}\.tmp")
_FOLDER = re.compile(r"rulepress-run-(\d{1,9})-\w{8}")


def temporary_path(beside: Path) -> Path:
    """Return a new path for a temporary file, in the same folder as `beside`."""
    return beside.with_name(f".rulepress-{os.getpid()}-{secrets.token_hex(6)}.tmp")


def remove_leftovers(folder: Path) -> None:
    """Remove the folder's temporary files whose process has ended."""
    for path in _abandoned(folder, _FILE):
        with suppress(OSError):
            path.unlink()


def _abandoned(folder: Path, pattern: re.Pattern[str]) -> list[Path]:
    try:
        matches = [pattern.fullmatch(entry.name) for entry in os.scandir(folder)]
    except OSError:
        return []
    # The first release wrote no process number.
    return [folder / match[0] for match in matches if match and not (match[1] and _is_running(int(match[1])))]


def save_for_this_run(name: str, data: bytes) -> Path:
    """Save data in a temporary file, for a library that takes only paths. Raises SetupError.

    The file lasts until the process ends. On Windows its path is plain ASCII.
    """
    try:
        path = _run_folder() / name
        if not path.exists():
            staged = temporary_path(path)
            staged.write_bytes(data)
            staged.replace(path)
    except OSError as error:
        raise SetupError(f"cannot write a temporary file: {error.strerror or error}") from None
    return path


@cache
def _run_folder() -> Path:
    parents = [tempfile.gettempdir()]
    if sys.platform == "win32":
        # The usual folder is under the user's name, which may have an accent.
        parents += [os.environ[name] for name in ("PUBLIC", "PROGRAMDATA") if name in os.environ]
        parents = [parent for parent in parents if parent.isascii()]
    for parent in parents:
        for abandoned in _abandoned(Path(parent), _FOLDER):
            shutil.rmtree(abandoned, ignore_errors=True)
        with suppress(OSError):
            folder = tempfile.mkdtemp(prefix=f"rulepress-run-{os.getpid()}-", dir=parent)
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            return Path(folder)
    raise OSError("no temporary folder can be used. Set TMPDIR to a folder with a plain English name")


def _is_running(process_id: int) -> bool:
    try:
        if sys.platform == "win32":
            # On Windows, os.kill would end the process.
            import _winapi

            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, process_id)
            try:
                return _winapi.WaitForSingleObject(handle, 0) == _winapi.WAIT_TIMEOUT
            finally:
                _winapi.CloseHandle(handle)
        else:
            os.kill(process_id, 0)
            return True
    except PermissionError:  # The process is another user's.
        return True
    except OSError:
        return False

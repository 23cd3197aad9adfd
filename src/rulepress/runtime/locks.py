"""Let our threads and processes take turns at writing a project's own files.

The system frees the lock of a process that dies, and nothing is left in the project.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_THREADS = threading.RLock()
_held: set[str] = set()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for the folder's lock, and hold it. A thread that has it may ask again."""
    name = os.path.realpath(folder)
    with _THREADS, ExitStack() as release:
        if name not in _held:
            # Some network drives have no locks. Saving still compares each file with what was read.
            with suppress(OSError):
                _lock(name, release)
            _held.add(name)
            release.callback(_held.remove, name)
        yield


if sys.platform == "win32":
    import errno
    import hashlib
    import msvcrt
    import tempfile

    def _lock(folder: str, release: ExitStack) -> None:
        # Windows cannot lock a folder, so an empty file among the user's temporary ones stands for it.
        digest = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:16]
        handle = os.open(Path(tempfile.gettempdir(), f"rulepress-{digest}.lock"), os.O_RDWR | os.O_CREAT)
        release.callback(os.close, handle)
        while True:
            try:
                msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
                break
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # This one says that ten seconds have passed.
                    raise
        release.callback(msvcrt.locking, handle, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(folder: str, release: ExitStack) -> None:
        handle = os.open(folder, os.O_RDONLY)
        release.callback(os.close, handle)
        fcntl.flock(handle, fcntl.LOCK_EX)
        # Closing would not free it while a worker that was forked meanwhile has the handle too.
        release.callback(fcntl.flock, handle, fcntl.LOCK_UN)

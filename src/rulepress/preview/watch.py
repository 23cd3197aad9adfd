"""Watch a project's files, and count the saves."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from watchfiles import Change, watch

from rulepress.read.project import SETTINGS_FILE, Project

_FOLDERS = ("content", "templates", "fonts", "icons")
# An editor's save is several steps, which count as one when they are this close.
_QUIET_MS = 20
_LONGEST_BURST_MS = 400
_POLL_MS = 150


@dataclass(frozen=True)
class _WatchedProject(Project):
    """A project that reports each path that it is asked about, which happens before any file is read."""

    on_path: Callable[[Path], None] = field(kw_only=True, compare=False, repr=False)

    def holds(self, path: Path) -> bool:
        is_inside = super().holds(path)
        if is_inside:
            self.on_path(path)
        return is_inside


class Watcher:
    """A watcher of a project's files. `version` grows whenever the sources may have changed.

    `source_version` is the last version in which more than a catalog changed, and so the games must be read
    again. The usual folders are watched whole. A file elsewhere is watched once it was asked of `project`.
    """

    def __init__(self, project: Project) -> None:
        self.version = self.source_version = 0
        self._folders = [project.root / name for name in _FOLDERS]
        self.project: Project = _WatchedProject(
            project.root, project.home, project.bundled, on_path=self._add
        )
        settings = project.home / SETTINGS_FILE
        self._file_states = {settings: _file_state(settings)}
        self._asked: set[Path] = set()
        self._changed = threading.Condition()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._thread.start()

    def wait(self, since: int, seconds: float) -> int:
        """Return the version, as soon as it differs from `since`, or after `seconds`."""
        with self._changed:
            self._changed.wait_for(lambda: self.version != since or self._stop.is_set(), seconds)
            return self.version

    def close(self) -> None:
        self._stop.set()
        self.count()
        self._thread.join()

    def _add(self, path: Path) -> None:
        if path not in self._asked:
            self._asked.add(path)
            real = Path(os.path.realpath(path))
            if not any(real.is_relative_to(folder) for folder in self._folders):
                self._file_states.setdefault(real, _file_state(real))

    def count(self, *, only_catalogs: bool = False) -> None:
        """Count one save, and wake those who wait for it."""
        with self._changed:
            # Set first, so that whoever sees the new version also sees what it needs.
            if not only_catalogs:
                self.source_version = self.version + 1
            self.version += 1
            self._changed.notify_all()

    def _run(self) -> None:
        polling = None
        while not self._stop.is_set():
            try:
                self._watch(polling)
            except FileNotFoundError:
                self._stop.wait(_POLL_MS / 1000)
            except (OSError, RuntimeError):
                # The system has run out of watches, or offers none for this disk.
                polling = True
                self._stop.wait(_POLL_MS / 1000)

    def _watch(self, polling: bool | None) -> None:
        """Count saves until the set of folders to watch has changed.

        The project's top is only polled, since watching it would take in .git, .venv and output.
        """
        folders = self._existing_folders()
        for poll, batch in enumerate(self._batches(folders, polling)):
            # The first poll always counts, for whatever was saved before the watch began.
            if self._single_files_changed() or poll == 0:
                self.count()
            elif batch:
                self.count(only_catalogs=all(path.endswith((".po", ".pot")) for _, path in batch))
            is_lost = any(change == Change.deleted and Path(path) in folders for change, path in batch)
            if is_lost or self._existing_folders() != folders:
                return

    def _batches(self, folders: dict[Path, int], polling: bool | None) -> Iterator[set[tuple[Change, str]]]:
        if not folders:
            while not self._stop.wait(_POLL_MS / 1000):
                yield set()
            return
        yield from watch(
            *folders,
            watch_filter=_is_source,
            debounce=_LONGEST_BURST_MS,
            step=_QUIET_MS,
            stop_event=self._stop,
            rust_timeout=_POLL_MS,
            yield_on_timeout=True,
            force_polling=polling,
            ignore_permission_denied=True,
        )

    def _existing_folders(self) -> dict[Path, int]:
        """Return the folders that exist, each with a number that tells it from a replacement."""
        found = {}
        for folder in self._folders:
            with suppress(OSError):
                found[folder] = folder.stat().st_ino
        return found

    def _single_files_changed(self) -> bool:
        before = self._file_states.copy()
        now = {path: _file_state(path) for path in before}
        self._file_states.update(now)
        return now != before


def _file_state(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def _is_source(change: Change, path: str) -> bool:
    name = Path(path).name
    return not name.startswith((".", "~$", "#")) and not name.endswith("~")

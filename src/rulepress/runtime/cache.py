"""Cache finished work in a bounded store that all of a user's builds share. Losing it costs only time."""

import hashlib
import os
import pickle
import sqlite3
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from rulepress.runtime.libraries import install_times, text_library_versions

MAX_BYTES = 256_000_000
_KEYS_PER_QUERY = 500
_HOUR = 3600
_CHECKSUM_BYTES = 16


@cache
def tool_digest() -> str:
    """Return a digest of Rulepress's code, and of the installed libraries that shape the output."""
    package = Path(__file__).parent.parent
    code = [
        path.read_bytes()
        for pattern in ("**/*.py", "localize/locale/*.*", "icons/**/*.svg")
        for path in sorted(package.glob(pattern))
    ]
    return cache_key(sys.version, install_times(), text_library_versions(), *code)


def default_folder() -> Path:
    """Return the cache's folder: RULEPRESS_CACHE, or else the user's cache folder."""
    if folder := os.environ.get("RULEPRESS_CACHE"):
        return Path(folder)
    from platformdirs import user_cache_path

    return user_cache_path("rulepress", appauthor=False)


class Cache:
    """Pickled results by key, in one SQLite file.

    With no `folder`, it keeps nothing. No method raises: a store that fails counts as an empty one.
    """

    def __init__(self, folder: Path | None, max_bytes: int = MAX_BYTES) -> None:
        self._path = folder / "cache.sqlite" if folder else None
        self._max_bytes = max_bytes

    def get(self, key: str) -> Any:
        """Return the value stored under `key`, or None."""
        return self.get_many([key]).get(key)

    def get_many(self, keys: Iterable[str]) -> dict[str, Any]:
        """Return the stored values by key. Missing and damaged entries are left out."""
        found: dict[str, Any] = {}
        wanted = list(keys)
        if not wanted or (database := self._connect()) is None:
            return found
        now = int(time.time())
        with self._ignoring_failure(), closing(database), database:
            to_touch = []
            for key, last_used, value in _rows(database, wanted):
                if (data := _verified_pickle(key, value)) is None:
                    continue
                found[key] = pickle.loads(data)
                # Noting every use would turn each read into a write.
                if not isinstance(last_used, int) or last_used <= now - _HOUR:
                    to_touch.append((now, key))
            if to_touch:
                database.executemany("UPDATE entries SET used = ? WHERE key = ?", to_touch)
        return found

    def put(self, entries: Mapping[str, object]) -> None:
        """Store these entries, and trim the cache if it is too large."""
        if not entries or (database := self._connect()) is None:
            return
        now = int(time.time())
        with self._ignoring_failure(), closing(database), database:
            pickled = ((key, pickle.dumps(value)) for key, value in entries.items())
            rows = ((key, now, _checksum(key, data) + data) for key, data in pickled)
            database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)
            self._trim(database)

    def _trim(self, database: sqlite3.Connection) -> None:
        """Drop the least recently used entries, if the file is over its limit."""
        pages, page_size = (
            database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "page_size")
        )
        if pages * page_size > self._max_bytes:
            database.execute(
                """DELETE FROM entries WHERE rowid IN (SELECT rowid FROM (
                    SELECT rowid, sum(length(value) + 200) OVER (ORDER BY used DESC, rowid DESC) AS kept
                    FROM entries
                ) WHERE kept > ?)""",
                (self._max_bytes // 2,),
            )

    def _connect(self) -> sqlite3.Connection | None:
        if self._path is None:
            return None
        with self._ignoring_failure():
            return _open_database(self._path)
        # If the file was damaged, it is deleted by now and a new one can be made.
        with self._ignoring_failure():
            return _open_database(self._path)
        return None

    @contextmanager
    def _ignoring_failure(self) -> Iterator[None]:
        """Suppress a failure of the store, and delete the file if it is damaged."""
        try:
            yield
        except OSError:
            pass
        except (sqlite3.Error, UnicodeDecodeError) as error:
            is_busy = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
            if self._path and not is_busy:
                with suppress(OSError):
                    self._path.unlink()


# The cache of the run in hand, for the templates. They are compiled far below whatever holds it.
current_cache: ContextVar[Cache | None] = ContextVar("current_cache", default=None)


@contextmanager
def as_current(store: Cache) -> Iterator[None]:
    token = current_cache.set(store)
    try:
        yield
    finally:
        current_cache.reset(token)


def _open_database(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path, timeout=5)
    try:
        database.execute("PRAGMA synchronous = OFF")
        # Setting the vacuum writes to the file, so only a new one gets it.
        if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'entries'").fetchone():
            database.executescript(
                """PRAGMA auto_vacuum = FULL;
                CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, used INTEGER, value BLOB)"""
            )
    except sqlite3.Error:
        database.close()
        raise
    return database


def _rows(database: sqlite3.Connection, keys: list[str]) -> Iterator[tuple[str, object, object]]:
    for start in range(0, len(keys), _KEYS_PER_QUERY):
        batch = keys[start : start + _KEYS_PER_QUERY]
        marks = ",".join("?" * len(batch))
        yield from database.execute(f"SELECT key, used, value FROM entries WHERE key IN ({marks})", batch)


def _verified_pickle(key: str, value: object) -> bytes | None:
    """Return the pickle in a stored value, or None if it is damaged or another version wrote it."""
    if not isinstance(value, bytes):
        return None
    checksum, data = value[:_CHECKSUM_BYTES], value[_CHECKSUM_BYTES:]
    return data if checksum == _checksum(key, data) else None


def _checksum(key: object, data: bytes) -> bytes:
    """Hash an entry together with `tool_digest`, so that no other version's objects are ever unpickled."""
    return hashlib.sha256(f"{tool_digest()}{key}".encode() + data).digest()[:_CHECKSUM_BYTES]


def cache_key(*parts: object) -> str:
    """Return a digest of bytes, or of values whose repr is the same in every run."""
    hasher = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        hasher.update(b"%d:%s" % (len(data), data))
    return hasher.hexdigest()

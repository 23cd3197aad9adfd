"""A bounded store of finished work, shared by all of a user's builds. Losing any of it costs only time."""

import hashlib
import importlib.util
import os
import pickle
import sqlite3
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from rulepress.runtime.keys import cache_key

MAX_BYTES = 256_000_000
_LIBRARIES = (
    "weasyprint",
    "pydyf",
    "tinycss2",
    "fontTools",
    "babel",
    "jinja2",
    "markdown_it",
    "PIL",
    "pikepdf",
    "pyphen",
)
_BATCH = 500
_HOUR = 3600


@cache
def tool_digest() -> str:
    """Changes with any edit of Rulepress, and with a new install of a library that shapes the output."""
    package = Path(__file__).parent.parent
    code = [
        path.read_bytes()
        for pattern in ("**/*.py", "localize/locale/*.po")
        for path in sorted(package.glob(pattern))
    ]
    specs = (importlib.util.find_spec(name) for name in _LIBRARIES)
    installs = [Path(spec.origin).stat().st_mtime_ns for spec in specs if spec and spec.origin]
    return cache_key(sys.version, installs, *code)


def default_folder() -> Path:
    if folder := os.environ.get("RULEPRESS_CACHE"):
        return Path(folder)
    from platformdirs import user_cache_path

    return user_cache_path("rulepress", appauthor=False)


class Cache:
    """With no `folder`, it keeps nothing. No method raises: a store that fails is an empty one."""

    def __init__(self, folder: Path | None, max_bytes: int = MAX_BYTES) -> None:
        self._path = folder / "cache.sqlite" if folder else None
        self._max_bytes = max_bytes

    def get(self, key: str) -> Any:
        return self.get_many([key]).get(key)

    def get_many(self, keys: Iterable[str]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        wanted = list(keys)
        now = int(time.time())
        for database in self._databases() if wanted else ():
            with self._guarded(), closing(database), database:
                stale = []
                for start in range(0, len(wanted), _BATCH):
                    batch = wanted[start : start + _BATCH]
                    query = (
                        f"SELECT key, used, value FROM entries WHERE key IN ({','.join('?' * len(batch))})"
                    )
                    for key, used, value in database.execute(query, batch):
                        if isinstance(value, bytes) and value[:16] == _checksum(key, value[16:]):
                            found[key] = pickle.loads(value[16:])
                            stale += [] if isinstance(used, int) and used > now - _HOUR else [(now, key)]
                if stale:
                    database.executemany("UPDATE entries SET used = ? WHERE key = ?", stale)
        return found

    def put(self, entries: Mapping[str, object]) -> None:
        now = int(time.time())
        for database in self._databases() if entries else ():
            with self._guarded(), closing(database), database:
                pickled = ((key, pickle.dumps(value)) for key, value in entries.items())
                rows = ((key, now, _checksum(key, data) + data) for key, data in pickled)
                database.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)", rows)
                self._trim(database)

    def _trim(self, database: sqlite3.Connection) -> None:
        """Drops the entries that were used longest ago."""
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

    def _databases(self) -> list[sqlite3.Connection]:
        """An open connection, or none. A damaged file gets a second try, since the first one deletes it."""
        for path in (self._path, self._path) if self._path else ():
            with self._guarded():
                path.parent.mkdir(parents=True, exist_ok=True)
                database = sqlite3.connect(path, timeout=5)
                try:
                    database.executescript(
                        """PRAGMA auto_vacuum = FULL; PRAGMA synchronous = OFF;
                        CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, used INTEGER, value BLOB)"""
                    )
                except sqlite3.Error:
                    database.close()
                    raise
                return [database]
        return []

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except OSError:
            pass
        except (sqlite3.Error, UnicodeDecodeError) as error:
            is_busy = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
            if self._path and not is_busy:
                with suppress(OSError):
                    self._path.unlink()


def _checksum(key: object, data: bytes) -> bytes:
    """Covers the tool too, so that no other version's objects are ever unpickled."""
    return hashlib.sha256(f"{tool_digest()}{key}".encode() + data).digest()[:16]

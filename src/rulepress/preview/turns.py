"""Sharing the one typesetter among requests."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

Result = TypeVar("Result")


class ClosedError(Exception):
    """The sign that the preview is ending, and takes no more work."""


class GaveWayError(Exception):
    """The sign that background work was stopped for a request that someone is waiting for."""


class Turns:
    """A lock under which background work gives way. WeasyPrint and PDFium can do one thing at a time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._changed = threading.Condition()
        self._urgent = 0
        self._is_in_background = False
        self._is_closed = False

    @contextmanager
    def at_once(self) -> Iterator[None]:
        self._count_urgent(1)
        try:
            with self._lock:
                self._is_in_background = False
                self.stop_if_due()
                yield
        finally:
            self._count_urgent(-1)

    def in_background(self, work: Callable[[], Result]) -> Result:
        """`work` starts again each time that it gave way. What it had typeset is in the cache by then."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._urgent)
            with self._lock, suppress(GaveWayError):
                self._is_in_background = True
                self.stop_if_due()
                return work()

    def stop_if_due(self, *progress: int) -> None:
        """The typesetter calls this between batches, so that nothing need wait for a whole deck."""
        if self._is_closed:
            raise ClosedError
        if self._is_in_background and self._urgent:
            raise GaveWayError

    def close(self) -> None:
        """Returns when the work under way has stopped."""
        self._is_closed = True
        with self._lock:
            pass

    def _count_urgent(self, step: int) -> None:
        with self._changed:
            self._urgent += step
            self._changed.notify_all()

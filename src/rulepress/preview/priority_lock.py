"""Share the one typesetter among requests, and let urgent ones interrupt background work."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

Result = TypeVar("Result")


class ClosedError(Exception):
    """Raised when the preview is shutting down, and takes no more work."""


class PreemptedError(Exception):
    """Raised to interrupt background work for a request that someone is waiting for."""


class PriorityLock:
    """A lock whose urgent holders interrupt background work. WeasyPrint and PDFium do one thing at a time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._changed = threading.Condition()
        self._urgent = 0
        self._is_in_background = False
        self._is_closed = False

    @contextmanager
    def urgent(self) -> Iterator[None]:
        """Hold the lock for an urgent request, ahead of any background work."""
        self._count_urgent(1)
        try:
            with self._lock:
                self._is_in_background = False
                self.raise_if_interrupted()
                yield
        finally:
            self._count_urgent(-1)

    def in_background(self, work: Callable[[], Result]) -> Result:
        """Run `work` when nothing is urgent, and again after each interruption.

        What it had typeset is cached.
        """
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._urgent)
            with self._lock, suppress(PreemptedError):
                self._is_in_background = True
                self.raise_if_interrupted()
                return work()

    def raise_if_interrupted(self, *progress: int) -> None:
        """Raise if the current work must stop.

        The typesetter calls this between batches, so that nothing waits for a whole deck.
        """
        if self._is_closed:
            raise ClosedError
        if self._is_in_background and self._urgent:
            raise PreemptedError

    def close(self) -> None:
        """Refuse further work, and wait until the current work has stopped."""
        self._is_closed = True
        with self._lock:
            pass

    def _count_urgent(self, step: int) -> None:
        with self._changed:
            self._urgent += step
            self._changed.notify_all()

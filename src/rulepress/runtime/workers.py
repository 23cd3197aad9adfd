"""Run typesetting jobs in this process, or on all cores when there is enough to do."""

import atexit
import gc
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from rulepress.model.problems import SetupError
from rulepress.runtime.cache import Cache, current_cache

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

Job = TypeVar("Job")
Result = TypeVar("Result")

# Below this, starting processes that each import WeasyPrint costs more than it saves.
WORTH_A_POOL_SECONDS = 1.5
OUT_OF_MEMORY = (
    "the computer ran out of memory, and no file is left half-written. "
    "Close other programs, or try --jobs 1 or a lower picture-dpi."
)


@contextmanager
def stopping_on_sigterm() -> Iterator[None]:
    """Treat SIGTERM like Ctrl-C inside the block, so that the program cleans up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 32)


class Workers:
    """Up to `count` processes. This one is the first, and the others start when there is enough work."""

    def __init__(self, count: int, cache: Cache) -> None:
        self.count = count
        self._cache = cache
        self._pool: ProcessPoolExecutor | None = None

    def map(self, function: Callable[[Job], Result], jobs: Sequence[Job], seconds: float) -> Iterator[Result]:
        """Run the jobs, and yield their results in order. `seconds` estimates the whole work on one core.

        This process takes the first job of each round, so jobs of like size should be neighbors.
        """
        if self._pool is None and self.count > 1 and len(jobs) > 1 and seconds > WORTH_A_POOL_SECONDS:
            self._pool = _start_pool(self.count - 1, self._cache)
        run = partial(_run_without_gc, function)
        if self._pool is None:
            yield from map(run, jobs)
            return
        from concurrent.futures import BrokenExecutor, Future

        sent: dict[int, Future[Result]] = {}
        try:
            for index, job in enumerate(jobs):
                if index % self.count:
                    sent[index] = self._pool.submit(run, job)
            for index, job in enumerate(jobs):
                yield sent.pop(index).result() if index in sent else run(job)
        except BrokenExecutor:
            self.close()
            raise SetupError("a worker process stopped, perhaps for lack of memory. Try --jobs 1.") from None
        finally:
            for unwanted in sent.values():
                unwanted.cancel()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _start_pool(count: int, cache: Cache) -> "ProcessPoolExecutor | None":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        # Spawning is the one way that works on every system, so it is the only one used.
        pool = ProcessPoolExecutor(count, get_context("spawn"), _start_worker, (cache,))
    except (OSError, NotImplementedError):
        return None
    # Processes inherit an ignored Ctrl-C, so that only this one reports it, even while they start.
    try:
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    except ValueError:  # Only the main thread may set handlers.
        return pool
    try:
        for _ in range(count):
            pool.submit(int)
    finally:
        signal.signal(signal.SIGINT, handler)
    return pool


def _start_worker(cache: Cache) -> None:
    current_cache.set(cache)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A worker holds nothing that needs tearing down, and the build would wait for it.
    atexit.register(os._exit, 0)
    # One collection of young objects frees a job's boxes. The older ones are mostly modules, which stay.
    gc.set_threshold(10_000, 50)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Exit when the parent ends. A killed build cannot stop its workers, which would wait forever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run_without_gc(function: Callable[[Job], Result], job: Job) -> Result:
    """Run a job with garbage collection off. Layout's objects all live to its end, so none can be freed."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return function(job)
    finally:
        if was_enabled:
            # The job's boxes are all young, and the next job can have their memory.
            gc.collect(0)
            gc.enable()

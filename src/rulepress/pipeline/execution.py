"""Define how a run uses the machine. This imports little, so that a build with nothing to do ends at once."""

from collections.abc import Callable
from dataclasses import dataclass

from rulepress.runtime.cache import Cache, default_folder


@dataclass(frozen=True)
class ExecutionOptions:
    """Worker count, cache use and progress. None of them affects the output.

    `progress` is told how many things were typeset, of how many.
    """

    jobs: int = 1
    use_cache: bool = True
    progress: Callable[[int, int], None] | None = None

    def cache(self) -> Cache:
        return Cache(default_folder() if self.use_cache else None)

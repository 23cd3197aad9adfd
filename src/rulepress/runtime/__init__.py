"""Provide what a run needs from the machine: the cache, worker processes and atomic files."""

"""Time the preview from a save to the new picture, with the requests that its page makes."""

import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple

from benchmarks.games import AID, CAYLUS
from benchmarks.measure import RunError, Sample
from benchmarks.tools import RULEPRESS, Project

_TIMEOUT_SECONDS = 600
# Long enough for the watcher to have counted every earlier event.
_SETTLE_SECONDS = 0.7


class Preview(NamedTuple):
    """A client of a running preview. `process` is the server's id."""

    process: int
    connection: HTTPConnection

    def time_save(self, save: Callable[[], None], first: str) -> Sample:
        """Call `save`, and measure the server until the new picture of the aid's first page has arrived.

        `first` is the language that is asked for before the others, or "" to wait for all.
        """
        version, old = self._state("")
        before = self._get(old)
        time.sleep(_SETTLE_SECONDS)
        started, cpu = time.perf_counter(), _cpu_seconds(self.process)
        save()
        new = old
        while new == old:
            if json.loads(self._get(f"/changes?since={version}"))["version"] == version:
                raise RunError("the preview did not show the saved figure")
            version, new = self._state(first)
        picture = self._get(new)
        sample = Sample(time.perf_counter() - started, _cpu_seconds(self.process) - cpu)
        if picture == before or not picture.startswith(b"\x89PNG"):
            raise RunError("the preview's picture did not change")
        return sample

    def _state(self, first: str) -> tuple[int, str]:
        """Return the sources' version, and the URL of the aid's first page."""
        state = json.loads(self._get(f"/state?game={CAYLUS}&first={first}"))
        for section in state["sections"]:
            if section["name"] == AID and section["rows"]:
                return state["version"], section["rows"][0]["cells"][0]["front"]
        problems = self._get(f"/problems?game={CAYLUS}")[:300]
        raise RunError(f"the preview has no picture of the aid: {problems!r}")

    def _get(self, path: str) -> bytes:
        try:
            self.connection.request("GET", path)
            response = self.connection.getresponse()
            body = response.read()
        except (OSError, HTTPException) as error:
            raise RunError(f"the preview did not answer {path}: {error}") from None
        if response.status != 200:
            raise RunError(f"the preview answered {path} with {response.status}: {body[:200]!r}")
        return body


def _cpu_seconds(process: int) -> float:
    """Return the CPU time that a running process and its workers have used so far, as Linux counts it."""
    ticks = 0
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # That process has just ended.
            # After the program's name come its state and its parent, and later its four times.
            fields = path.read_bytes().rpartition(b")")[2].split()
            if process in (int(path.parent.name), int(fields[1])):
                ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


@contextmanager
def running_preview(project: Project) -> Iterator[Preview]:
    """Run `rulepress serve` inside the block, and yield a client of it."""
    command = [*RULEPRESS, "serve", "--port", "0", *project.options]
    environment = {**os.environ, **project.environment}
    with subprocess.Popen(
        command, cwd=project.folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            announced = server.stdout.readline() if server.stdout else ""
            if not (port := re.search(r"http://127\.0\.0\.1:(\d+)/", announced)):
                raise RunError("the preview did not start")
            with closing(HTTPConnection("127.0.0.1", int(port[1]), _TIMEOUT_SECONDS)) as connection:
                yield Preview(server.pid, connection)
        finally:
            # Ctrl-C lets it stop its workers, but a background job starts with that signal ignored.
            server.send_signal(signal.SIGINT)
            try:
                server.wait(10)
            except subprocess.TimeoutExpired:
                server.kill()

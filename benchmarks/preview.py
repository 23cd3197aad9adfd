"""Time the preview from a save to the new picture, with the requests that its two pages make."""

import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple

from benchmarks.deck import GAME, Card, write_card_list
from benchmarks.measure import RunError, Sample
from benchmarks.tools import RULEPRESS, Project

_TIMEOUT_SECONDS = 600
# Long enough for the watcher to have counted every earlier event.
_SETTLE_SECONDS = 0.7
_LANGUAGE = "de"


class Preview(NamedTuple):
    """A client of a running preview. `card` is the id of the card that the saves change."""

    project: Project
    card: str
    connection: HTTPConnection

    def time_save(self, cards: Sequence[Card]) -> Sample:
        """Save the card list, and time how long the card's new picture takes to arrive."""
        time.sleep(_SETTLE_SECONDS)
        version, old = self._state()
        before = self._get(old)
        write_card_list(self.project.folder, cards)
        started = time.perf_counter()
        new = old
        while new == old:
            if json.loads(self._get(f"/changes?since={version}"))["version"] == version:
                raise RunError("the preview did not show the saved card")
            version, new = self._state()
        picture = self._get(new)
        wall = time.perf_counter() - started
        if picture == before or not picture.startswith(b"\x89PNG"):
            raise RunError("the preview's picture did not change")
        return Sample(wall)

    def add_language(self) -> None:
        self._post("/translate/language", {"game": GAME, "language": _LANGUAGE})

    def time_translation(self, number: int) -> Sample:
        """Save a translation of the card's title, and time its new picture.

        Each `number` gives another text.
        """
        time.sleep(_SETTLE_SECONDS)
        key, view = f"cards/{self.card}/title", f"game={GAME}&lang={_LANGUAGE}"
        entries = json.loads(self._get(f"/translate/catalog?{view}"))["entries"]
        entry = next(entry for entry in entries if entry["key"] == key)
        before = self._translation_picture(f"{view}&key={key}")
        request = {"game": GAME, "language": _LANGUAGE, "key": key, "source": entry["source"]}
        forms = [f"Ort{'e' * number} {self.card[1:]}"]
        draft = {"forms": forms, "seen": entry.get("forms", []), "needsWork": False, "meant": False}
        started = time.perf_counter()
        self._post("/translate/entry", request | draft)
        picture = self._translation_picture(f"{view}&key={key}")
        wall = time.perf_counter() - started
        if picture == before:
            raise RunError("the translation's picture did not change")
        return Sample(wall)

    def _translation_picture(self, query: str) -> bytes:
        if not (spot := json.loads(self._get(f"/translate/spot?{query}"))["spot"]):
            raise RunError(f"the translation page has no picture of {self.card}")
        return self._get(spot["url"])

    def _state(self) -> tuple[int, str]:
        """Return the sources' version, and the URL of the card's front."""
        state = json.loads(self._get(f"/state?game={GAME}"))
        for row in (row for section in state["sections"] for row in section["rows"]):
            if row["id"] == self.card and row["cells"][0]["front"]:
                return state["version"], row["cells"][0]["front"]
        problems = self._get(f"/problems?game={GAME}")[:300]
        raise RunError(f"the preview has no picture of {self.card}: {problems!r}")

    def _get(self, path: str) -> bytes:
        return self._request("GET", path, None, {})

    def _post(self, path: str, body: object) -> bytes:
        origin = f"http://{self.connection.host}:{self.connection.port}"
        return self._request(
            "POST", path, json.dumps(body), {"Origin": origin, "Content-Type": "application/json"}
        )

    def _request(self, method: str, path: str, sent: str | None, headers: dict[str, str]) -> bytes:
        try:
            self.connection.request(method, path, sent, headers)
            response = self.connection.getresponse()
            body = response.read()
        except (OSError, HTTPException) as error:
            raise RunError(f"the preview did not answer {path}: {error}") from None
        if response.status != 200:
            raise RunError(f"the preview answered {path} with {response.status}: {body[:200]!r}")
        return body


@contextmanager
def running_preview(project: Project, card: str) -> Iterator[Preview]:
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
                yield Preview(project, card, connection)
        finally:
            # Ctrl-C lets it stop its workers, but a background job starts with that signal ignored.
            server.send_signal(signal.SIGINT)
            try:
                server.wait(10)
            except subprocess.TimeoutExpired:
                server.kill()

"""A small project, and what a user does with its preview."""

import json
import threading
from collections.abc import Callable
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from typing import Any, NamedTuple

from rulepress.pipeline.execution import ExecutionOptions
from rulepress.preview import open_preview
from rulepress.preview.server import Server
from rulepress.read.project import find_project

CARDS = "content/demo/cards.yaml"
GAME = "content/demo/game.yaml"
RULES = "content/demo/rules.yaml"
CATALOG = "content/demo/locale/it.po"
_ITALIAN = {
    "game/title": ("Demo", "Prova"),
    "cards/well/title": ("Well", "Pozzo"),
    "cards/well/text": ("Draw a card.", "Pesca una carta."),
    "cards/fair/title": ("Fair", "Fiera"),
    "cards/fair/text": ("Everyone trades.", "Tutti commerciano."),
    "rules/turn/title": ("Turn", "Turno"),
    "rules/turn/play": ("Play a card.", "Gioca una carta."),
}
FILES = {
    GAME: """title: Demo
language: en
documents:
  cards: {kind: deck, source: cards.yaml}
  rules: {kind: document, source: rules.yaml}
""",
    CARDS: """- id: well
  title: Well
  text: Draw a card.
- id: fair
  title: Fair
  text: Everyone trades.
""",
    RULES: "turn:\n  title: Turn\n  blocks:\n    play: Play a card.\n",
}
ITALIAN = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n' + "".join(
    f'\nmsgctxt "{key}"\nmsgid "{source}"\nmsgstr "{text}"\n' for key, (source, text) in _ITALIAN.items()
)


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


class Site(NamedTuple):
    root: Path
    server: Server

    def get(self, path: str, host: str | None = None, method: str = "GET") -> Answer:
        with closing(HTTPConnection("127.0.0.1", self.server.server_address[1], timeout=60)) as connection:
            connection.request(method, path, headers={} if host is None else {"Host": host})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def post(self, path: str, body: object, **headers: str | None) -> Answer:
        """As our own page does, unless `headers` say otherwise. None leaves a header out."""
        usual = {"Origin": self.server.url.rstrip("/"), "Content-Type": "application/json"}
        sent = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        with closing(HTTPConnection("127.0.0.1", self.server.server_address[1], timeout=60)) as connection:
            connection.request("POST", path, data, {name: value for name, value in sent.items() if value})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())

    def read(self, name: str) -> str:
        return (self.root / name).read_text(encoding="utf-8")

    def state(self, until: Callable[[Any], object] = bool, query: str = "") -> Any:
        """The first state that meets the condition, with its problems."""
        while not until(state := self._look(query)):
            change = json.loads(self.get(f"/changes?since={state['version']}").body)
            assert change["version"] != state["version"], f"no save was noticed after {state}"
        return state

    def _look(self, query: str) -> Any:
        while True:
            state = json.loads(self.get(f"/state?{query}").body)
            problems = json.loads(self.get(f"/problems?{query}").body)
            if json.loads(self.get(f"/state?{query}").body)["version"] == state["version"]:
                return state | {"problems": problems}

    def save(self, name: str, text: str) -> None:
        """As editors do: a new file takes the old one's place."""
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.tmp")
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)

    def edit(self, name: str, old: str, new: str) -> None:
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.save(name, text.replace(old, new))


@contextmanager
def serving(root, port=0):
    with open_preview(find_project(root), ExecutionOptions(), port) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield Site(root, server)
        finally:
            server.shutdown()
            thread.join()


def beside(state: Any, name: str) -> list[Any]:
    return [problem for problem in state["problems"] if problem["row"] == name]


def row(state: Any, name: str) -> Any:
    """A card by its id, or a page by its number."""
    return next(row for section in state["sections"] for row in section["rows"] if row["id"] == name)


def cell(state: Any, name: str, language: int = 0) -> Any:
    return row(state, name)["cells"][language]

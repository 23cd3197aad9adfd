"""The HTTP side. No path in a request ever names a file.

/, /preview.js, /preview.css, /icon.svg   the page
/state?game=G&lang=L&lang=M&ink=low       brings that view up to date, and gives it as JSON
/changes?since=VERSION                    waits for a save, and gives the version
/png/DIGEST.png                           a card's side or a page
/pdf/GAME/FILE.pdf                        a file that a build would write
"""

import json
import re
import sys
import traceback
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote

from rulepress.model.problems import ProblemError, SetupError, UsageError
from rulepress.preview.engine import ClosedError, PreviewEngine
from rulepress.preview.watch import Watcher

DEFAULT_PORT = 8350
_ADDRESS = "127.0.0.1"
_POLL_SECONDS = 25
_STATIC = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/preview.js": ("preview.js", "text/javascript; charset=utf-8"),
    "/preview.css": ("preview.css", "text/css; charset=utf-8"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_GUARDS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class _Reply(NamedTuple):
    """An HTTP response."""

    body: bytes
    kind: str
    headers: tuple[tuple[str, str], ...] = ()
    status: HTTPStatus = HTTPStatus.OK


class Server(ThreadingTCPServer):
    """The preview's server. HTTPServer would look up the machine's name, and can hang on that."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, engine: PreviewEngine, watcher: Watcher) -> None:
        super().__init__((_ADDRESS, port), _Handler)
        self.engine = engine
        self.watcher = watcher
        self.url = f"http://{_ADDRESS}:{self.server_address[1]}/"


def listen(port: int | None, engine: PreviewEngine, watcher: Watcher) -> Server:
    """Raises SetupError. Without a `port`, any free one stands in for the default."""
    if port is None:
        with suppress(OSError):
            return Server(DEFAULT_PORT, engine, watcher)
    try:
        return Server(port or 0, engine, watcher)
    except OSError as error:
        raise SetupError(
            f"cannot listen on port {port or 0}: {error.strerror}. Choose another with --port."
        ) from None


class _Handler(BaseHTTPRequestHandler):
    """The answerer of one connection's requests."""

    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # Browsers drop connections all the time.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass

    def do_GET(self) -> None:
        reply = self._reply()
        self.send_response(reply.status)
        headers = {"Content-Type": reply.kind, "Content-Length": str(len(reply.body))}
        for name, value in (headers | _GUARDS | {"Cache-Control": "no-store"} | dict(reply.headers)).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def _reply(self) -> _Reply:
        # Another site can point its own name at this address, and would then be allowed to read the answers.
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not re.fullmatch(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", hosts[0].lower()):
            return _refusal(HTTPStatus.FORBIDDEN, f"The preview answers only at {self.server.url}")
        path, _, query = self.path.partition("?")
        try:
            reply = self._route(path, parse_qs(query))
        except (ProblemError, UsageError, SetupError) as error:
            return _refusal(HTTPStatus.CONFLICT, str(error))
        except ClosedError:
            return _refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The preview has stopped.")
        except Exception:
            traceback.print_exc()
            return _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "Rulepress failed. The terminal has details.")
        return reply or _refusal(HTTPStatus.NOT_FOUND, "There is nothing here.")

    def _route(self, path: str, query: dict[str, list[str]]) -> _Reply | None:
        engine, watcher = self.server.engine, self.server.watcher
        if path in _STATIC:
            name, kind = _STATIC[path]
            return _Reply((files("rulepress.preview") / "static" / name).read_bytes(), kind)
        if path == "/state":
            game, languages = query.get("game", [""])[0], query.get("lang", [])
            return _json(engine.state(watcher.version, game, languages, low_ink=query.get("ink") == ["low"]))
        if path == "/changes":
            since = query.get("since", [""])[0]
            known = int(since) if re.fullmatch("[0-9]{1,15}", since) else -1
            return _json({"version": watcher.wait(known, _POLL_SECONDS)})
        if (match := re.fullmatch(r"/png/([0-9a-f]+)\.png", path)) and (png := engine.png(match[1])):
            return _Reply(png, "image/png", (("Cache-Control", "private, max-age=86400, immutable"),))
        if match := re.fullmatch(r"/pdf/([^/]+)/([^/]+)", path):
            game, name = map(unquote, match.groups())
            if pdf := engine.pdf(game, name):
                disposition = f"attachment; filename*=UTF-8''{quote(name)}"
                return _Reply(pdf, "application/pdf", (("Content-Disposition", disposition),))
            return _refusal(HTTPStatus.NOT_FOUND, "There is no such file, or it has nothing to print.")
        return None


def _json(value: object) -> _Reply:
    return _Reply(json.dumps(value, separators=(",", ":")).encode(), "application/json")


def _refusal(status: HTTPStatus, text: str) -> _Reply:
    return _Reply(text.encode(errors="replace"), "text/plain; charset=utf-8", status=status)

"""Listen for HTTP on loopback, and refuse requests that do not come from the preview's own pages."""

import json
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qs

from rulepress.model.problems import ProblemError, SetupError, UsageError
from rulepress.preview.engine import PreviewEngine
from rulepress.preview.priority_lock import ClosedError
from rulepress.preview.routes import Response, Routes, error_response
from rulepress.preview.watch import Watcher

DEFAULT_PORT = 8350
_ADDRESS = "127.0.0.1"
_LARGEST_REQUEST_BYTES = 1_000_000
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    # With no-referrer, a browser may leave our own page unnamed in Origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    """The preview's server. HTTPServer would look up the machine's name, and can hang on that."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, engine: PreviewEngine, watcher: Watcher) -> None:
        super().__init__((_ADDRESS, port), _Handler)
        self.routes = Routes(engine, watcher)
        self.url = f"http://{_ADDRESS}:{self.server_address[1]}/"


def listen(port: int | None, engine: PreviewEngine, watcher: Watcher) -> Server:
    """Open the server. Without a `port`, use the default or else any free one. Raises SetupError."""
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
    """The handler of one connection's requests."""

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
        self._send(self._response(lambda path, query: self.server.routes.get(path, parse_qs(query))))

    def do_POST(self) -> None:
        # The body of a refused request may be unread, so the connection is not used again.
        response = self._response(self._write)
        self._send(response._replace(headers=(("Connection", "close"),)))

    def _write(self, path: str, query: str) -> Response | None:
        """Answer a POST, if it comes from our own page.

        A browser names the page in Origin, which no page can forge.
        """
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,9}", length) or int(length) > _LARGEST_REQUEST_BYTES:
            return error_response(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The request is too large, or has no length."
            )
        body = self.rfile.read(int(length))
        is_our_page = self.headers.get_all("Origin") == [f"http://{self.headers['Host'].lower()}"]
        if not is_our_page or self.headers.get_content_type() != "application/json":
            return error_response(HTTPStatus.FORBIDDEN, "Only the preview's own pages can save.")
        try:
            request = json.loads(body)
            # Half of a surrogate pair could not be written to a file.
            json.dumps(request, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            request = None
        if not isinstance(request, dict):
            return error_response(HTTPStatus.BAD_REQUEST, "The request is not a JSON object.")
        return self.server.routes.post(path, request)

    def _send(self, response: Response) -> None:
        self.send_response(response.status)
        headers = {"Content-Type": response.kind, "Content-Length": str(len(response.body))}
        for name, value in (
            headers | _SECURITY_HEADERS | {"Cache-Control": "no-store"} | dict(response.headers)
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)

    def _response(self, answer: Callable[[str, str], Response | None]) -> Response:
        # Another site can point its own name at this address, and would then be allowed to read the answers.
        hosts = self.headers.get_all("Host", [])
        if len(hosts) != 1 or not re.fullmatch(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", hosts[0].lower()):
            return error_response(HTTPStatus.FORBIDDEN, f"The preview answers only at {self.server.url}")
        path, _, query = self.path.partition("?")
        try:
            response = answer(path, query)
        except (ProblemError, UsageError, SetupError) as error:
            return error_response(HTTPStatus.CONFLICT, str(error))
        except ClosedError:
            return error_response(HTTPStatus.SERVICE_UNAVAILABLE, "The preview has stopped.")
        except Exception:
            traceback.print_exc()
            return error_response(
                HTTPStatus.INTERNAL_SERVER_ERROR, "Rulepress failed. The terminal has details."
            )
        return response or error_response(HTTPStatus.NOT_FOUND, "There is nothing here.")

"""Answer the preview's requests. No path in a request ever names a file.

/ and /translate                          the two pages
/PACKAGE/static/FILE                      their scripts, styles and fonts
/state?game=G&lang=L&lang=M&ink=low       brings that view up to date, and gives its pictures as JSON
/problems?game=G&lang=L&lang=M&ink=low    checks that view
/changes?since=VERSION                    waits for a save, and gives the version
/png/DIGEST.png, /large/…, /cut/…         a side or a page
/pdf/GAME/FILE.pdf?lang=L&ink=low         a file that a build would write
/translate/game?game=G                    a game's languages and icons
/translate/catalog?game=G&lang=L          its entries
/translate/spot?game=G&lang=L&key=K       the picture on which one of them prints
POST /translate/language, /translate/entry   add a language, and save one translation
POST /translate/verdict                   judges a translation, and saves nothing
/correct/regions?game=G&lang=L&section=S&row=R&side=back   what prints where on one picture
/correct/picture?game=G&lang=L&key=K      the picture on which a value prints
/correct/value?game=G&key=K               that value as it is written; /correct/translations has its entries
POST /correct/save, /correct/undo         rewrite one value, and take that back
/changes-since                            the page of the changes since a revision
/changes-since/state?game=G&lang=L&since=R&draft=1   all that it shows
/changes-since/pdf/FILE.pdf?…             an update file, with the same query
POST /changes-since/reason, …/minor, …/release   save a reason, set or take back marks, and release
"""

import json
import re
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from rulepress.model.keys import Key
from rulepress.preview.correcting import SourceEditor
from rulepress.preview.engine import PreviewEngine, View
from rulepress.preview.regions import find_picture, regions_state
from rulepress.preview.releasing import Asked, Releaser
from rulepress.preview.translating import CatalogEditor
from rulepress.preview.watch import Watcher
from rulepress.web.assets import FONTS, PACKAGE, Json, web_font
from rulepress.web.translation import page_html

_POLL_SECONDS = 25
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}
_TRANSLATION_STYLES = """<link rel="icon" href="/web/static/icon.svg">
  <link rel="stylesheet" href="/web/static/base.css">
  <link rel="stylesheet" href="/web/static/panel.css">
  <link rel="stylesheet" href="/web/static/translate/page.css">"""
_TRANSLATION_SCRIPT = '<script type="module" src="/preview/static/translate.js"></script>'
_FOR_A_DAY = (("Cache-Control", "private, max-age=86400, immutable"),)


class Response(NamedTuple):
    """An HTTP response."""

    body: bytes
    kind: str
    headers: tuple[tuple[str, str], ...] = ()
    status: HTTPStatus = HTTPStatus.OK


def error_response(status: HTTPStatus, text: str) -> Response:
    return Response(text.encode(errors="replace"), "text/plain; charset=utf-8", status=status)


class Routes:
    """The handlers of the preview's addresses. They return None for an unknown address."""

    def __init__(self, engine: PreviewEngine, watcher: Watcher) -> None:
        self._engine = engine
        self._watcher = watcher
        self._editor = CatalogEditor(watcher)
        self._sources = SourceEditor(watcher)
        self._releaser = Releaser(engine, watcher)
        self._files: dict[str, Path] = {"/": PACKAGE / "preview/static/index.html"}
        self._files["/changes-since"] = PACKAGE / "preview/static/changes/page.html"
        for folder in ("preview/static", "web/static"):
            for path in (PACKAGE / folder).rglob("*"):
                if path.suffix in (".js", ".css", ".svg"):
                    self._files[f"/{path.relative_to(PACKAGE).as_posix()}"] = path
        self._fonts = {f"/web/static/fonts/{name}.woff": name for name in FONTS}

    def get(self, path: str, query: dict[str, list[str]]) -> Response | None:
        engine, version = self._engine, self._watcher.version
        view = View(query.get("game", [""])[0], query.get("lang", []), query.get("ink") == ["low"])
        if file := self._files.get(path):
            return Response(file.read_bytes(), _TYPES[file.suffix])
        if font := self._fonts.get(path):
            return Response(web_font(font), "font/woff", _FOR_A_DAY)
        if path == "/state":
            return _json(engine.state(version, view, query.get("first", [""])[0]))
        if path == "/problems":
            return _json(engine.problems(version, view))
        if path == "/changes":
            since = query.get("since", [""])[0]
            known = int(since) if re.fullmatch("[0-9]{1,15}", since) else -1
            return _json({"version": self._watcher.wait(known, _POLL_SECONDS)})
        if match := re.fullmatch(r"/(png|large|cut)/([0-9a-f]+)\.(png|webp)", path):
            picture = engine.picture(match[2], match[1])
            return Response(picture, f"image/{match[3]}", _FOR_A_DAY) if picture else None
        if match := re.fullmatch(r"/pdf/([^/]+)/([^/]+)", path):
            name = unquote(match[2])
            return _pdf(engine.pdf(view._replace(game=unquote(match[1])), name), name)
        if path == "/changes-since/state":
            return _json(self._releaser.state(Asked.of(query)))
        if match := re.fullmatch(r"/changes-since/pdf/([^/]+)", path):
            name = unquote(match[1])
            return _pdf(self._releaser.update_file(Asked.of(query), name), name)
        if path.startswith("/correct/"):
            return self._correction(path, view, {name: values[0] for name, values in query.items()})
        return self._translation(path, view, *(query.get(name, [""])[0] for name in ("key", "on")))

    def post(self, path: str, request: Json) -> Response | None:
        if path == "/correct/save":
            return _json(self._sources.save(request))
        if path == "/correct/undo":
            return _json(self._sources.undo(request))
        if path == "/translate/language":
            return _json(self._editor.add_language(request))
        if path == "/translate/verdict":
            return _json(self._editor.verdict(request))
        if path == "/translate/entry":
            return _json(self._editor.save(request))
        if path == "/changes-since/reason":
            return _json(self._releaser.save_reason(request))
        if path == "/changes-since/minor":
            return _json(self._releaser.mark(request))
        if path == "/changes-since/release":
            return _json(self._releaser.release(request))
        return None

    def _correction(self, path: str, view: View, query: dict[str, str]) -> Response | None:
        key, proof = Key.parse(query.get("key", "")), self._engine.last_proof(view)
        if path == "/correct/regions":
            section = proof.sections.get(query.get("section", ""))
            cell = section.cells.get(query.get("row", "")) if section else None
            return _json(regions_state(cell, back=query.get("side") == "back") if cell else [])
        if path == "/correct/picture":
            return _json(find_picture(proof, key))
        if path == "/correct/value":
            return _json(self._sources.value(view.game, key))
        if path == "/correct/translations":
            return _json(self._sources.translations(view.game, key))
        return None

    def _translation(self, path: str, view: View, key: str, on: str) -> Response | None:
        if path == "/translate":
            return Response(page_html(_TRANSLATION_STYLES, _TRANSLATION_SCRIPT).encode(), _TYPES[".html"])
        if path == "/translate/game":
            return _json(self._editor.game(view.game))
        if path == "/translate/catalog":
            return _json(self._editor.catalog(view.game, next(iter(view.languages), "")))
        if path == "/translate/spot":
            return _json(self._engine.locate_text(self._watcher.version, view, Key.parse(key), Key.parse(on)))
        return None


def _pdf(pdf: bytes | None, name: str) -> Response:
    if pdf:
        disposition = f"attachment; filename*=UTF-8''{quote(name)}"
        return Response(pdf, "application/pdf", (("Content-Disposition", disposition),))
    return error_response(HTTPStatus.NOT_FOUND, "There is no such file, or it has nothing to print.")


def _json(value: object) -> Response:
    return Response(json.dumps(value, separators=(",", ":")).encode(), "application/json")

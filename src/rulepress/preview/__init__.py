"""Serve the live preview: the real faces and pages in a browser, updated on save."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from rulepress.pipeline.execution import ExecutionOptions
from rulepress.preview.engine import PreviewEngine
from rulepress.preview.server import Server, listen
from rulepress.preview.watch import Watcher
from rulepress.read.project import Project


@contextmanager
def open_preview(project: Project, execution: ExecutionOptions, port: int | None) -> Iterator[Server]:
    """Yield a listening server, ready to `serve_forever`. Raises UsageError and SetupError."""
    project.game_names()
    with (
        closing(Watcher(project)) as watcher,
        closing(PreviewEngine(watcher, execution)) as engine,
        listen(port, engine, watcher) as server,
    ):
        yield server


def serve_preview(
    project: Project, execution: ExecutionOptions, port: int | None, announce: Callable[[str], None]
) -> None:
    """Serve until Ctrl-C. `announce` is called with the address."""
    with suppress(KeyboardInterrupt), open_preview(project, execution, port) as server:
        announce(server.url)
        server.serve_forever()

"""The live preview: the real faces and pages in a browser, updated on save."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from rulepress.press.run import Machine
from rulepress.preview.server import Server, listen
from rulepress.preview.studio import Studio
from rulepress.preview.watch import Watcher
from rulepress.read.project import Project


@contextmanager
def open_preview(project: Project, machine: Machine, port: int | None) -> Iterator[Server]:
    """A server that listens, and is ready to `serve_forever`. Raises UsageError and SetupError."""
    project.game_names()
    with (
        closing(Watcher(project)) as watcher,
        closing(Studio(project, machine)) as studio,
        listen(port, studio, watcher) as server,
    ):
        yield server


def serve_preview(
    project: Project, machine: Machine, port: int | None, announce: Callable[[str], None]
) -> None:
    """Serves until Ctrl-C. `announce` is told the address."""
    with suppress(KeyboardInterrupt), open_preview(project, machine, port) as server:
        announce(server.url)
        server.serve_forever()

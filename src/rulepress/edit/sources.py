"""Opening a game in order to change its files."""

from rulepress.model.problems import ProblemError, has_errors
from rulepress.pipeline.source import GameSource, open_source
from rulepress.read.project import Project


def open_for_editing(project: Project, game: str, *, draft: bool) -> GameSource:
    """Raises UsageError for the bundled games, and ProblemError for a game with errors."""
    project.require_writable()
    source = open_source(project, project.game_names([game])[0], draft=draft)
    # With a text unread, its translation would be taken for obsolete.
    if has_errors(source.problems):
        raise ProblemError(*source.problems)
    return source

"""Read one game from disk, with its templates, fonts and revisions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.localize.localized import languages_of
from rulepress.model.content import Asset
from rulepress.model.game import Game
from rulepress.model.names import PSEUDO_LANGUAGE
from rulepress.model.problems import Problem, ProblemError, UsageError, collecting, has_errors, suggestion
from rulepress.pipeline.lint import unused_things
from rulepress.read.assets import Assets, find_assets, template_files
from rulepress.read.game import read_game
from rulepress.read.pictures import Pictures
from rulepress.read.project import Project
from rulepress.read.template_code import with_template_icons
from rulepress.revisions.icons import with_old_icons
from rulepress.revisions.markings import released_types
from rulepress.revisions.store import Revision, read_revisions


@dataclass(frozen=True)
class GameSource:
    """A game as read from disk, and the problems found in reading.

    It is typeset despite them, to find more.
    """

    project: Project
    game: Game
    assets: Assets
    revisions: tuple[Revision, ...]
    problems: tuple[Problem, ...]
    draft: bool

    @property
    def languages(self) -> list[str]:
        return languages_of(self.game.folder, self.game.language)

    @property
    def files(self) -> list[Path]:
        """The sources, pictures, catalogs and revisions that the game is made from."""
        game = self.game
        sources = (document.source for document in game.documents.values() if document.source)
        pictures = (picture.path for picture in game.pictures.values() if picture.data is None)
        records = (*game.folder.glob("locale/*.po"), *game.folder.glob("revisions/*.yaml"))
        return [*sources, *pictures, *records]

    def chosen_languages(self, asked: Sequence[str], *, pseudo: bool = True) -> list[str]:
        """Return the languages asked for, or else all. Raises UsageError for one that the game lacks."""
        for language in asked:
            if language not in self.languages and not (pseudo and language == PSEUDO_LANGUAGE):
                raise UsageError(
                    f"{self.game.name} has no language “{language}”. {suggestion(language, self.languages)} "
                    f"To add it, run `rulepress translate {self.game.name} {language}`."
                )
        return list(dict.fromkeys(asked)) or self.languages


def open_source(project: Project, name: str, *, draft: bool = False) -> GameSource:
    """Read a game, its assets and its revisions. Raises ProblemError when too little can be read to go on."""
    problems: list[Problem] = []
    revisions = []
    with collecting(problems):
        revisions = read_revisions(project, project.game_folder(name))
    game = read_game(project, name, problems, draft=draft, released=released_types(revisions))
    if game is None or "title" not in game.fields or not game.documents:
        raise ProblemError(*problems)
    game = with_old_icons(game, revisions)
    try:
        assets = with_template_icons(find_assets(project, name), Pictures(project, game.folder))
    except ProblemError as error:
        raise ProblemError(*problems, *error.problems) from None
    # Among the game's pictures, the templates' icons get their credits.
    drawn = {
        f"template-icon:{typed}": icon for typed, icon in assets.icons.items() if isinstance(icon, Asset)
    }
    game = replace(game, pictures={**game.pictures, **drawn})
    for document in game.documents.values():
        files = template_files(document.template)
        if document.template and not any(file in assets.templates for file in files):
            own = [file for file in assets.templates if file.startswith(document.template)]
            hint = f"Rename “{own[0]}”." if own else "Put it in the project's templates/ folder."
            message = f"cannot find the template “{files[0]}”"
            problems.append(Problem(document.place, message, hint))
    return GameSource(
        project, game, assets, tuple(revisions), (*problems, *unused_things(game, assets, revisions)), draft
    )


def open_for_editing(project: Project, game: str, *, draft: bool) -> GameSource:
    """Read a game that a command will change.

    Raises UsageError for the bundled games, and ProblemError for a game with errors.
    """
    project.require_writable()
    source = open_source(project, project.game_names([game])[0], draft=draft)
    # With a text unread, its translation would be taken for obsolete.
    if has_errors(source.problems):
        raise ProblemError(*source.problems)
    return source

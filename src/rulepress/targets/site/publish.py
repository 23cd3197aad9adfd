"""Publish a site. It is made in a temporary folder, and replaces the last one only if all went well.

index.html, index-LANGUAGE.html           the list of games, in each language
assets/                                   the styles, script and fonts
games/GAME/LANGUAGE/                      the game's page, with its PDFs, zip, cover and pictures
games/GAME/translate/                     the translation page
"""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from rulepress.localize.localized import tool_words
from rulepress.model.options import Options
from rulepress.model.problems import Problem, UsageError, has_errors, shown_path
from rulepress.model.report import Report, counted
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.pipeline.source import GameSource
from rulepress.read.project import Project
from rulepress.targets.site.folder import replace_site
from rulepress.targets.site.game_page import GamePage, make_game_page
from rulepress.targets.site.page_templates import PAGE_TEMPLATES
from rulepress.targets.site.staging import Staging
from rulepress.targets.site.translation_page import TranslationPage
from rulepress.targets.site.words import SiteWords
from rulepress.web.assets import FONTS, asset_text, font_licenses, one_script, web_font
from rulepress.web.names import game_title, language_name

_DEFAULT_FOLDER = "_site"


def publish_site(session: Session, games: Sequence[str], out: Path | None) -> Report:
    """Write the site for these games. Raises UsageError and SetupError."""
    folder = _site_folder(session.project, out)
    report = Report()
    sources = session.load(games, Options(), report.problems)
    with closing(Staging(session.typesetter)) as staging:
        pages = [_publish_game(session, source, staging, report) for source in sources]
        if not report.ok:
            report.notes = [f"Nothing was published, and {shown_path(folder)} is as it was."]
            return report
        write_pages(staging, list(filter(None, pages)))
        titles = {source.game.name: game_title(source.game) for source in sources}
        result = replace_site(staging, folder, session.project, titles, report.notes)
    report.notes += (f"Kept {shown_path(path)}: it is outdated, but was edited." for path in result.kept)
    counts = f"{counted(len(result.changed), 'file')}, {sum(result.changed.values()):,} changed"
    counts += f", {len(result.removed):,} removed" if result.removed else ""
    report.advice.append(f"Published {shown_path(folder / 'index.html')} ({counts})")
    return report


def _site_folder(project: Project, out: Path | None) -> Path:
    if out:
        return project.output_folder(out)
    folder = project.output_folder(None) / _DEFAULT_FOLDER
    if not Project(project.home, project.home).holds(folder):
        raise UsageError(
            f"{shown_path(folder)} leads out of the project. To write there, name it with --out."
        )
    return folder


def _publish_game(session: Session, source: GameSource, staging: Staging, report: Report) -> list[GamePage]:
    """Stage a game in each finished language, and its translation page.

    An unfinished language is no error.
    """
    game = source.game
    pages: list[GamePage] = []
    unfinished: set[str] = set()
    translation = TranslationPage(staging)

    def target(producer: Producer, own: Report) -> None:
        version = producer.version
        if version.localized.is_translation and version.is_unfinished:
            unfinished.add(version.language)
        elif page := make_game_page(producer, staging, own.notes):
            pages.append(page)
        if not version.localized.is_translation and producer.ok:
            translation.add_pictures(producer.separate(Options()))

    progress = []
    for language in source.languages:
        own = Report()
        session.run([source], Options(languages=(language,)), target, own)
        progress += own.languages
        if language in unfinished:
            done = own.languages[0]
            own = Report(
                notes=[f"{game.name} [{language}] is left out: {done.translated} of {done.total} translated."]
            )
        report.extend(own)
    if not pages and not has_errors(report.problems):
        hint = "Finish a translation, or list the game's own language in an edition."
        report.problems.append(Problem(game.place, "no edition prints a finished language", hint))
    if report.ok:
        translation.write(source, progress, pages[0].language)
    return pages


class _GameList(NamedTuple):
    """The list of games in one language."""

    file: str
    language_name: str
    say: SiteWords


def _game_lists(games: Sequence[Sequence[GamePage]]) -> dict[str, _GameList]:
    """Plan a list for each language. The front page is in English, unless the games have but one language."""
    words = {page.language: page.say for pages in reversed(games) for page in pages}
    front = next(iter(words)) if len(words) == 1 else "en"
    words.setdefault(front, SiteWords("en", tool_words("en")))
    return {
        code: _GameList("index.html" if code == front else f"index-{code}.html", language_name(code), say)
        for code, say in sorted(words.items())
    }


def write_pages(staging: Staging, games: Sequence[Sequence[GamePage]]) -> None:
    """Stage the HTML pages and their assets. The first page of each game is in its main language."""
    lists = _game_lists(games)
    for pages in games:
        for page in pages:
            html = PAGE_TEMPLATES.get_template("game.html.j2").render(
                page=page, pages=pages, say=page.say, home=lists[page.language].file, top="../../../"
            )
            staging.add(f"{page.folder}/index.html", html.encode())
            for pile in page.piles:
                html = PAGE_TEMPLATES.get_template("draw_pile.html.j2").render(
                    page=page, pile=pile, say=page.say, top="../../../"
                )
                staging.add(f"{page.folder}/{pile.file_name}", html.encode())
    for shown in lists.values():
        html = PAGE_TEMPLATES.get_template("index.html.j2").render(
            games=games, lists=lists.values(), say=shown.say, top=""
        )
        staging.add(shown.file, html.encode())

    styles = asset_text("web/static/base.css") + "\n" + asset_text("targets/site/static/site.css")
    staging.add("assets/site.css", styles.encode())
    staging.add("assets/chooser.js", one_script("targets/site/static/chooser.js").encode())
    if any(page.piles for pages in games for page in pages):
        staging.add("assets/draw-pile.js", one_script("targets/site/static/draw-pile.js").encode())
        staging.add("assets/draw-pile.css", asset_text("targets/site/static/draw-pile.css").encode())
    staging.add("assets/icon.svg", asset_text("web/static/icon.svg").encode())
    for name, data in ({f"{font}.woff": web_font(font) for font in FONTS} | font_licenses()).items():
        staging.add(f"assets/fonts/{name}", data)

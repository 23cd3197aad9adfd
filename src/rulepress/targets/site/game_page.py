"""Stage the files of one game in one language, and gather the data for its page."""

import io
from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from PIL import Image

from rulepress.localize.language import listed
from rulepress.model.content import text_of, values_in
from rulepress.model.inline_parser import plain
from rulepress.model.keys import TOOL_WORDS
from rulepress.model.options import Options
from rulepress.pipeline.plan import PlannedFile
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.version import LanguageVersion
from rulepress.targets.site.archive import what_to_print, zip_files
from rulepress.targets.site.cover import background_color, draw_cover
from rulepress.targets.site.downloads import Pdfs, SitePdfs
from rulepress.targets.site.draw_pile import DrawPile, make_draw_piles
from rulepress.targets.site.gallery import GalleryPicture, GallerySection, fan_of, make_gallery
from rulepress.targets.site.listing import (
    FileGroup,
    Question,
    StagedPdf,
    components_of,
    file_groups,
    questions,
)
from rulepress.targets.site.makers import Makers, makers_of
from rulepress.targets.site.staging import Staging
from rulepress.targets.site.steps import worded_steps
from rulepress.targets.site.words import SiteWords
from rulepress.web.names import component_title, game_title, language_name


class OwnedRevision(NamedTuple):
    """A revision that a player may own, what brings it up to date, and what else is `new` since."""

    name: str
    description: str
    has_changes: bool
    groups: list[FileGroup]
    new: str


@dataclass(frozen=True)
class GamePage:
    """All that a game's page says in one language, as plain text. Its addresses start from `folder`."""

    game: str
    language: str
    language_name: str
    folder: str
    say: SiteWords
    title: str
    makers: Makers
    notice: str
    stamp: str
    ground: str
    fan: list[GalleryPicture]
    gallery: list[GallerySection]
    piles: list[DrawPile]
    questions: list[Question]
    groups: list[FileGroup]
    steps: dict[str, str]
    revisions: list[OwnedRevision]
    zip_name: str
    zip_size: str


def make_game_page(producer: Producer, staging: Staging, notes: list[str]) -> GamePage | None:
    """Stage a game's files, and return its page.

    Return None on a problem, or if no edition has the language.
    """
    version, game = producer.version, producer.version.game
    site_pdfs = SitePdfs(producer)
    if not (pdfs := site_pdfs.current()):
        return None
    folder = f"games/{game.name}/{version.language}"
    say = SiteWords(version.language, version.localized.words)

    def stage(ready: Pdfs) -> dict[PlannedFile, StagedPdf]:
        staged = {}
        for item, pdf in ready.items():
            name, data = item.file_name(game.name, version.language, draft=False), pdf.write()
            staging.add(f"{folder}/{name}", data)
            staged[item] = StagedPdf(name, pdf.pages, len(data))
        return staged

    current = stage(pdfs)
    groups = file_groups(version.localized, producer.printables, current, say)
    printed = {part.name for item in pdfs for part in components_of(producer.printables, item)}
    asked = questions(groups, current, say)
    revisions = [
        OwnedRevision(
            name,
            _description(version, name),
            has_changes,
            file_groups(version.localized, producer.printables, stage(own), say),
            _new_since(producer, name, printed),
        )
        for name, has_changes, own in site_pdfs.corrections()
    ]
    zip_stem = f"{game.name}-{_revision_name(version, notes)}-{version.language}"
    makers, stamp = makers_of(version.localized, say), plain(version.stamp("").text)
    notice = plain(text_of(game.fields, "notice"))
    about = filter(None, (game_title(game), makers.byline, stamp, makers.unofficial, notice))
    advice = what_to_print(groups, asked, producer.printables, say)
    readme = "\n".join((*about, "", *advice, "", *makers.credits, *makers.license)).strip() + "\n"
    zipped = ((pdf.name, staging.read(f"{folder}/{pdf.name}")) for pdf in current.values())
    archive = zip_files(zip_stem, chain([("README.txt", readme.encode())], zipped))
    staging.add(f"{folder}/{zip_stem}.zip", archive)

    pictured = producer.separate(Options())
    gallery = make_gallery(
        pictured, (name for name in game.documents if name in printed), staging, folder, say
    )
    fan = fan_of(gallery)
    images = [Image.open(io.BytesIO(staging.read(f"{folder}/{shown.url}"))) for shown in fan]
    title, background = game_title(game), background_color(images)
    staging.add(
        f"{folder}/cover.png", draw_cover(title, images, background, version.source.assets.fonts.values())
    )
    return GamePage(
        game=game.name,
        language=version.language,
        language_name=language_name(version.language),
        folder=folder,
        say=say,
        title=title,
        makers=makers,
        notice=notice,
        stamp=stamp,
        ground=background,
        fan=fan,
        gallery=gallery,
        piles=make_draw_piles(pictured, staging, folder, notes),
        questions=asked,
        steps=worded_steps(
            (step for it in groups for file in it.files for step in file.steps), producer.printables, say
        ),
        groups=groups,
        revisions=revisions,
        zip_name=f"{zip_stem}.zip",
        zip_size=say.size(len(archive)),
    )


def _revision_name(version: LanguageVersion, notes: list[str]) -> str:
    """Name the revision for the zip file. A game that differs from its last release is “unreleased”."""
    names = [revision.name for revision in version.source.revisions if version.language in revision.languages]
    if names and version.stamp("").key == TOOL_WORDS / "page/revision":
        return names[-1]
    game = version.game.name
    state = f"has changed since revision {names[-1]}" if names else "has no revision"
    notes.append(
        f"{game} [{version.language}] {state}, and is published as unreleased. "
        f"Run `rulepress release {game}` first, so that its players can get errata."
    )
    return "-".join((*names[-1:], "unreleased"))


def _description(version: LanguageVersion, revision: str) -> str:
    described = values_in(version.game.errata.get("descriptions", {}))
    own = (value for value in described if value.key.item == revision and not value.is_missing)
    return next((plain(value.text) for value in own), "")


def _new_since(producer: Producer, since: str, printed: Collection[str]) -> str:
    """List the components that a revision lacks, and that its errata leave out as minor."""
    version, errata = producer.version, producer.errata(since)
    revision = next(old for old in version.source.revisions if old.name == since)
    names = [
        component_title(version.localized, item.name)
        for item in version.comparison.changes_since(revision)[0]
        if item.presence == "new" and item.name in printed and item.name not in errata.to_print
    ]
    return listed(names, version.localized.locale) if names else ""

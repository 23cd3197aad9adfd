"""Choose the pictures that a game's page shows of each component."""

from collections.abc import Iterable
from typing import NamedTuple

from rulepress.model.inline_parser import plain
from rulepress.model.pieces import Flow, Pieces, Printable, fills_a_grid
from rulepress.pipeline.producer import Producer
from rulepress.targets.site.reading import stage_reading
from rulepress.targets.site.staging import Staging
from rulepress.targets.site.words import SiteWords
from rulepress.web.names import component_title
from rulepress.web.pictures import Picture, pixels_for

_MOST_PAGES = 4
_FANNED = 3


class GalleryPicture(NamedTuple):
    """A picture on a page, with its description."""

    picture: Picture
    url: str
    alt: str


class GallerySection(NamedTuple):
    """A component's pieces, or its first pages. `reading` is the address of a document as text."""

    name: str
    printable: Printable
    title: str
    pictures: list[GalleryPicture]
    reading: str = ""


def make_gallery(
    producer: Producer, names: Iterable[str], staging: Staging, folder: str, say: SiteWords
) -> list[GallerySection]:
    """Stage the pictures of the named components, and each document as text.

    Pass a separate `producer`, since a back that no edition prints may have a problem.
    """
    gallery = []
    for name in names:
        title, printable = component_title(producer.version.localized, name), producer.printables[name]
        described: dict[Picture, str] = {}
        reading = ""
        if isinstance(printable, Pieces):
            described = _pieces(producer, printable, staging, title, say)
        elif isinstance(printable, Flow):
            pages = staging.pictures.of_pages(producer, name, printable)[:_MOST_PAGES]
            described = {page: say("page", title=title, number=page.index + 1) for page in pages}
            reading = stage_reading(producer, printable, staging, folder, say)
        if pictures := list(described):
            urls = staging.add_pictures(folder, pictures, pixels_for(pictures[0], "site"))
            shown = list(map(GalleryPicture, pictures, urls, described.values()))
            gallery.append(GallerySection(name, printable, title, shown, reading))
    # The small ones come last, where several share a row.
    return sorted(
        gallery,
        key=lambda section: (
            fills_a_grid(section.printable) and not _are_cards(section),
            -len(section.pictures),
        ),
    )


def _pieces(
    producer: Producer, pieces: Pieces, staging: Staging, title: str, say: SiteWords
) -> dict[Picture, str]:
    """Picture and describe every front, and then every back. Sides that look alike show once."""
    fronts, backs = list(pieces.items), [piece for piece in pieces.items if piece.back != piece.front]
    count = len(fronts)
    sides = [piece.front for piece in fronts] + [piece.back for piece in backs]
    names = [
        plain(piece.title) or (f"{title}, {piece.id}" if count > 1 else title) for piece in fronts + backs
    ]
    names[count:] = (f"{name}, {say('sheet/backs')}" for name in names[count:])
    described: dict[Picture, str] = {}
    pictures = staging.pictures.of_sides(producer, pieces, sides, keep_faulty=False)
    for picture, name in zip(pictures, names, strict=True):
        if picture:
            described.setdefault(picture, name)
    return described


def _are_cards(section: GallerySection) -> bool:
    return isinstance(section.printable, Pieces) and section.printable.are_cards


def fan_of(gallery: list[GallerySection]) -> list[GalleryPicture]:
    """Choose the pictures for the cover's fan, from back to front. Cards are preferred."""
    ranked = sorted(gallery, key=lambda item: (not _are_cards(item), not isinstance(item.printable, Flow)))
    if not ranked:
        return []
    first = ranked[0].pictures
    return (
        first[:: max(1, (len(first) - 1) // _FANNED)][:_FANNED] if _are_cards(ranked[0]) else first[:_FANNED]
    )[::-1]

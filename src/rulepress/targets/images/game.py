"""Export a game's decks, tokens and boards. One language is written whole or not at all."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulepress.model.options import Options
from rulepress.model.pieces import Pieces
from rulepress.model.problems import UsageError, has_errors, shown_path
from rulepress.model.report import Report, counted
from rulepress.pipeline.margins import credit_advice
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.targets.images.deck import ReadyDeck, typeset_deck
from rulepress.targets.images.folders import WriteResult, replace_export
from rulepress.targets.images.request import ExportRequest
from rulepress.targets.images.shops import SHOPS
from rulepress.targets.images.singles import single_files, size_notes
from rulepress.targets.images.tts import first_sheet_id, tts_files
from rulepress.targets.images.tts_sheets import CARDS_PER_SHEET
from rulepress.targets.images.tts_tiles import tile_files


def export_game(session: Session, name: str, request: ExportRequest, out: Path) -> Report:
    """Write a game's images under `out/<game>/<target>`. Raises UsageError and SetupError."""
    options = Options(languages=request.languages, low_ink=request.low_ink, draft=request.draft)
    report = Report()
    sources = session.load([name], options, report.problems)
    # Photos are otherwise reduced to the game's resolution before they are drawn.
    sharp = [
        replace(source, game=replace(source.game, picture_dpi=max(source.game.picture_dpi, request.dpi or 0)))
        for source in sources
    ]
    session.run(sharp, options, partial(_write_images, request, out), report)
    return report


def _usable(request: ExportRequest, producer: Producer, report: Report) -> list[Pieces]:
    """Choose what the target can use, and note what it cannot. Raises UsageError when nothing is left."""
    name, shop = producer.version.game.name, SHOPS.get(request.target)
    # No target has a use for a box.
    flat = [it for it in producer.printables.values() if isinstance(it, Pieces) and it.imposition != "net"]
    usable = [pieces for pieces in flat if pieces.are_cards or not shop]
    if not usable and not has_errors(producer.version.source.problems):
        raise UsageError(f"{name} has no deck of cards to export. `rulepress build {name}` writes its PDFs.")
    notes = [note for pieces in usable if request.target != "tts" for note in size_notes(request, pieces)]
    if shop and (others := [pieces.name for pieces in flat if not pieces.are_cards]):
        notes.append(f"Left out, since {shop.name} takes cards: {', '.join(others)}.")
    # They are the same in every language.
    report.notes += [note for note in notes if note not in report.notes]
    return usable


def _write_images(request: ExportRequest, out: Path, producer: Producer, report: Report) -> None:
    game, language = producer.version.game, producer.version.language
    variant = request.variant(language)
    home = out / game.name / request.target
    # Sources that were read wrongly cannot be compared with a revision.
    is_readable = not has_errors(producer.version.source.problems)
    errata = producer.errata(request.since) if request.since and is_readable else None
    decks: dict[str, ReadyDeck] = {}
    for pieces in _usable(request, producer, report):
        name = pieces.name
        counts = errata.reprints.get(name, {}) if errata else {item.id: item.copies for item in pieces.items}
        if ready := typeset_deck(producer, pieces, counts):
            decks[name] = ready
    if not producer.ok:
        return

    def files() -> Iterator[tuple[Path, bytes]]:
        sheet_id = first_sheet_id(f"{game.name}-{variant}")
        for name, deck in decks.items():
            folder = home / f"{game.name}-{name}-{variant}"
            if request.target != "tts":
                named = single_files(deck, request, producer.writer)
            elif not deck.are_cards:
                named = tile_files(deck, folder, request.base_url, producer.writer)
            else:
                named = tts_files(deck, folder, request.base_url, producer.writer, sheet_id)
                sheet_id += -(-len(deck.cards) // CARDS_PER_SHEET)
            yield from ((folder / file, data) for file, data in named)

    result = replace_export(files(), home / f".written-{variant}", out)
    report.notes += errata.summary if errata else ()
    report.notes += () if decks else (f"{game.name} [{language}]: no cards to export.",)
    report.notes += _summary(result)
    report.advice[:] = credit_advice(game) if decks else report.advice


def _summary(result: WriteResult) -> Iterator[str]:
    for folder in dict.fromkeys(path.parent for path in result.changed):
        paths = [path for path in result.changed if path.parent == folder]
        *images, index = paths
        what = f"{counted(len(images), 'image')} and {index.name}"
        is_new = any(result.changed[path] for path in paths)
        yield (
            f"Wrote {what} to {shown_path(folder)}" if is_new else f"Unchanged {shown_path(folder)} ({what})"
        )
    if result.removed:
        yield f"Removed {counted(len(result.removed), 'outdated file')} of an earlier export."
    for path in result.kept:
        yield f"Kept {shown_path(path)}: it is no longer part of the export, but it was edited."

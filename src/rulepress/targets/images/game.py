"""Exporting a game's decks, tokens and boards. One language is written whole or not at all."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulepress.model.box import Board, Tokens
from rulepress.model.deck import Deck
from rulepress.model.game import Game
from rulepress.model.options import Options
from rulepress.model.pieces import Pieces
from rulepress.model.problems import UsageError, has_errors, shown_path
from rulepress.model.report import Report, counted
from rulepress.pipeline.margins import credit_advice
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.targets.images.deck import ReadyDeck, typeset_deck
from rulepress.targets.images.folders import Outcome, replace_export
from rulepress.targets.images.request import ExportRequest
from rulepress.targets.images.shops import SHOPS
from rulepress.targets.images.singles import single_files, size_notes
from rulepress.targets.images.tts import first_sheet_id, tts_files
from rulepress.targets.images.tts_sheets import CARDS_A_SHEET
from rulepress.targets.images.tts_tiles import tile_files


def export_game(session: Session, name: str, request: ExportRequest, out: Path) -> Report:
    """Writes under `out/<game>/<target>`. Raises UsageError and SetupError."""
    options = Options(languages=request.languages, low_ink=request.low_ink, draft=request.draft)
    report = Report()
    sources = session.load([name], options, report.problems)
    for source in sources:
        usable = _usable(source.game, request.target)
        if not usable and not has_errors(source.problems):
            raise UsageError(
                f"{name} has no deck of cards to export. `rulepress build {name}` writes its PDFs."
            )
        for component in usable if request.target != "tts" else ():
            report.notes += size_notes(request, component)
        others = [it.name for it in _usable(source.game, "png") if it not in usable]
        if others:
            report.notes.append(
                f"Left out, since {SHOPS[request.target].name} takes cards: {', '.join(others)}."
            )
    # Photos are otherwise reduced to the game's resolution before they are drawn.
    sharp = [
        replace(source, game=replace(source.game, picture_dpi=max(source.game.picture_dpi, request.dpi or 0)))
        for source in sources
    ]
    session.run(sharp, options, partial(_write_images, request, out), report)
    return report


def _usable(game: Game, target: str) -> list[Deck | Board]:
    """What the target can use. None has a use for the box."""
    pieces = [it for it in game.documents.values() if isinstance(it, Deck | Board)]
    return [it for it in pieces if target not in SHOPS or not isinstance(it, Tokens | Board)]


def _write_images(request: ExportRequest, out: Path, producer: Producer, report: Report) -> None:
    game, language = producer.version.game, producer.version.language
    variant = request.variant(language)
    home = out / game.name / request.target
    # Sources that were read wrongly cannot be compared with a revision.
    is_readable = not has_errors(producer.version.source.problems)
    errata = producer.errata(request.since) if request.since and is_readable else None
    decks: dict[str, ReadyDeck] = {}
    for name in (component.name for component in _usable(game, request.target)):
        pieces = producer.lowered(name)
        assert isinstance(pieces, Pieces)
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
            elif isinstance(game.documents[name], Tokens | Board):
                named = tile_files(deck, folder, request.base_url, producer.writer)
            else:
                named = tts_files(deck, folder, request.base_url, producer.writer, sheet_id)
                sheet_id += -(-len(deck.cards) // CARDS_A_SHEET)
            yield from ((folder / file, data) for file, data in named)

    outcome = replace_export(files(), home / f".written-{variant}", out)
    report.notes += errata.summary if errata else ()
    report.notes += () if decks else (f"{game.name} [{language}]: no cards to export.",)
    report.notes += _summary(outcome)
    report.advice[:] = credit_advice(game) if decks else report.advice


def _summary(outcome: Outcome) -> Iterator[str]:
    for folder in dict.fromkeys(path.parent for path in outcome.changed):
        paths = [path for path in outcome.changed if path.parent == folder]
        *images, index = paths
        what = f"{counted(len(images), 'image')} and {index.name}"
        is_new = any(outcome.changed[path] for path in paths)
        yield (
            f"Wrote {what} to {shown_path(folder)}" if is_new else f"Unchanged {shown_path(folder)} ({what})"
        )
    if outcome.removed:
        yield f"Removed {counted(len(outcome.removed), 'outdated file')} of an earlier export."
    for path in outcome.kept:
        yield f"Kept {shown_path(path)}: it is no longer part of the export, but it was edited."

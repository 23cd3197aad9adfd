"""Exporting a game's decks. One language is written whole or not at all."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rulepress.model.options import Options
from rulepress.model.pieces import Pieces
from rulepress.model.problems import UsageError, has_errors, shown_path
from rulepress.model.report import Report, counted
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.session import Session
from rulepress.targets.images.deck import ReadyDeck, typeset_deck
from rulepress.targets.images.folders import Outcome, replace_export
from rulepress.targets.images.request import ExportRequest
from rulepress.targets.images.singles import check_size, single_files, size_notes
from rulepress.targets.images.tts import tts_files


def export_game(session: Session, name: str, request: ExportRequest, out: Path) -> Report:
    """Writes under `out/<game>/<target>`. Raises UsageError and SetupError."""
    options = Options(languages=request.languages, low_ink=request.low_ink, draft=request.draft)
    report = Report()
    sources = session.load([name], options, report.problems)
    for source in sources:
        if not source.game.decks and not has_errors(source.problems):
            raise UsageError(
                f"{name} has no deck of cards to export. `rulepress build {name}` writes its PDFs."
            )
        for deck in source.game.decks if request.target != "tts" else ():
            check_size(request, deck)
            report.notes += size_notes(request, deck)
    session.run(sources, options, partial(_write_images, request, out), report)
    return report


def _write_images(request: ExportRequest, out: Path, producer: Producer, report: Report) -> None:
    game, language = producer.version.game, producer.version.language
    variant = request.variant(language)
    home = out / game.name / request.target
    # Sources that were read wrongly cannot be compared with a revision.
    is_readable = not has_errors(producer.version.source.problems)
    errata = producer.errata(request.since) if request.since and is_readable else None
    decks: dict[Path, ReadyDeck] = {}
    for name in game.documents:
        if isinstance(pieces := producer.lowered(name), Pieces):
            counts = (
                errata.reprints.get(name, {}) if errata else {item.id: item.copies for item in pieces.items}
            )
            if ready := typeset_deck(producer, pieces, counts):
                decks[home / f"{game.name}-{name}-{variant}"] = ready
    if not producer.ok:
        return

    def files() -> Iterator[tuple[Path, bytes]]:
        for folder, deck in decks.items():
            named = (
                tts_files(deck, folder, request.base_url, producer.writer)
                if request.target == "tts"
                else single_files(deck, request, producer.writer)
            )
            yield from ((folder / name, data) for name, data in named)

    outcome = replace_export(files(), home / f".written-{variant}", out)
    report.notes += errata.summary if errata else ()
    report.notes += () if decks else (f"{game.name} [{language}]: no cards to export.",)
    report.notes += _summary(outcome)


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

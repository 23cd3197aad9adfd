"""Exporting a game's decks. One language is written whole or not at all."""

from collections.abc import Iterator
from pathlib import Path

from rulepress.export.deck import ReadyDeck, typeset_deck
from rulepress.export.folders import Outcome, replace_export
from rulepress.export.request import Request
from rulepress.export.singles import check_size, single_files, size_notes
from rulepress.export.tts import tts_files
from rulepress.model.problems import ProblemError, UsageError, has_errors, shown_path
from rulepress.model.report import Report, counted
from rulepress.pdf.writer import Writer
from rulepress.press.errata import find_errata
from rulepress.press.printing import Printing
from rulepress.press.shop import Shop
from rulepress.press.source import open_source
from rulepress.read.project import Project


def export_game(project: Project, game_name: str, request: Request, shop: Shop, out: Path) -> Report:
    """Writes under `out/<game>/<target>`. Raises UsageError and SetupError."""
    (name,) = project.game_names([game_name])
    try:
        source = open_source(project, name, draft=request.draft)
    except ProblemError as error:
        return Report(problems=list(error.problems))
    if not source.game.decks and not has_errors(source.problems):
        raise UsageError(f"{name} has no deck of cards to export. `rulepress build {name}` writes its PDFs.")
    report = Report(problems=list(source.problems))
    for deck in source.game.decks if request.target != "tts" else ():
        check_size(request, deck)
        report.notes += size_notes(request, deck)
    for language in source.chosen_languages(request.languages):
        shop.new_round()
        try:
            printing = Printing(source, language, shop)
        except ProblemError as error:
            report.extend(Report(problems=list(error.problems)))
            continue
        notes = _export_language(printing, request, out)
        report.extend(Report(problems=printing.problems, languages=printing.completeness, notes=notes))
    return report


def _export_language(printing: Printing, request: Request, out: Path) -> list[str]:
    """The notes for the user. Problems go to the printing."""
    game = printing.game
    variant = request.variant(printing.language)
    home = out / game.name / request.target
    counts, notes = _counts(printing, request.since)
    decks: dict[Path, ReadyDeck] = {}
    for deck in game.decks:
        if ready := typeset_deck(printing, deck, counts.get(deck.name, {}), low_ink=request.low_ink):
            decks[home / f"{game.name}-{deck.name}-{variant}"] = ready
    if not printing.ok:
        return []
    writer = Writer(printing.source.assets.fonts, printing.shop.subset)

    def files() -> Iterator[tuple[Path, bytes]]:
        for folder, deck in decks.items():
            named = (
                tts_files(deck, folder, request.base_url, writer)
                if request.target == "tts"
                else single_files(deck, request, writer)
            )
            yield from ((folder / name, data) for name, data in named)

    outcome = replace_export(files(), home / f".written-{variant}", out)
    if not decks:
        notes.append(f"{game.name} [{printing.language}]: no cards to export.")
    return [*notes, *_summary(outcome)]


def _counts(printing: Printing, since: str | None) -> tuple[dict[str, dict[str, int]], list[str]]:
    """The copies to export, by deck and card, and a summary of the errata."""
    # Sources that were read wrongly cannot be compared with a revision.
    if since is None or has_errors(printing.source.problems):
        return {deck.name: {card.id: card.copies for card in deck.cards} for deck in printing.game.decks}, []
    errata = find_errata(printing, since, reprint_templates=False)
    return errata.reprints, list(errata.summary)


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

"""Building and checking games. One game in one language is written whole or not at all."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.model.names import PSEUDO_LANGUAGE
from rulepress.model.options import Edition, Options, Printer
from rulepress.model.problems import ProblemError, UsageError, has_errors, shown_path, suggestion
from rulepress.model.report import Report, Written
from rulepress.press.decks import Pdf
from rulepress.press.plan import Item, plan
from rulepress.press.printing import Printing
from rulepress.press.render import Renderer
from rulepress.press.shop import Shop
from rulepress.press.source import Source, open_source
from rulepress.read.project import Project
from rulepress.runtime.files import write_files


def open_sources(project: Project, names: Sequence[str], options: Options, report: Report) -> list[Source]:
    """The games that can be read. Raises UsageError for languages or cards that none of them has."""
    sources = []
    for name in names:
        try:
            sources.append(open_source(project, name, draft=options.draft))
        except ProblemError as error:
            report.extend(Report(problems=list(error.problems)))
    if sources and len(sources) == len(names):
        for language in options.languages:
            if not any(language in source.languages for source in sources):
                sources[0].chosen_languages([language])
        if options.cards and not any(has_errors(source.problems) for source in sources):
            _require_cards(sources, options.cards)
    return sources


def _require_cards(sources: Sequence[Source], asked: Sequence[str]) -> None:
    cards = [(deck.name, card.id) for source in sources for deck in source.game.decks for card in deck.cards]
    known = {name for deck, card in cards for name in (card, f"{deck}/{card}")}
    for card in asked:
        if card not in known:
            raise UsageError(f"no card has the id “{card}”. {suggestion(card, (card for _, card in cards))}")


def build_game(source: Source, options: Options, printer: Printer, shop: Shop, out: Path | None) -> Report:
    """With no `out`, this checks: it also typesets what no edition prints, and writes nothing."""
    report = Report(problems=list(source.problems))
    for language in dict.fromkeys(options.languages or source.languages):
        shop.new_round()
        if language not in (*source.languages, PSEUDO_LANGUAGE):
            report.notes.append(f"{source.game.name} has no language “{language}”, and is left out.")
            continue
        try:
            printing = Printing(source, language, shop)
        except ProblemError as error:
            report.extend(Report(problems=list(error.problems)))
            continue
        renderer = Renderer(printing, options, printer)
        items = plan(source.game, language, options)
        pdfs = renderer.render(items)
        if out is None:
            _check_the_rest(printing, items, low_ink=options.low_ink)
        report.extend(Report(problems=printing.problems, languages=printing.completeness))
        if options.errata_since and printing.ok:
            report.notes += renderer.errata[options.errata_since].summary
        if out is not None and printing.ok:
            report.extend(_write(printing, items, pdfs, out))
    return report


def _check_the_rest(printing: Printing, items: Sequence[Item], *, low_ink: bool) -> None:
    """The documents and faces that `items` leave out, and the texts that only errata sheets need."""
    planned = {item.document for item in items}
    for document in printing.game.documents.values():
        if document.kind == "document" and document.name not in planned:
            printing.pages([(document, paper, low_ink) for paper in Edition().papers])
    for deck in printing.game.decks:
        printing.fronts(deck, deck.cards, low_ink=low_ink)
        printing.backs(deck, deck.cards, low_ink=low_ink)
    later = printing.localized.problems(draft=False, errata=True)
    printing.add_problems(replace(fault, warning=True) for fault in later if fault not in printing.problems)


def _write(printing: Printing, items: Sequence[Item], pdfs: dict[Item, Pdf], out: Path) -> Report:
    game, draft = printing.game.name, printing.source.draft
    paths = {item: out / game / item.file_name(game, printing.language, draft=draft) for item in items}
    changed = write_files(((paths[item], pdf.data) for item, pdf in pdfs.items()), out)
    files = [Written(paths[item], pdf.pages, changed[paths[item]]) for item, pdf in pdfs.items()]
    notes = [
        f"Do not print {shown_path(path)}: it is from an earlier run, and no longer applies."
        for item, path in paths.items()
        if item.since and not item.selection and item not in pdfs and path.exists()
    ]
    return Report(files, notes=notes)

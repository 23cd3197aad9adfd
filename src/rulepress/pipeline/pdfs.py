"""Make the PDFs that a plan names. All is typeset and checked first, and bytes are made only on demand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from rulepress.impose.booklet import half_of, spreads
from rulepress.localize.messages import for_errata_only
from rulepress.model.content import text_of
from rulepress.model.inline_parser import plain
from rulepress.model.options import Printer
from rulepress.model.pieces import Flow, Joined, Pieces, Printable, fills_a_grid
from rulepress.model.problems import Problem, UsageError, has_errors
from rulepress.model.report import counted
from rulepress.pdf.booklet import booklet, page_sizes
from rulepress.pdf.join import JoinedPart, join, two_sided_length
from rulepress.pipeline.cut_sheets import PiecesWanted, ReadyPdf, cut_sheets
from rulepress.pipeline.errata import Errata
from rulepress.pipeline.plan import PlannedFile, as_printed, plan, plan_updates
from rulepress.pipeline.producer import PagesWanted, Producer
from rulepress.typeset.jobs import Pages


def planned_files(producer: Producer) -> list[PlannedFile]:
    """List the files to write, including the two-sided reprints that changed backs call for."""

    def changed_backs(since: str) -> frozenset[str]:
        errata = _errata(producer, since)
        return errata.changed_backs if errata else frozenset()

    items = plan(
        producer.version.game.editions,
        producer.printables,
        producer.version.language,
        producer.options,
        changed_backs,
    )
    options = producer.options
    # A selection would give an update that lacks something.
    if options.errata_since and not (options.only or options.cards):
        errata = _errata(producer, options.errata_since) or Errata(None, {}, [])
        items += plan_updates(items, producer.printables, errata.to_print, errata.changed_backs)
    return items


def make_pdfs(
    producer: Producer, items: Sequence[PlannedFile], printer: Printer
) -> dict[PlannedFile, ReadyPdf]:
    """Typeset and check the planned files. Leave out those with a problem, or with nothing to print."""
    flows: dict[PlannedFile, Flow] = {}
    sheets: dict[PlannedFile, list[Pieces]] = {}
    bundles: dict[PlannedFile, list[PlannedFile]] = {}

    def bundle(item: PlannedFile, parts: list[PlannedFile]) -> None:
        bundles[item] = parts
        for part in parts:
            classify(part)

    def classify(item: PlannedFile) -> None:
        if item.is_update:
            bundle(item, _parts_of_update(producer, item))
            return
        if item.parts:
            sheets[item] = [it for name in item.parts if isinstance(it := producer.printables[name], Pieces)]
            return
        match printable := _printable(producer, item):
            case Flow():
                flows[item] = _for_booklet(printable, item) if item.booklet else printable
            case Pieces():
                sheets[item] = [printable]
            case Joined():
                bundle(item, _parts(producer, item, printable))
            case None:
                pass
            case _:
                assert_never(printable)

    for item in items:
        classify(item)
    _warn_of_lost_backs(producer, items)
    found = _documents(producer, flows)
    for item, components in sheets.items():
        wanted = [PiecesWanted(pieces, _copies(producer, pieces, item)) for pieces in components]
        found[item] = cut_sheets(producer, wanted, item, printer)
    made = {item: pdf for item, pdf in found.items() if pdf}
    for item, parts in bundles.items():
        if parts and all(part in made for part in parts):
            made[item] = _joined(producer, item, [(part, made[part]) for part in parts])
    for item in (item for item in items if item.parts and not item.is_update and item in made):
        _keep_if_shorter(producer, item, made)
    return {item: made[item] for item in items if item in made}


def _printable(producer: Producer, item: PlannedFile) -> Printable | None:
    if item.document:
        return producer.printables[item.document]
    errata = _errata(producer, item.since)
    if errata is None or errata.sheet is None:
        return None
    found = producer.version.localized.problems(draft=producer.options.draft, errata=True)
    producer.report(problem for problem in found if for_errata_only(problem.key))
    return errata.sheet


def _errata(producer: Producer, since: str) -> Errata | None:
    # Sources that were read wrongly cannot be compared with a revision.
    if has_errors(producer.version.source.problems):
        return None
    try:
        return producer.errata(since)
    except UsageError as error:
        if producer.options.errata_since:
            raise
        producer.report([Problem(producer.version.game.place, f"errata-since: {error}")])
        return None


def _copies(producer: Producer, pieces: Pieces, item: PlannedFile) -> dict[str, int]:
    """Count how many of each piece the file prints, by id."""
    counts = {piece.id: piece.copies for piece in pieces.items}
    if item.since:
        errata = _errata(producer, item.since)
        counts = errata.reprints.get(pieces.name, {}) if errata else {}
    if item.selection:
        asked = set(producer.options.cards)
        counts = {name: count for name, count in counts.items() if asked & {name, f"{pieces.name}/{name}"}}
    return counts


def _warn_of_lost_backs(producer: Producer, items: Sequence[PlannedFile]) -> None:
    """Warn where a fronts-only file leaves out backs that are needed.

    A bundle must be complete in itself. Any other file may leave its backs to another edition.
    """
    documents = producer.printables
    with_backs = {(item.document, item.since) for item in items if item.layout != "fronts"}
    for item in items:
        if item.layout != "fronts" or not item.document:
            continue
        if isinstance(printable := producer.printables[item.document], Joined):
            lost = [part for part in printable.parts if documents[part].has_second_faces]
        elif (item.document, item.since) in with_backs:
            continue
        else:
            errata = _errata(producer, item.since) if item.since else None
            is_needed = documents[item.document].has_second_faces and (
                not errata or bool(errata.reprints.get(item.document))
            )
            is_changed = errata is not None and item.document in errata.changed_backs
            lost = [item.document] if is_needed or is_changed else []
        for name in lost:
            message = f"only fronts are printed here, so the second faces of “{name}” are left out"
            hint = "Use the layout duplex or fold."
            place = documents[item.document].place
            producer.report(
                [Problem(place, message, hint, item.document, warning=True, code="one-sided")],
                in_every_language=True,
            )


def _for_booklet(flow: Flow, item: PlannedFile) -> Flow:
    """Resize a flow to half the paper, unless it fits already.

    Its page limit holds only if it was set for about this size, as A5 is for half of Letter.
    """
    half, own = half_of(item.paper), flow.size
    if own and own.width <= half.width and own.height <= half.height:
        return flow
    is_alike = own is not None and own.width * own.height <= 1.1 * half.width * half.height
    return replace(flow, size=half, pages=flow.pages if is_alike else 0)


def _documents(producer: Producer, flows: dict[PlannedFile, Flow]) -> dict[PlannedFile, ReadyPdf | None]:
    def typeset(items: list[PlannedFile], note: str = "") -> dict[PlannedFile, ReadyPdf | None]:
        made = producer.pages([PagesWanted(flows[item], item.paper, item.low_ink, note) for item in items])
        return {item: _document(producer, item, pages) for item, pages in zip(items, made, strict=True)}

    found = typeset([item for item in flows if not item.booklet])
    # The same text may well fit a full page, so its author must learn where it does not.
    note = "This is in the booklet, whose pages are half the paper."
    return found | typeset([item for item in flows if item.booklet], note)


def _document(producer: Producer, item: PlannedFile, pages: Pages | None) -> ReadyPdf | None:
    if pages is None or not item.booklet:
        return ReadyPdf(pages.pages, partial(bytes, pages.pdf)) if pages else None
    version, half = producer.version, half_of(item.paper)
    for size in page_sizes(pages.pdf):
        if min(size) > min(half) + 0.1 or max(size) > max(half) + 0.1:
            message = f"a page of {size} mm does not fit half of {item.paper.label} paper, which is {half} mm"
            hint = "Pages are never scaled. Remove the `size` from the template's @page rule."
            place = version.game.documents[item.document].place
            producer.report([Problem(place, message, hint, item.document)], in_every_language=True)
            return None
    write = partial(
        booklet, pages.pdf, half, item.flip, version.title(item.document), version.localized.locale
    )
    return ReadyPdf(len(spreads(pages.pages, item.flip)), write, "two-sided")


def _parts(producer: Producer, bundle: PlannedFile, joined: Joined) -> list[PlannedFile]:
    """Plan a file for each part of a bundle.

    Parts that share sheets are one file, in the place of the first.
    """
    files = [as_printed(producer.printables, replace(bundle, document=name)) for name in joined.parts]
    sharing = [
        item for item in files if joined.share_sheets and fills_a_grid(producer.printables[item.document])
    ]
    if len(sharing) < 2:
        return files
    shared = replace(sharing[0], document="", parts=tuple(item.document for item in sharing))
    files[files.index(sharing[0])] = shared
    return [item for item in files if item not in sharing]


def _parts_of_update(producer: Producer, update: PlannedFile) -> list[PlannedFile]:
    """Plan a file for each part of an update: the sheet, the documents, then all cards on shared sheets."""
    printables, plain_file = producer.printables, replace(update, parts=(), is_update=False)
    files = [PlannedFile("", update.paper, update.low_ink, since=update.since)]
    for name in (name for name in update.parts if not fills_a_grid(printables[name])):
        since = "" if isinstance(printables[name], Flow) else update.since
        files.append(as_printed(printables, replace(plain_file, document=name, since=since)))
    decks = tuple(name for name in update.parts if fills_a_grid(printables[name]))
    if decks:
        files.append(
            replace(plain_file, parts=decks) if decks[1:] else replace(plain_file, document=decks[0])
        )
    return files


def _joined(producer: Producer, item: PlannedFile, parts: Sequence[tuple[PlannedFile, ReadyPdf]]) -> ReadyPdf:
    version = producer.version
    flip = item.flip if item.is_two_sided else ""

    def title(part: PlannedFile) -> str:
        if not (names := part.parts or tuple(filter(None, [part.document]))):
            return plain(version.localized.word("errata/title").text)
        return ", ".join(plain(text_of(version.game.documents[n].fields, "title")) or n for n in names)

    def write() -> bytes:
        titled = [JoinedPart(title(part), pdf.write(), pdf.holds) for part, pdf in parts]
        whole = version.title(item.document) if item.document else version.update_title(item.since)
        return join(titled, whole, version.localized.locale, flip)

    pages = sum(two_sided_length(pdf.pages, pdf.holds) if flip else pdf.pages for _, pdf in parts)
    return ReadyPdf(pages, write, advice=tuple(line for _, pdf in parts for line in pdf.advice))


def _keep_if_shorter(producer: Producer, shared: PlannedFile, made: dict[PlannedFile, ReadyPdf]) -> None:
    """Drop a reprint of several components on shared sheets, unless it saves paper."""
    apart = [pdf for name in shared.parts if (pdf := made.get(replace(shared, document=name, parts=())))]
    pdf, pages = made.pop(shared), sum(part.pages for part in apart)
    if pdf.pages < pages:
        version = producer.version
        name = shared.file_name(version.game.name, version.language, draft=producer.options.draft)
        saving = f"{counted(pdf.pages, 'page')} instead of {pages}"
        line = f"{name} holds {len(apart)} reprints on {saving}. Print it in their place."
        made[shared] = pdf._replace(advice=(*pdf.advice, line))

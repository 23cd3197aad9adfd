"""List the files that a build writes, from a game's editions and the options."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from rulepress.model.options import DEFAULT_BLEEDS, Edition, Options
from rulepress.model.pieces import Joined, Pieces, Printables, fills_a_grid
from rulepress.model.sizes import Paper


@dataclass(frozen=True)
class PlannedFile:
    """One PDF. With `since` it is a reprint: of its `document`, or of several `parts` on shared sheets.

    With `since` and neither of those, it is the errata sheet. One that `is_update` joins that sheet and all
    the `parts` that an owner of that revision must print. One that `is_backs` has a deck's backs in
    place of its fronts, to go in sleeves.
    """

    document: str
    paper: Paper
    low_ink: bool = False
    layout: str = "fronts"
    flip: str = "long"
    bleed: float = 0
    since: str = ""
    selection: bool = False
    marks: str = ""
    booklet: bool = False
    parts: tuple[str, ...] = ()
    is_update: bool = False
    is_backs: bool = False

    @property
    def is_two_sided(self) -> bool:
        return self.layout == "duplex" or self.booklet

    def file_name(self, game: str, language: str, *, draft: bool) -> str:
        parts = [game, self.document]
        if self.since:
            what = "update" if self.is_update else "reprint" if self.document or self.parts else "errata"
            parts += [what, "since", self.since]
        parts += [language, self.paper.name, "" if self.layout == "fronts" else self.layout]
        for suffix, applies in (
            ("backs", self.is_backs),
            ("booklet", self.booklet),
            ("short", self.is_two_sided and self.flip == "short"),
            ("low-ink", self.low_ink),
            ("selection", self.selection),
            ("draft", draft),
        ):
            parts.append(suffix if applies else "")
        return "-".join(filter(None, parts)) + ".pdf"


def plan(
    editions: Sequence[Edition],
    printables: Printables,
    language: str,
    options: Options,
    changed_backs: Callable[[str], Collection[str]] = lambda since: (),
) -> list[PlannedFile]:
    """List the files to write in one language, from a game's editions and its lowered components.

    `changed_backs` names the components whose backs have changed since a revision.
    """
    editions = editions or [Edition()]
    asked = _with_options(editions, printables, options)
    own = [edition for edition in asked if _is_for(edition, language)]
    usual = [edition for edition in editions if _is_for(edition, language) and not edition.errata_since]
    items: list[PlannedFile] = []
    # A language that no edition lists is still printed when asked for by name.
    for edition in own or (asked if language in options.languages else []):
        if edition.errata_since:
            backs = changed_backs(edition.errata_since)
            items += _corrections(printables, usual, edition, backs, every_way=bool(options.errata_since))
        else:
            items += _files(printables, edition)
    if options.cards:
        items = [
            replace(item, selection=bool(item.document or item.parts))
            for item in items
            if not item.document or fills_a_grid(printables[item.document])
        ]
    by_name = {item.file_name("", "", draft=False): item for item in items}
    return list(by_name.values())


def recommended_files(
    editions: Sequence[Edition], printables: Printables, language: str, options: Options
) -> list[PlannedFile]:
    """List what a player should print: the first edition's files, without those that a bundle there holds."""
    if options.errata_since or options.cards:
        return []
    usual = [edition for edition in editions if _is_for(edition, language) and not edition.errata_since]
    # A bundle may be planned in two layouts, and the later one is the one that was asked for.
    items = {(item.document, item.paper): item for item in plan(usual[:1], printables, language, options)}
    # A layout that is asked for prints every component, and a player needs no more of them than before.
    if usual and usual[0].documents and not options.only:
        items = {key: item for key, item in items.items() if item.document in usual[0].documents}
    bundles = (printables[name] for name, _ in items)
    held = {part for bundle in bundles if isinstance(bundle, Joined) for part in bundle.parts}
    return [item for item in items.values() if item.document not in held]


def plan_updates(
    items: Sequence[PlannedFile],
    printables: Printables,
    to_print: Sequence[str],
    changed_backs: Collection[str],
) -> list[PlannedFile]:
    """Plan an update file beside each errata sheet in `items`, in each way that prints all of `to_print`."""
    updates = []
    decks = [name for name in to_print if fills_a_grid(printables[name])]
    needs_backs = any(name in changed_backs or printables[name].has_second_faces for name in decks)
    for sheet in (item for item in items if item.since and not (item.document or item.parts)):
        reprints = [item for item in items if item.document in decks and item.paper == sheet.paper]
        ways = {item.layout: item for item in reprints}
        if needs_backs and len(ways) > 1:
            ways.pop("fronts", None)
        # A print shop takes a file for each component.
        for way in (way for way in ways.values() or [sheet] if way.layout != "single"):
            updates.append(replace(way, document="", parts=tuple(to_print), is_update=True))
    return updates


def _is_for(edition: Edition, language: str) -> bool:
    return not edition.languages or language in edition.languages


def _with_options(editions: Sequence[Edition], printables: Printables, options: Options) -> list[Edition]:
    """Apply a call's options. A layout, a selection or errata replaces the editions; others adjust them."""
    papers = tuple(dict.fromkeys(paper for edition in editions for paper in edition.papers))
    layout = options.layout or ("duplex" if options.flip and not options.booklet else "")
    if layout or options.cards or options.errata_since:
        editions = [Edition(papers, layout, errata_since=options.errata_since)]
    if options.only:
        editions = _narrowed(editions, [name for name in printables if name in options.only], options, papers)
    return [
        replace(
            edition,
            papers=options.papers or edition.papers,
            flip=options.flip or edition.flip,
            bleed=edition.bleed if options.bleed is None else options.bleed,
            low_ink=edition.low_ink or options.low_ink,
            marks=options.marks or edition.marks,
            booklet=edition.booklet or options.booklet,
        )
        for edition in editions
    ]


def _narrowed(
    editions: Sequence[Edition], asked: list[str], options: Options, papers: tuple[Paper, ...]
) -> list[Edition]:
    """Keep only the components asked for in each edition. One that no edition has is printed all the same."""
    narrowed = [
        replace(edition, documents=tuple(name for name in edition.documents or asked if name in asked))
        for edition in editions
        if options.errata_since or not edition.errata_since
    ]
    left_out = tuple(name for name in asked if not any(name in edition.documents for edition in narrowed))
    return [edition for edition in (*narrowed, Edition(papers, documents=left_out)) if edition.documents]


def _files(printables: Printables, edition: Edition) -> Iterator[PlannedFile]:
    for paper in edition.papers:
        for name in printables:
            if not edition.documents or name in edition.documents:
                for layout in _layouts(printables, name, edition):
                    yield _file(printables, name, replace(edition, layout=layout), paper)


def _layouts(printables: Printables, name: str, edition: Edition) -> list[str]:
    """List the layouts in which an edition prints a component."""
    printable = printables[name]
    if not isinstance(printable, Joined):
        return [edition.layout or ("duplex" if printable.has_second_faces else "fronts")]
    parts = [printables[part] for part in printable.parts]
    usual = printable.layout or ("duplex" if any(part.has_second_faces for part in parts) else "fronts")
    if edition.layout and name in edition.documents:
        return [edition.layout]
    # A print shop takes a file for each component.
    if edition.layout == "single":
        return []
    if not edition.layout or not any(map(fills_a_grid, parts)):
        return [usual]
    # A bundle that is usually one-sided stays so under its usual name, beside the one that was asked for.
    return [usual, edition.layout] if usual == "fronts" else [edition.layout]


def _file(printables: Printables, name: str, edition: Edition, paper: Paper) -> PlannedFile:
    bleed = DEFAULT_BLEEDS.get(edition.layout, 0) if edition.bleed is None else edition.bleed
    asked = PlannedFile(name, paper, edition.low_ink, edition.layout, edition.flip, bleed)
    return as_printed(printables, replace(asked, marks=edition.marks, booklet=edition.booklet))


def as_printed(printables: Printables, item: PlannedFile) -> PlannedFile:
    """Drop the settings that do not apply to what the file holds, as a booklet does not to cards."""
    printable = printables[item.document]
    if fills_a_grid(printable):
        return replace(item, booklet=False)
    if isinstance(printable, Joined):
        are_cut = [isinstance(printables[part], Pieces) for part in printable.parts]
        # A booklet is two-sided, so one-sided sheets cannot follow it.
        can_fold = not all(are_cut) and (item.layout == "duplex" or not any(are_cut))
        return replace(item, booklet=item.booklet and can_fold)
    plain = PlannedFile(item.document, item.paper, item.low_ink, since=item.since)
    if isinstance(printable, Pieces):
        return replace(plain, layout="single", bleed=item.bleed) if item.layout == "single" else plain
    return replace(plain, booklet=True, flip=item.flip) if item.booklet else plain


def _corrections(
    printables: Printables,
    usual: Sequence[Edition],
    edition: Edition,
    changed_backs: Collection[str],
    *,
    every_way: bool,
) -> Iterator[PlannedFile]:
    """Yield the errata sheet, and reprints in the ways that the `usual` editions print each component.

    Without `every_way`, a component that is also printed as fronts is reprinted only so.
    """
    since = edition.errata_since
    for paper in edition.papers:
        yield PlannedFile("", paper, edition.low_ink, since=since)
        alike: dict[PlannedFile, dict[str, None]] = {}
        for name, printable in printables.items():
            if not isinstance(printable, Pieces) or (edition.documents and name not in edition.documents):
                continue
            ways = [edition] if edition.layout else _ways_printed(printables, usual, name, edition)
            if not every_way and any(way.layout == "fronts" for way in ways):
                ways = [replace(edition, layout="fronts")]
            if name in changed_backs and not edition.layout and all(way.layout == "fronts" for way in ways):
                ways += [replace(way, layout="duplex") for way in ways]
            for way in ways:
                yield (item := replace(_file(printables, name, way, paper), since=since))
                if fills_a_grid(printable) and item.layout != "single":
                    alike.setdefault(replace(item, document=""), {})[name] = None
        yield from (replace(item, parts=tuple(names)) for item, names in alike.items() if len(names) > 1)


def _ways_printed(
    printables: Printables, usual: Sequence[Edition], name: str, errata: Edition
) -> list[Edition]:
    """List how the `usual` editions print a component, alone or in a bundle. `errata`'s settings win."""
    ways = []
    for edition in usual:
        for holder in edition.documents or printables:
            printable = printables.get(holder)
            if holder == name or (isinstance(printable, Joined) and name in printable.parts):
                way = replace(
                    edition,
                    bleed=edition.bleed if errata.bleed is None else errata.bleed,
                    low_ink=edition.low_ink or errata.low_ink,
                    marks=errata.marks or edition.marks,
                )
                ways += [replace(way, layout=layout) for layout in _layouts(printables, holder, edition)]
    return ways or [replace(errata, layout=_layouts(printables, name, errata)[0])]

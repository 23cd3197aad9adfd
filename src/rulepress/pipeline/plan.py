"""From editions and options to the list of files that a build writes."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from rulepress.model.deck import Deck
from rulepress.model.game import Game
from rulepress.model.kinds import Bundle
from rulepress.model.options import DEFAULT_BLEEDS, Edition, Options
from rulepress.model.sizes import Paper


@dataclass(frozen=True)
class PlannedFile:
    """One PDF. With `since` it is a reprint: of its `document`, or of several `parts` on shared sheets.

    With `since` and neither of those, it is the errata sheet.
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

    @property
    def is_two_sided(self) -> bool:
        return self.layout == "duplex" or self.booklet

    def file_name(self, game: str, language: str, *, draft: bool) -> str:
        parts = [game, self.document]
        if self.since:
            parts += ["reprint" if self.document or self.parts else "errata", "since", self.since]
        parts += [language, self.paper.name, "" if self.layout == "fronts" else self.layout]
        for suffix, applies in (
            ("booklet", self.booklet),
            ("short", self.is_two_sided and self.flip == "short"),
            ("low-ink", self.low_ink),
            ("selection", self.selection),
            ("draft", draft),
        ):
            parts.append(suffix if applies else "")
        return "-".join(filter(None, parts)) + ".pdf"


def editions_for(game: Game, options: Options) -> list[Edition]:
    """A layout, a selection or errata replaces the game's editions. Other options adjust each of them."""
    editions = list(game.editions) or [Edition()]
    papers = tuple(dict.fromkeys(paper for edition in editions for paper in edition.papers))
    layout = options.layout or ("duplex" if options.flip and not options.booklet else "")
    if layout or options.cards or options.errata_since:
        editions = [Edition(papers, layout, errata_since=options.errata_since)]
    if options.only:
        editions = _narrowed(game, editions, options, papers)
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
    game: Game, editions: list[Edition], options: Options, papers: tuple[Paper, ...]
) -> list[Edition]:
    """The editions with only the documents asked for. One that no edition has is printed all the same."""
    asked = [name for name in game.documents if name in options.only]
    narrowed = [
        replace(edition, documents=tuple(name for name in edition.documents or asked if name in asked))
        for edition in editions
        if options.errata_since or not edition.errata_since
    ]
    left_out = tuple(name for name in asked if not any(name in edition.documents for edition in narrowed))
    return [edition for edition in (*narrowed, Edition(papers, documents=left_out)) if edition.documents]


def plan(
    game: Game,
    language: str,
    options: Options,
    changed_backs: Callable[[str], Collection[str]] = lambda since: (),
) -> list[PlannedFile]:
    """`changed_backs` names the components whose backs changed since a revision."""
    items: list[PlannedFile] = []
    editions = editions_for(game, options)
    own = [edition for edition in editions if not edition.languages or language in edition.languages]
    # A language that no edition lists is still printed when asked for by name.
    for edition in own or (editions if language in options.languages else []):
        if edition.errata_since:
            backs = changed_backs(edition.errata_since)
            items += _corrections(game, language, edition, backs, every_way=bool(options.errata_since))
        else:
            items += _files(game, edition)
    if options.cards:
        decks = {"", *(deck.name for deck in game.decks)}
        items = [
            replace(item, selection=bool(item.document or item.parts))
            for item in items
            if item.document in decks
        ]
    by_name = {item.file_name("", "", draft=False): item for item in items}
    return list(by_name.values())


def _files(game: Game, edition: Edition) -> Iterator[PlannedFile]:
    for paper in edition.papers:
        for name in game.documents:
            if not edition.documents or name in edition.documents:
                for layout in _layouts(game, name, edition):
                    yield _file(game, name, replace(edition, layout=layout), paper)


def _layouts(game: Game, name: str, edition: Edition) -> list[str]:
    document = game.documents[name]
    if not isinstance(document, Bundle):
        return [edition.layout or ("duplex" if document.has_second_faces else "fronts")]
    parts = [game.documents[part] for part in document.parts if part in game.documents]
    usual = document.layout or ("duplex" if any(part.has_second_faces for part in parts) else "fronts")
    if edition.layout and name in edition.documents:
        return [edition.layout]
    # A print shop takes a file for each component.
    if edition.layout == "single":
        return []
    if not edition.layout or not any(isinstance(part, Deck) for part in parts):
        return [usual]
    # A bundle that is usually one-sided stays so under its usual name, beside the one that was asked for.
    return [usual, edition.layout] if usual == "fronts" else [edition.layout]


def _file(game: Game, name: str, edition: Edition, paper: Paper) -> PlannedFile:
    bleed = DEFAULT_BLEEDS.get(edition.layout, 0) if edition.bleed is None else edition.bleed
    asked = PlannedFile(name, paper, edition.low_ink, edition.layout, edition.flip, bleed)
    return as_printed(game, replace(asked, marks=edition.marks, booklet=edition.booklet))


def as_printed(game: Game, item: PlannedFile) -> PlannedFile:
    """The file without the settings that do not apply to its kind of component."""
    document = game.documents[item.document]
    if isinstance(document, Deck):
        return replace(item, booklet=False)
    if isinstance(document, Bundle):
        are_cut = [game.documents[part].is_cut for part in document.parts if part in game.documents]
        # A booklet is two-sided, so one-sided sheets cannot follow it.
        can_fold = not all(are_cut) and (item.layout == "duplex" or not any(are_cut))
        return replace(item, booklet=item.booklet and can_fold)
    plain = PlannedFile(item.document, item.paper, item.low_ink, since=item.since)
    if document.is_cut:
        return replace(plain, layout="single", bleed=item.bleed) if item.layout == "single" else plain
    return replace(plain, booklet=True, flip=item.flip) if item.booklet else plain


def _corrections(
    game: Game, language: str, edition: Edition, changed_backs: Collection[str], *, every_way: bool
) -> Iterator[PlannedFile]:
    """The errata sheet and reprints. Without `every_way`, what is also printed as fronts gets only those."""
    since = edition.errata_since
    for paper in edition.papers:
        yield PlannedFile("", paper, edition.low_ink, since=since)
        alike: dict[PlannedFile, dict[str, None]] = {}
        for name, document in game.documents.items():
            if not document.is_cut or (edition.documents and name not in edition.documents):
                continue
            ways = [edition] if edition.layout else _ways_printed(game, language, name, edition)
            if not every_way and any(way.layout == "fronts" for way in ways):
                ways = [replace(edition, layout="fronts")]
            if name in changed_backs and not edition.layout and all(way.layout == "fronts" for way in ways):
                ways += [replace(way, layout="duplex") for way in ways]
            for way in ways:
                yield (item := replace(_file(game, name, way, paper), since=since))
                if isinstance(document, Deck) and item.layout != "single":
                    alike.setdefault(replace(item, document=""), {})[name] = None
        yield from (replace(item, parts=tuple(names)) for item, names in alike.items() if len(names) > 1)


def _ways_printed(game: Game, language: str, name: str, errata: Edition) -> list[Edition]:
    """How the game's own editions print a component, alone or in a bundle. What `errata` sets comes first."""
    ways = []
    for edition in game.editions or [Edition()]:
        if edition.errata_since or (edition.languages and language not in edition.languages):
            continue
        for holder in edition.documents or game.documents:
            document = game.documents.get(holder)
            if holder == name or (isinstance(document, Bundle) and name in document.parts):
                way = replace(
                    edition,
                    bleed=edition.bleed if errata.bleed is None else errata.bleed,
                    low_ink=edition.low_ink or errata.low_ink,
                    marks=errata.marks or edition.marks,
                )
                ways += [replace(way, layout=layout) for layout in _layouts(game, holder, edition)]
    return ways or [replace(errata, layout=_layouts(game, name, errata)[0])]

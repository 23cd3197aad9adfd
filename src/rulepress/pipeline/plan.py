"""From editions and options to the list of files that a build writes."""

from dataclasses import dataclass, replace

from rulepress.model.game import Game
from rulepress.model.options import DUPLEX_BLEED, Edition, Options
from rulepress.model.sizes import Paper


@dataclass(frozen=True)
class PlannedFile:
    """One PDF. With `since` it is the errata sheet (no `document`) or a deck's reprint."""

    document: str
    paper: Paper
    low_ink: bool = False
    layout: str = "fronts"
    flip: str = "long"
    bleed: float = 0
    since: str = ""
    selection: bool = False

    def file_name(self, game: str, language: str, *, draft: bool) -> str:
        parts = [game, self.document]
        if self.since:
            parts += ["reprint" if self.document else "errata", "since", self.since]
        parts += [language, self.paper.name, "" if self.layout == "fronts" else self.layout]
        for suffix, applies in (
            ("short", self.layout == "duplex" and self.flip == "short"),
            ("low-ink", self.low_ink),
            ("selection", self.selection),
            ("draft", draft),
        ):
            parts.append(suffix if applies else "")
        return "-".join(filter(None, parts)) + ".pdf"


def editions_for(game: Game, options: Options) -> list[Edition]:
    """A layout, a selection or errata replaces the game's editions. Other options adjust each of them."""
    editions = list(game.editions) or [Edition()]
    if options.layout or options.flip or options.cards or options.errata_since:
        papers = tuple(dict.fromkeys(paper for edition in editions for paper in edition.papers))
        layout = options.layout or ("duplex" if options.flip else "fronts")
        editions = [Edition(papers, layout, options.flip or "long", errata_since=options.errata_since)]
    return [
        replace(
            edition,
            papers=options.papers or edition.papers,
            bleed=edition.bleed if options.bleed is None else options.bleed,
            low_ink=edition.low_ink or options.low_ink,
        )
        for edition in editions
    ]


def plan(game: Game, language: str, options: Options) -> list[PlannedFile]:
    items = []
    editions = editions_for(game, options)
    own = [edition for edition in editions if not edition.languages or language in edition.languages]
    # A language that no edition lists is still printed when asked for by name.
    for edition in own or (editions if language in options.languages else []):
        since = edition.errata_since
        bleed = (
            (DUPLEX_BLEED if edition.layout == "duplex" else 0) if edition.bleed is None else edition.bleed
        )
        for paper in edition.papers:
            plain = PlannedFile("", paper, edition.low_ink, since=since)
            items += [plain] if since else []
            for name, document in game.documents.items():
                if edition.documents and name not in edition.documents:
                    continue
                if document.is_cut:
                    how = replace(plain, layout=edition.layout, flip=edition.flip, bleed=bleed)
                    items.append(replace(how, document=name, selection=bool(options.cards)))
                elif not since and not options.cards:
                    items.append(replace(plain, document=name))
    by_name = {item.file_name("", "", draft=False): item for item in items}
    return list(by_name.values())

"""List the PDFs for a game's page, with the chooser's questions that tell them apart."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rulepress.localize.language import listed
from rulepress.localize.localized import LocalizedGame
from rulepress.model.inline_parser import plain
from rulepress.model.options import LAYOUTS
from rulepress.model.pieces import Flow, Joined, Pieces, Printable, Printables, fills_a_grid
from rulepress.model.sizes import PAPERS, Paper
from rulepress.pipeline.plan import PlannedFile
from rulepress.targets.site.steps import steps_of
from rulepress.targets.site.words import SiteWords
from rulepress.web.names import component_title, file_title

# The questions after the paper, with their answers. All are words of locale/site.yaml.
_QUESTIONS = {
    "sides": LAYOUTS,
    "binding": ("loose", "booklet"),
    "ink": ("full", "low"),
    "flip": ("long", "short"),
}


class StagedPdf(NamedTuple):
    """A PDF that is in the site."""

    name: str
    pages: int
    size: int


class FileLink(NamedTuple):
    """One PDF on a page. `answers` are to the questions that apply to it, and `steps` say how it is made."""

    name: str
    details: str
    size: str
    answers: dict[str, str]
    steps: list[str]


class FileGroup(NamedTuple):
    """One thing to print, in all its variants. An `is_shortcut` holds only what other groups have too.

    `parts` are the components in it. One that `is_backs` has only a deck's backs, for sleeves.
    """

    parts: tuple[str, ...]
    title: str
    note: str
    is_shortcut: bool
    is_backs: bool
    files: list[FileLink]

    @property
    def component(self) -> str:
        """The component whose picture stands for it."""
        return self.parts[0] if self.parts else ""


class Question(NamedTuple):
    """One question of the chooser. Each answer has its name, its label and a hint. It opens on `start`."""

    name: str
    label: str
    answers: list[tuple[str, str, str]]
    start: str


def components_of(printables: Printables, item: PlannedFile) -> list[Printable]:
    """List the components in a file. An errata sheet has none."""
    holder = printables.get(item.document)
    names = holder.parts if isinstance(holder, Joined) else item.parts or (item.document,)
    return [printables[name] for name in names if name]


def file_groups(
    localized: LocalizedGame, printables: Printables, pdfs: Mapping[PlannedFile, StagedPdf], say: SiteWords
) -> list[FileGroup]:
    """Group the PDFs by what they print: updates, errata and bundles first, the rest in the game's order."""
    alone = {item.document for item in pdfs if not item.is_backs}
    order = ["", *sorted(printables, key=lambda name: not isinstance(printables[name], Joined))]
    groups: dict[object, FileGroup] = {}
    for item in sorted(
        pdfs, key=lambda it: (not it.is_update, order.index(it.document), it.parts, it.is_backs)
    ):
        held = components_of(printables, item)
        is_joined = bool(item.parts) or isinstance(printables.get(item.document), Joined)
        is_shortcut = is_joined and all(part.name in alone for part in held)
        title, note = file_title(localized, item), ""
        if item.is_backs:
            title, note = f"{title}: {say('sheet/backs')}", say("backs-hint")
        elif item.is_update:
            titles = [
                plain(localized.word("errata/title").text),
                *(component_title(localized, it.name) for it in held),
            ]
            note, is_shortcut = say("update", parts=listed(titles, localized.locale)), True
        elif is_joined:
            titles = [component_title(localized, part.name) for part in held]
            note = say("bundle" if is_shortcut else "holds", parts=listed(titles, localized.locale))
        elif held and isinstance(deck := held[0], Pieces) and fills_a_grid(deck) and not item.since:
            note = say(
                "cards" if deck.are_cards else "tokens", count=sum(piece.copies for piece in deck.items)
            )
        group = FileGroup(tuple(part.name for part in held), title, note, is_shortcut, item.is_backs, [])
        groups.setdefault((item.document, item.parts, item.is_update, item.is_backs), group).files.append(
            _link(item, pdfs[item], held, say)
        )
    return list(groups.values())


def _link(item: PlannedFile, pdf: StagedPdf, held: Sequence[Printable], say: SiteWords) -> FileLink:
    cut = [part for part in held if isinstance(part, Pieces)]
    answers = {"paper": item.paper.name, "ink": "low" if item.low_ink else "full"}
    if any(map(fills_a_grid, cut)) or item.layout == "single":
        answers["sides"] = item.layout
    if len(cut) < len(held):
        answers["binding"] = "booklet" if item.booklet else "loose"
    if item.is_two_sided:
        answers["flip"] = item.flip
    is_cut_at_home = item.layout != "single" and bool(cut)
    details = " · ".join((*_how(item, held, say, is_cut_out=is_cut_at_home), say("pages", count=pdf.pages)))
    return FileLink(pdf.name, details, say.size(pdf.size), answers, steps_of(item, held))


def _how(item: PlannedFile, held: Sequence[Printable], say: SiteWords, *, is_cut_out: bool) -> Iterator[str]:
    paper = item.paper
    if len(held) == 1 and isinstance(held[0], Flow) and (size := held[0].size) and not item.booklet:
        # Such a document has the same pages for every paper.
        paper = Paper(next((name for name, known in PAPERS.items() if known == size), str(size)), size)
    yield say("single") if item.layout == "single" else paper.label
    if item.booklet:
        yield say("booklet")
    if item.is_two_sided:
        yield say(f"sheet/flip-{item.flip}")
    elif is_cut_out:
        yield say("sheet/fold" if item.layout == "fold" else "sheet/one-sided")
    if item.low_ink:
        yield say("sheet/low-ink")


def questions(
    groups: Sequence[FileGroup], pdfs: Mapping[PlannedFile, StagedPdf], say: SiteWords
) -> list[Question]:
    """List the questions whose answer changes some group's file.

    `pdfs` are in the order of the editions, and each question starts on the first file that answers it.
    """
    papers = {item.paper.name: item.paper.label for item in pdfs}
    links = {file.name: file for group in groups for file in group.files}
    in_order = [links[pdf.name].answers for pdf in pdfs.values()]
    has_cards = any("sleeves" in file.steps for group in groups for file in group.files)
    labels = {**papers} if has_cards else {**papers, "fronts": say("sheet/one-sided").capitalize()}
    found = []
    for name, answers in {"paper": tuple(papers), **_QUESTIONS}.items():
        given = [{file.answers[name] for file in group.files if name in file.answers} for group in groups]
        offered = set().union(*(own for own in given if len(own) > 1))
        labeled = [
            (answer, labels.get(answer) or say(answer), say(f"{answer}-hint") if name == "sides" else "")
            for answer in answers
            if answer in offered
        ]
        if labeled:
            start = next(own[name] for own in in_order if own.get(name) in offered)
            found.append(Question(name, say(name), labeled, start))
    return found

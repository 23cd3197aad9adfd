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
from rulepress.targets.site.words import SiteWords
from rulepress.web.names import component_title, file_title

# Each is a word of locale/site.yaml, after “step-”.
STEPS = ("scale", "duplex", "fold", "cut", "sleeves", "board", "box", "booklet")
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

    `component` is the one whose picture stands for it.
    """

    component: str
    title: str
    note: str
    is_shortcut: bool
    files: list[FileLink]


class Question(NamedTuple):
    """One question of the chooser. Each answer has its name, its label and a hint."""

    name: str
    label: str
    answers: list[tuple[str, str, str]]


def components_of(printables: Printables, item: PlannedFile) -> list[Printable]:
    """List the components in a file. An errata sheet has none."""
    holder = printables.get(item.document)
    names = holder.parts if isinstance(holder, Joined) else item.parts or (item.document,)
    return [printables[name] for name in names if name]


def file_groups(
    localized: LocalizedGame, printables: Printables, pdfs: Mapping[PlannedFile, StagedPdf], say: SiteWords
) -> list[FileGroup]:
    """Group the PDFs by what they print: updates, errata and bundles first, the rest in the game's order."""
    alone = {item.document for item in pdfs}
    order = ["", *sorted(printables, key=lambda name: not isinstance(printables[name], Joined))]
    groups: dict[object, FileGroup] = {}
    for item in sorted(pdfs, key=lambda item: (not item.is_update, order.index(item.document), item.parts)):
        held = components_of(printables, item)
        is_joined = bool(item.parts) or isinstance(printables.get(item.document), Joined)
        is_shortcut = is_joined and all(part.name in alone for part in held)
        note = ""
        if item.is_update:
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
        group = FileGroup(held[0].name if held else "", file_title(localized, item), note, is_shortcut, [])
        groups.setdefault((item.document, item.parts, item.is_update), group).files.append(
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
    needed = {
        "scale": True,
        "cut": is_cut_at_home,
        "sleeves": item.layout == "fronts" and any(part.are_cards for part in cut),
        "booklet": item.booklet,
        item.layout: True,
        "board": is_cut_at_home and any(part.imposition == "tiled" for part in cut),
        "box": is_cut_at_home and any(part.imposition == "net" for part in cut),
    }
    details = " · ".join((*_how(item, held, say, is_cut_out=is_cut_at_home), say("pages", count=pdf.pages)))
    return FileLink(
        pdf.name, details, say.size(pdf.size), answers, [step for step in STEPS if needed.get(step)]
    )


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


def questions(groups: Sequence[FileGroup], papers: Mapping[str, str], say: SiteWords) -> list[Question]:
    """List the questions whose answer changes some group's file. `papers` has the papers' labels by name."""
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
        found += [Question(name, say(name), labeled)] if labeled else []
    return found

"""Work out the steps from a PDF to the finished thing, and word them."""

from collections.abc import Iterable, Iterator, Sequence

from rulepress.model.net import Net, inner_depth
from rulepress.model.pieces import Pieces, Printable, Printables, fills_a_grid
from rulepress.pipeline.plan import PlannedFile
from rulepress.targets.site.words import SiteWords

# In the order in which they are done. Each is a word of locale/site.yaml, after “step-”.
_ORDER = (
    *("scale", "pages", "plain", "box-stock", "one-sided", "flip-long", "flip-short", "duplex"),
    *("fold", "cut", "trim", "sleeves", "backs", "board", "booklet", "box"),
)
_SECOND_SENTENCES = {"cut": "step-weight", "sleeves": "step-way-up"}


def steps_of(item: PlannedFile, held: Sequence[Printable]) -> list[str]:
    """Name the steps for a file that holds these components. What a box is for is a step of its own."""
    cut = [part for part in held if isinstance(part, Pieces)]
    has_pages = len(cut) < len(held)
    if item.layout == "single":
        return ["scale"]
    sleeved = [part for part in cut if part.are_cards and item.layout == "fronts"]
    # A spare card stiffens a sleeved one, and a folded sheet is two layers already.
    stiff = [
        part for part in cut if part not in sleeved and not (item.layout == "fold" and fills_a_grid(part))
    ]
    boxes = [part for part in cut if part.imposition == "net"]
    needed = {
        "scale": True,
        "pages": has_pages and not cut and not item.is_two_sided,
        "cut": len(stiff) > len(boxes),
        "box-stock": bool(boxes),
        "plain": bool(sleeved),
        "one-sided": bool(cut) and not item.is_two_sided,
        f"flip-{item.flip}": item.is_two_sided,
        item.layout: any(map(fills_a_grid, cut)),
        "trim": len(stiff) < len(cut),
        "sleeves": bool(sleeved),
        "backs": item.is_backs,
        "board": any(part.imposition == "tiled" for part in cut),
        "booklet": item.booklet,
        "box": bool(boxes),
    }
    return [step for step in _ORDER if needed.get(step)] + [_what_it_holds(box) for box in boxes]


def worded_steps(names: Iterable[str], printables: Printables, say: SiteWords) -> dict[str, str]:
    """Word the named steps, in their order."""
    wanted = set(names)
    texts = {step: say(f"step-{step}") for step in _ORDER if step in wanted}
    for step in texts.keys() & _SECOND_SENTENCES:
        texts[step] += f" {say(_SECOND_SENTENCES[step])}"
    return texts | {step: text for step, text in _box_steps(printables, say) if step in wanted}


def _what_it_holds(box: Pieces) -> str:
    return f"holds-{box.name}"


def _box_steps(printables: Printables, say: SiteWords) -> Iterator[tuple[str, str]]:
    for box in printables.values():
        if isinstance(box, Pieces) and box.pile and isinstance(box.outline, Net):
            depth = say("box-depth", depth=int(inner_depth(box.outline)))
            yield _what_it_holds(box), f"{say(f'box-{box.pile.sleeves}')} {depth}"

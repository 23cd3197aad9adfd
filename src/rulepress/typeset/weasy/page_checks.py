"""Check what only a document has: its length, paper, styles and pictures' widths."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.replaced import replacedbox_layout

from rulepress.model.content import MARKUP_KINDS
from rulepress.model.findings import Finding
from rulepress.model.inline_parser import plain
from rulepress.model.problems import suggestion
from rulepress.read.assets import Assets, read_asset
from rulepress.typeset.jobs import PageJob
from rulepress.typeset.weasy import box_tree
from rulepress.typeset.weasy.fitting import Fitted
from rulepress.typeset.weasy.inspection import Inspector
from rulepress.typeset.weasy.layout import Layout

_MM_TOLERANCE = 0.5
_CLASS_SELECTOR = re.compile(r"\.([^\W\d][\w-]*)|class[~*^$|]?=['\"]?([\w-]+)")
_QUOTED_WORD = re.compile(r"""['"]([\w-]+)['"]""")
_STATED_WIDTH = re.compile(r"(?<![\w-])width: *([0-9.]+)mm")


def spilled_pages(layout: Layout, most: int) -> list[int]:
    """Return the indexes of the pages that are too many.

    Forced breaks divide a document into parts. The part with the emptiest last page is to blame.
    """
    kept = list(range(len(layout.pages)))
    while most and len(kept) > most:
        last_of_parts = [
            index
            for index, following in zip(kept, [*kept[1:], None], strict=True)
            if not layout.starts_part[index] and (following is None or layout.starts_part[following])
        ]
        kept.remove(
            min(
                last_of_parts, key=lambda index: box_tree.filled_height(layout.pages[index]), default=kept[-1]
            )
        )
    return [index for index in range(len(layout.pages)) if index not in kept]


def spills(job: PageJob, fitted: Fitted, inspector: Inspector) -> Iterator[Finding]:
    """Report each run of pages beyond the document's limit, with a hint of what to shorten."""
    layout, pages = fitted.layout, fitted.layout.pages
    spilled = spilled_pages(layout, job.pages)
    smallest = f", even with its text at {job.min_text_size:g} pt" if fitted.is_at_floor else ""
    taken = f"the document takes {len(pages)} pages on {job.size} mm paper"
    taken += f", and `pages` allows {job.pages}"
    for first in (index for index in spilled if index - 1 not in spilled):
        end = next(index for index in range(first, len(pages) + 1) if index not in spilled)
        side = first - sum(index < first for index in spilled)
        flow = box_tree.children(pages[first])[0]
        start = " ".join(" ".join(box.text for box in box_tree.text_boxes(flow)).split()[:8])
        path = next((path for path in inspector.origins.fields_in(flow) if path in inspector.values), ())
        if layout.starts_part[first]:
            yield Finding("", f"{taken}: a page break comes before “{start}”", "", path, is_error=True)
            continue
        height = max(1, round(sum(map(box_tree.filled_height, pages[first:end])) / box_tree.PIXELS_PER_MM))
        part = max(index for index in range(first) if layout.starts_part[index])
        hint = f"There is no room from “{start}” on. {_what_to_shorten(pages[part:end], inspector)}"
        # The text that happens to stand last is not what made the side too full.
        shares = inspector.origins.shares_in(*(box_tree.children(page)[0] for page in pages[part:end]))
        longest = tuple(share.origin for share in shares if share.origin.field in inspector.values)[:3]
        message = f"side {side} spills over by {height} mm{smallest}: {taken}"
        yield Finding("", message, hint, path, is_error=True, causes=longest)


def _what_to_shorten(pages: list[Any], inspector: Inspector) -> str:
    """Name the entries on these pages that grew most in translation, or else the longest."""
    flows = (box_tree.children(page)[0] for page in pages)
    printed = inspector.origins.fields_in(*flows)
    values = [
        value for path, value in inspector.values.items() if path in printed and value.kind in MARKUP_KINDS
    ]
    growth = {value.key: _length(value.text) - _length(value.source) for value in values if value.source}
    if grown := sorted((key for key in growth if growth[key] > 0), key=lambda key: -growth[key])[:5]:
        return "Shorten the entries that grew most:" + "".join(
            f"\n  {key}: {growth[key]} more characters" for key in grown
        )
    longest = sorted(values, key=lambda value: -_length(value.text))[:3]
    return "Shorten the longest entries:" + "".join(
        f"\n  {value.key}: {_length(value.text)} characters" for value in longest
    )


def _length(text: str) -> int:
    return len(plain(text))


def page_size(job: PageJob, layout: Layout) -> Iterator[Finding]:
    """Report a stylesheet that changes the paper size. A page that is turned sideways still fits."""
    for page in layout.pages:
        width, height = (
            side / box_tree.PIXELS_PER_MM for side in (page.margin_width(), page.margin_height())
        )
        pairs = zip(sorted((width, height)), sorted(job.size), strict=True)
        if any(abs(got - wanted) > _MM_TOLERANCE for got, wanted in pairs):
            message = (
                f"a stylesheet makes the pages {width:.0f}x{height:.0f} mm, but the file is for {job.size} mm"
            )
            yield Finding(
                "page-size", message, "Take `size` out of its @page rule, and choose the paper with --paper."
            )
            return


def unknown_styles(job: PageJob, inspector: Inspector) -> Iterator[Finding]:
    """Report each `style` that no stylesheet has as a class, and no template has in quotes."""
    styles = {path: value for path, value in inspector.values.items() if path[-1] == "style"}
    known = _known_styles(job.setup.assets) if styles else frozenset()
    for path, value in styles.items():
        for word in value.text.split() if value.kind == "plain" else ():
            if word not in known:
                hint = suggestion(word, sorted(known)) or f"Give .{word} a rule in templates/document.css."
                yield Finding("unknown-style", f"no stylesheet has the style “{word}”", hint, path)


@lru_cache(maxsize=8)
def _known_styles(assets: Assets) -> frozenset[str]:
    known: set[str] = set()
    for name, layers in assets.templates.items():
        if name.endswith((".css", ".j2")):
            text = "\n".join(read_asset(asset).decode(errors="replace") for asset in layers)
            if name.endswith(".css") or "<style" in text:
                known.update(first or second for first, second in _CLASS_SELECTOR.findall(text))
            known.update(_QUOTED_WORD.findall(text) if name.endswith(".j2") else ())
    return frozenset(known)


def picture_widths(layout: Layout, inspector: Inspector) -> Iterator[Finding]:
    """Report each picture that prints narrower than the `width` beside it in the sources."""
    widths = {
        path[:-1]: float(value.text)
        for path, value in inspector.values.items()
        if path[-1] == "width" and value.kind == "number"
    }
    for page in layout.pages if widths else ():
        area = box_tree.content_area(page)
        for box in box_tree.descendants(page):
            # A template may use the figure in another way than as the picture's width.
            stated = isinstance(box, boxes.ReplacedBox) and _STATED_WIDTH.search(box.element.get("style", ""))
            item = inspector.field_in(box)[:-1] if stated else ()
            if not stated or widths.get(item) != float(stated[1]):
                continue
            width, height, left, top = replacedbox_layout(box)
            room = min(1, (area.x1 - max(left, area.x0)) / width, (area.y1 - top) / height)
            printed, asked = min(width * room, box.width) / box_tree.PIXELS_PER_MM, widths[item]
            if printed < asked - _MM_TOLERANCE:
                message = (
                    f"this picture cannot be {asked:g} mm wide: there is room for {int(printed + 0.01)} mm"
                )
                hint = "Make `width` smaller, or leave it out."
                yield Finding("", message, hint, (*item, "width"), is_error=True)

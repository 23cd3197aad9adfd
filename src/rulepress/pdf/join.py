"""Joining finished PDFs into one."""

import io
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any


def join(parts: Sequence[tuple[str, bytes]], title: str, language: str) -> bytes:
    """`parts` are titles and PDFs. The result keeps their links and bookmarks, and has no tags."""
    import pikepdf

    with ExitStack() as opened:
        pdf = opened.enter_context(pikepdf.new())
        starts = []
        for name, data in parts:
            part = opened.enter_context(pikepdf.open(io.BytesIO(data)))
            start = pikepdf.OutlineItem(name, len(pdf.pages))
            start.children = _append(pdf, part)
            starts.append(start)
        for page in pdf.pages:
            if "/StructParents" in page.obj:
                del page.obj["/StructParents"]
        with pdf.open_outline() as outline:
            outline.root.extend(starts)
        pdf.docinfo["/Title"] = title
        pdf.Root.Lang = pikepdf.String(language.replace("_", "-"))
        pdf.Root.ViewerPreferences = pikepdf.Dictionary(
            DisplayDocTitle=True, PrintScaling=pikepdf.Name("/None")
        )
        output = io.BytesIO()
        pdf.save(
            output,
            deterministic_id=True,
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
            min_version="1.7",
        )
        return output.getvalue()


def _append(pdf: Any, part: Any) -> list[Any]:
    """Copies the pages of `part`, and gives its bookmarks.

    Its destinations are written out in full, since two parts may use one name. pikepdf's `add_pages_from`
    is only in versions that have no wheel for older Macs.
    """
    import pikepdf

    first = len(pdf.pages)
    for page in part.pages:
        pdf.pages.append(page)
    copies = {page.obj.objgen: pdf.pages[first + index].obj for index, page in enumerate(part.pages)}
    names = pikepdf.NameTree(part.Root.Names.Dests) if "/Dests" in part.Root.get("/Names", ()) else {}

    def in_copy(destination: Any) -> Any:
        page, *view = names[str(destination)] if isinstance(destination, pikepdf.String) else destination
        return pikepdf.Array([copies[page.objgen], *view])

    def bookmark(item: Any) -> Any:
        copy = pikepdf.OutlineItem(item.title, in_copy(item.destination))
        copy.children = [bookmark(child) for child in item.children]
        return copy

    for page in pdf.pages[first:]:
        for link in page.obj.get("/Annots", ()):
            if "/StructParent" in link:
                del link["/StructParent"]
            if "/Dest" in link:
                link.Dest = in_copy(link.Dest)
    return [bookmark(item) for item in part.open_outline().root]

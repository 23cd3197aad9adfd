"""Joining finished PDFs into one."""

import io
from collections.abc import Sequence
from contextlib import ExitStack


def join(parts: Sequence[tuple[str, bytes]], title: str, language: str) -> bytes:
    """`parts` are titles and PDFs. The result has a bookmark for each part, and no tags."""
    import pikepdf

    with ExitStack() as opened:
        pdf = opened.enter_context(pikepdf.new())
        starts = []
        for name, data in parts:
            part = opened.enter_context(pikepdf.open(io.BytesIO(data)))
            starts.append(pikepdf.OutlineItem(name, len(pdf.pages)))
            pdf.pages.extend(part.pages)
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

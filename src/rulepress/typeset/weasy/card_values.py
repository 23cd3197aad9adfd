"""Which of a card's values its face shows."""

import re
from typing import Any

from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS, Tree, values_in
from rulepress.model.deck import BACK_FIELDS
from rulepress.model.findings import Finding
from rulepress.model.pieces import Subject
from rulepress.typeset.findings import card_fields
from rulepress.typeset.paint.marks import Painting
from rulepress.typeset.weasy import checks
from rulepress.typeset.weasy.inspection import Inspector

_NO_LETTER = re.compile(r"[\W_]+")


def used_fields(subject: Subject, asked: frozenset[str], face: Any, painting: Painting) -> frozenset[str]:
    """Of the fields that the template asked for, those that no style hid. `face` is the face's box."""
    painted_boxes = {run.owner for run in painting.runs}
    painted = _letters("".join(box.text for box in checks.text_boxes(face) if box in painted_boxes))
    written = _letters("".join(face.element.itertext()))
    if painted == written:
        return asked

    def is_hidden(tree: Tree) -> bool:
        texts = (
            markup.plain(value.text) if value.kind in MARKUP_KINDS else value.text
            for value in values_in(tree)
        )
        in_html = [letters for letters in map(_letters, texts) if letters and letters in written]
        return bool(in_html) and not any(letters in painted for letters in in_html)

    return asked - {name.replace("-", "_") for name, tree in card_fields(subject).items() if is_hidden(tree)}


def blank_card(
    subject: Subject, used: frozenset[str], painting: Painting, inspector: Inspector
) -> list[Finding]:
    """A card with nothing but a color may be meant that way."""
    fields = {name.replace("-", "_") for name in card_fields(subject) if name not in BACK_FIELDS}
    if "card" not in subject.fields or fields == {"color"}:
        return []
    has_picture = any(value.kind == "image" for value in values_in(card_fields(subject)))
    has_picture |= any(mark.operators[-1].endswith(b"Do") for mark in painting.marks)
    if (fields & used) - {"color"} and has_picture:
        return []
    if any(not inspector.is_stamp(run.owner) for run in painting.runs):
        return []
    message = "this card would be blank: " + (
        "its face shows none of its values" if fields else "it has no values"
    )
    return [Finding("blank", message)]


def _letters(text: str) -> str:
    return _NO_LETTER.sub("", text.upper())

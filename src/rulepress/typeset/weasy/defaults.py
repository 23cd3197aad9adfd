"""Give WeasyPrint only those of its default rules that a document needs.

Its defaults style a list marker and five kinds of note on every element, which makes seven styles in the
place of one. Hardly any document has a note, or a marker outside an <li>.
"""

import copy
from functools import cache
from typing import Any

from weasyprint import HTML


class PlainHtml(HTML):  # type: ignore[misc]
    """HTML that gets no default style for notes or stray markers, until `has_rare_parts` is set."""

    has_rare_parts = False

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        sheets: list[Any] = super()._ua_stylesheets(forms)
        return sheets if self.has_rare_parts else list(map(_without_rare_parts, sheets))


def has_rare_parts(style_for: Any) -> bool:
    """Tell whether these computed styles make a note of anything, or a list item of what is no <li>."""
    return any(
        style["float"] == "footnote"
        or style["position"][0] == "note()"
        or ("list-item" in style["display"] and element.tag != "li")
        for (element, _), style in style_for.get_computed_styles().items()
    )


@cache
def _without_rare_parts(sheet: Any) -> Any:
    """Copy a stylesheet without the pseudo-elements that it gives every element. An <li> keeps them."""
    plain = copy.copy(sheet)
    matcher = plain.matcher = copy.copy(sheet.matcher)
    # Each entry has a selector's test, specificity, order, pseudo-element and declarations.
    rare = [entry for entry in matcher.other_selectors if entry[3]]
    matcher.other_selectors = [entry for entry in matcher.other_selectors if not entry[3]]
    by_tag = matcher.lower_local_name_selectors
    matcher.lower_local_name_selectors = by_tag | {"li": [*by_tag.get("li", ()), *rare]}
    return plain

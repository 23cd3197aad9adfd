"""Detect an incompatible WeasyPrint, so that the user's files are not blamed for it.

WeasyPrint promises nothing about its boxes and streams. The names that this package imports are checked by
importing it, and those that it reaches in other ways are listed here.
"""

import importlib
import inspect
from functools import cache, reduce

from rulepress.model.problems import SetupError

# Each name, with the parameters that we pass to it by position.
_NEEDED = {
    "weasyprint:HTML._ua_stylesheets": "self forms",
    "weasyprint.anchors:gather_anchors": "box anchors links bookmarks forms",
    "weasyprint.css:COMPUTER_FUNCTIONS": "",
    "weasyprint.css:StyleFor.get_computed_styles": "self",
    "weasyprint.document:Page.paint": "self stream scale",
    "weasyprint.html:handle_element": "element box get_image_from_uri base_url",
    "weasyprint.html:make_replaced_box": "element box image",
    "weasyprint.pdf.stream:Stream.marked": "self box tag",
    "weasyprint.document:Document": "pages metadata url_fetcher font_config color_profiles output_intent",
    "weasyprint.css:get_all_computed_styles": (
        "html user_stylesheets presentational_hints font_config counter_style color_profiles page_rules "
        "layers target_collector"
    ),
    "weasyprint.layout:LayoutContext": (
        "style_for get_image_from_uri font_config counter_style target_collector"
    ),
    "weasyprint.draw:draw_stacking_context": "stream stacking_context",
    "weasyprint.draw.text:draw_first_line": "stream textbox",
    "weasyprint.formatting_structure.build:build_formatting_structure": (
        "element_tree style_for get_image_from_uri base_url target_collector counter_style footnotes"
    ),
    "weasyprint.layout:layout_document": "html root_box context",
    "weasyprint.layout.background:layout_box_backgrounds": "page box get_image_from_uri",
    "weasyprint.layout.inline:split_first_line": "text style context max_width",
    "weasyprint.pdf.fonts:Font.subset": "self to_unicode hinting",
    "weasyprint.pdf.fonts:TTFont": "",
    "weasyprint.pdf.stream:Stream": "fonts page_rectangle resources images tags color_profiles output_intent",
    "weasyprint.pdf.stream:Stream.add_image": "self image interpolate ratio",
    "weasyprint.stacking:StackingContext.from_box": "box page",
    "weasyprint.text.line_break:Layout.set_text": "self text justify",
}


@cache
def check_names() -> None:
    """Raise SetupError when WeasyPrint lacks something that this package uses."""
    for name, parameters in _NEEDED.items():
        module, _, path = name.partition(":")
        try:
            found = reduce(getattr, path.split("."), importlib.import_module(module))
        except (ImportError, AttributeError):
            raise weasyprint_changed(f"it has no {module}.{path}") from None
        expected = parameters.split()
        if expected and (
            not callable(found) or [*inspect.signature(found).parameters][: len(expected)] != expected
        ):
            raise weasyprint_changed(f"{module}.{path} takes other arguments")
    try:
        importlib.import_module("rulepress.typeset.weasy.sample")
    except (ImportError, AttributeError) as error:
        raise weasyprint_changed(str(error)) from None


def weasyprint_changed(symptom: str) -> SetupError:
    version = getattr(importlib.import_module("weasyprint"), "__version__", "")
    return SetupError(
        f"Rulepress cannot work with the installed WeasyPrint {version}: {symptom}. "
        "Your files are not at fault. Install Rulepress again in a new environment, or upgrade it."
    )

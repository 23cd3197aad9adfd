"""A document as a flow."""

from rulepress.model.content import Fields, values_in
from rulepress.model.flow import FlowDocument
from rulepress.model.pieces import Design, Flow, Side, Subject
from rulepress.pipeline.version import LanguageVersion


def lower_flow(document: FlowDocument, version: LanguageVersion) -> Flow:
    fields: Fields = {
        "game": {"title": version.game.fields["title"]},
        "document": document.fields,
        "revision": version.stamp(document.name),
        **version.marks,
    }
    design = Design(
        (f"{document.template}.html.j2", "document.html.j2"),
        ("base.css", "document.css", f"{document.template}.css"),
    )
    has_read_errors = bool(version.keys_with_read_errors & {"game", document.name})
    side = Side(design, Subject(fields, document.name, document.place), has_read_errors)
    pictured = (value.text for value in values_in(document.fields) if value.kind == "card")
    return Flow(side, document.pages, tuple(dict.fromkeys(pictured)))

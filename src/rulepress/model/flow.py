"""A document whose text flows over pages."""

from dataclasses import dataclass

from rulepress.model.component import BaseComponent


@dataclass(frozen=True, kw_only=True)
class FlowDocument(BaseComponent):
    """Rules or an aid, with its `sections` among its fields. `pages` is the most that are allowed, or 0."""

    kind = "document"

    pages: int = 0

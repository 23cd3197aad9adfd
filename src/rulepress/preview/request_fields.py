"""Check the fields of a request that writes."""

from typing import Any

from rulepress.model.problems import UsageError
from rulepress.web.assets import Json


def field_of(request: Json, name: str, kind: type) -> Any:
    """Return a field of the request. A list holds only strings. Raises UsageError."""
    value = request.get(name)
    items = value if isinstance(value, list) else []
    if not isinstance(value, kind) or not all(isinstance(item, str) for item in items):
        raise UsageError(f"the request has no valid “{name}”")
    return value

"""The cache key of a typesetting job. It comes from the job's own fields, so none can be forgotten."""

import dataclasses

from rulepress.model.content import Value
from rulepress.model.drawing import Face
from rulepress.read.assets import Assets
from rulepress.runtime.keys import cache_key
from rulepress.typeset.jobs import Setup


def job_key(job: object, setup: Setup) -> str:
    """The key of a job, or of a part of one. Only a field declared with `compare=False` is left out."""
    return cache_key(_signature(job, setup))


def _signature(part: object, setup: Setup) -> object:
    if isinstance(part, Value):
        return _of_value(part, setup)
    if isinstance(part, str | int | float | None):
        return part
    if isinstance(part, dict):
        return {name: _signature(child, setup) for name, child in part.items()}
    if isinstance(part, Assets):
        return part.digest
    if isinstance(part, Face):
        return part.root
    if isinstance(part, list | tuple):
        return [_signature(child, setup) for child in part]
    if isinstance(part, frozenset):
        return sorted(repr(_signature(child, setup)) for child in part)
    if dataclasses.is_dataclass(part):
        names = (field.name for field in dataclasses.fields(part) if field.compare)
        return type(part).__name__, {name: _signature(getattr(part, name), setup) for name in names}
    raise TypeError(f"a job cannot hold a {type(part).__name__}, which has no cache key")


def _of_value(value: Value, setup: Setup) -> object:
    """All that a template can print of a value. Its key and its line in the source do not count."""
    kind, text, _, _, *rest = value
    if kind == "image":
        return value.is_missing or setup.pictures[text].digest, rest
    # Looking for a term's id as a substring finds a few icons too many, and is much quicker than parsing.
    icons = [(term, setup.pictures[icon].digest) for term, icon in setup.icons.items() if term in text]
    return kind, text, rest, icons

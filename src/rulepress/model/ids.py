"""Compute the digest behind ids that users store: in catalogs, revisions and the names of exported files.

Its results are frozen, and golden tests pin them. Cache keys, which may change at any time, come from
`runtime.cache`.
"""

import hashlib


def stable_digest(*parts: object) -> str:
    """Return a digest of bytes, texts, whole numbers, None, and plain lists, tuples and dicts of those."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else _stable_repr(part).encode()
        hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()[:32]


def wording_id(wording: object) -> str:
    """Return the short id of an item that its author gave none, from its words without their figures."""
    return stable_digest(wording)[:6]


def _stable_repr(part: object) -> str:
    """Write `part` as `repr` does. Our own classes are refused: renaming one would change stored ids."""
    if part is None or type(part) in (str, int):
        return repr(part)
    if type(part) is list:
        return f"[{', '.join(map(_stable_repr, part))}]"
    if type(part) is tuple:
        return f"({', '.join(map(_stable_repr, part))}{',' if len(part) == 1 else ''})"
    if type(part) is dict:
        return (
            "{"
            + ", ".join(f"{_stable_repr(name)}: {_stable_repr(value)}" for name, value in part.items())
            + "}"
        )
    raise TypeError(f"a {type(part).__name__} has no stable spelling")

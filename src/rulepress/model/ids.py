"""The digest behind ids that users store: in catalogs, revisions and the names of exported files.

Its results are frozen, and golden tests pin them. Cache keys, which may change at any time, come from
`runtime.keys`.
"""

import hashlib


def stable_digest(*parts: object) -> str:
    """A digest of bytes, texts, whole numbers, None, and plain lists, tuples and dicts of those."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else _spelled(part).encode()
        hasher.update(b"%d:" % len(data))
        hasher.update(data)
    return hasher.hexdigest()[:32]


def _spelled(part: object) -> str:
    """As `repr`, but no class of ours is accepted, since renaming it would change stored ids."""
    if part is None or type(part) in (str, int):
        return repr(part)
    if type(part) is list:
        return f"[{', '.join(map(_spelled, part))}]"
    if type(part) is tuple:
        return f"({', '.join(map(_spelled, part))}{',' if len(part) == 1 else ''})"
    if type(part) is dict:
        return "{" + ", ".join(f"{_spelled(name)}: {_spelled(value)}" for name, value in part.items()) + "}"
    raise TypeError(f"a {type(part).__name__} has no stable spelling")

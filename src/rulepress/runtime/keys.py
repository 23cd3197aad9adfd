"""Keys for the cache. Unlike stable ids, they may change with any release."""

import hashlib


def cache_key(*parts: object) -> str:
    """A digest of bytes, or of values whose repr is the same in every run."""
    hasher = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = part if isinstance(part, bytes) else repr(part).encode()
        hasher.update(b"%d:%s" % (len(data), data))
    return hasher.hexdigest()

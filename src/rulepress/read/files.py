"""Reading a user's file within the size limit."""

from pathlib import Path

from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError


def read_bytes(path: Path, limit: int = limits.SOURCE_BYTES) -> bytes:
    """The file's bytes. Raises ProblemError when it is unreadable or too large."""
    place = Place(str(path))
    try:
        if path.exists() and not path.is_file():
            raise ProblemError(Problem(place, "this is not a regular file"))
        size = path.stat().st_size
        if size > limit:
            message = f"this file has {size / 1e6:,.1f} MB, and the limit is {limit / 1e6:,.0f} MB"
            raise ProblemError(Problem(place, message))
        return path.read_bytes()
    except OSError as error:
        raise ProblemError(Problem(place, f"cannot read this file: {error.strerror}")) from None

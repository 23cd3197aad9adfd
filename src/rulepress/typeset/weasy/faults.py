"""Turn what WeasyPrint only logs, or raises, into problems."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from weasyprint.logger import LOGGER

from rulepress.model.problems import Place, Problem, ProblemError, SetupError
from rulepress.typeset.weasy.pagination import TooManyOverrunsError
from rulepress.typeset.weasy.patches import replaced_in_this_thread

TEMPLATES_URL = "file:///templates/"
# Missing glyphs get a problem of their own, and the slower subsetter is no fault.
_HARMLESS = (".notdef glyph", "Using fontTools instead", "Too many glyphs missing")


@contextmanager
def logged_faults(place: Place) -> Iterator[None]:
    """Raise ProblemError for all that WeasyPrint logs or raises in the block. The innermost block wins.

    The messages never reach `logging`, so a calling program neither sees them nor can silence them.
    """
    problems: list[Problem] = []

    def collect(pattern: object, *values: object, **_: object) -> None:
        message = str(pattern) % values if values else str(pattern)
        if not message.startswith(_HARMLESS):
            problems.append(_problem(place, message))

    with (
        replaced_in_this_thread(LOGGER, "warning", collect),
        replaced_in_this_thread(LOGGER, "error", collect),
    ):
        try:
            yield
        except ProblemError as error:
            problems += error.problems
        except (SetupError, MemoryError, TooManyOverrunsError):
            raise
        except Exception as error:  # Unusual HTML, CSS or SVG can trip WeasyPrint in any way.
            problems.append(Problem(place, f"WeasyPrint cannot draw this ({type(error).__name__}: {error})"))
    if problems:
        raise ProblemError(*dict.fromkeys(problems))


def _problem(place: Place, logged: str) -> Problem:
    message = re.sub("^Ignored", "cannot use", logged.replace(TEMPLATES_URL, ""))
    position = re.search(r" at (\d+):(\d+)", message)
    if position:
        message = message.replace(position[0], "")
        # Elsewhere it is a position in generated HTML, which the user never sees.
        if place.path.endswith(".css"):
            place = Place(place.path, int(position[1]), int(position[2]))
    return Problem(place, message[:300])

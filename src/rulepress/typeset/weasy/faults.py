"""Turning what WeasyPrint only logs, or raises, into problems."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

from rulepress.model.problems import Place, Problem, ProblemError

TEMPLATES_URL = "file:///templates/"
# Missing glyphs get a problem of their own, and the slower subsetter is no fault.
_HARMLESS = (".notdef glyph", "Using fontTools instead", "Too many glyphs missing")


class _Collector(logging.Handler):
    def __init__(self, place: Place) -> None:
        super().__init__(logging.WARNING)
        self._place = place
        self.problems: list[Problem] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = re.sub("^Ignored", "cannot use", record.getMessage().replace(TEMPLATES_URL, ""))
        if not message.startswith(_HARMLESS):
            at = re.search(r" at (\d+):(\d+)", message) if self._place.path.endswith(".css") else None
            where = Place(self._place.path, int(at[1]), int(at[2])) if at else self._place
            self.problems.append(Problem(where, (message.replace(at[0], "") if at else message)[:300]))


@contextmanager
def logged_faults(place: Place) -> Iterator[None]:
    """Raises ProblemError for every fault inside the block. Of nested blocks, the inner one takes them."""
    logger = logging.getLogger("weasyprint")
    collector = _Collector(place)
    outer, level, disabled = logger.handlers, logger.level, logger.disabled
    # A calling program may have silenced WeasyPrint, and the checks must not depend on that.
    logger.setLevel(logging.WARNING)
    logger.disabled = False
    logger.handlers = [*(handler for handler in outer if not isinstance(handler, _Collector)), collector]
    try:
        yield
    except ProblemError as error:
        collector.problems += error.problems
    except Exception as error:  # Unusual HTML, CSS or SVG can trip WeasyPrint in any way.
        collector.problems.append(
            Problem(place, f"WeasyPrint cannot draw this ({type(error).__name__}: {error})")
        )
    finally:
        logger.handlers, logger.disabled = outer, disabled
        logger.setLevel(level)
    if collector.problems:
        raise ProblemError(*dict.fromkeys(collector.problems))

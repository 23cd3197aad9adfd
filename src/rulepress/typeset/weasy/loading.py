"""Load WeasyPrint and the Pango library."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout

from rulepress.model.problems import SetupError
from rulepress.runtime.libraries import pango_load_error
from rulepress.runtime.pango import library_path, pango_advice, pango_folders
from rulepress.typeset.weasy.compatibility import check_names


def load_weasyprint() -> None:
    """Import WeasyPrint. Raises SetupError when Pango is missing, or WeasyPrint is incompatible."""
    if "weasyprint" not in sys.modules:
        _import_weasyprint()
        check_names()
        _age_all_objects()
    check_names()


def _age_all_objects() -> None:
    """Let the next collection pass over all objects so far. They are mostly modules, which it cannot free."""
    # What a calling program has frozen must stay so.
    if not gc.get_freeze_count():
        gc.freeze()
        gc.unfreeze()


def _import_weasyprint() -> None:
    from PIL import ImageFile

    # Importing WeasyPrint tells Pillow to accept cut-off pictures, in the whole program.
    accepts_truncated = ImageFile.LOAD_TRUNCATED_IMAGES
    try:
        # WeasyPrint prints its own advice, for every system at once.
        with redirect_stdout(io.StringIO()), _own_library_search():
            importlib.import_module("weasyprint")
    except OSError as error:
        # WeasyPrint's error is about the first name that it tried, which is Windows' name on every system.
        cause = pango_load_error() or error
        raise SetupError(
            f"Rulepress needs the Pango text library, and cannot load it:\n    {cause}\n{pango_advice()}"
        ) from None
    except ImportError as error:
        raise SetupError(f"WeasyPrint cannot be loaded: {error}. Install Rulepress again.") from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = accepts_truncated


@contextmanager
def _own_library_search() -> Iterator[None]:
    """Replace cffi's library search inside the block.

    WeasyPrint tries each system's name for a library, and cffi looks up the ones that do not load. That
    search misses Homebrew's and conda's folders, and on Linux each miss runs ldconfig, gcc and ld.
    """
    import ctypes.util

    search = ctypes.util.find_library

    def find_library(name: str) -> str | None:
        return library_path(name) or (None if sys.platform == "linux" else search(name))

    ctypes.util.find_library = find_library
    try:
        with ExitStack() as folders:
            if sys.platform == "win32":
                # Windows finds the libraries that Pango itself needs only in folders that were added.
                for folder in pango_folders()[:1]:
                    folders.enter_context(os.add_dll_directory(str(folder.absolute())))
            yield
    finally:
        ctypes.util.find_library = search

"""Typeset a page that is known to be right, to see whether WeasyPrint itself still works."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from rulepress.model.content import Asset
from rulepress.model.keys import NO_KEY
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place, SetupError
from rulepress.model.sizes import Size
from rulepress.read.assets import file_digest, find_assets
from rulepress.read.project import BUILT_IN, Project
from rulepress.typeset.jobs import FaceJob, PageJob, Setup
from rulepress.typeset.weasy.compatibility import weasyprint_changed
from rulepress.typeset.weasy.faces import typeset_faces
from rulepress.typeset.weasy.pages import typeset_pages

_SAMPLE = Path(__file__).with_name("sample.html.j2")


@cache
def check_sample() -> None:
    """Raise SetupError when the sample fails, as a face or as a page. It uses no project file."""
    built_in = find_assets(Project(BUILT_IN, BUILT_IN))
    template = Asset(_SAMPLE, file_digest(_SAMPLE, _SAMPLE.read_bytes()))
    setup = Setup(replace(built_in, templates={_SAMPLE.name: (template,)}), "en")
    subject, size = Subject({}, NO_KEY, Place(str(_SAMPLE))), Size(100, 100)
    try:
        errors = typeset_faces(FaceJob(setup, (_SAMPLE.name,), (), size, (subject,))).errors
        errors += typeset_pages(PageJob(setup, (_SAMPLE.name,), (), size, subject)).errors
    except (SetupError, MemoryError):
        raise
    except Exception as error:  # A changed library can fail in any way.
        raise weasyprint_changed(f"{type(error).__name__}: {error}") from None
    if errors:
        raise weasyprint_changed(f"a sample page fails with “{errors[0]}”")

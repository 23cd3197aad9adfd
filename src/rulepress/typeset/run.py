"""Run a typesetting job. WeasyPrint loads only then, so that a build with nothing to typeset stays quick."""

from collections.abc import Callable
from typing import TypeVar

from rulepress.model.problems import SetupError
from rulepress.typeset.jobs import FaceJob, Faces, PageJob, Pages
from rulepress.typeset.weasy.loading import load_weasyprint

Job = TypeVar("Job", FaceJob, PageJob)
Result = TypeVar("Result", Faces, Pages)


def run_faces(job: FaceJob) -> Faces:
    load_weasyprint()
    from rulepress.typeset.weasy.faces import typeset_faces

    return _run(typeset_faces, job)


def run_pages(job: PageJob) -> Pages:
    load_weasyprint()
    from rulepress.typeset.weasy.pages import typeset_pages

    return _run(typeset_pages, job)


def _run(typeset: Callable[[Job], Result], job: Job) -> Result:
    """Run a job with WeasyPrint patched. On a failure, check a sample before blaming the user's files."""
    from rulepress.typeset.weasy.patches import corrections
    from rulepress.typeset.weasy.sample import check_sample
    from rulepress.typeset.weasy.symbols import fallback_fonts

    with corrections(), fallback_fonts(low_ink=job.setup.low_ink):
        try:
            result = typeset(job)
        except (SetupError, MemoryError):
            raise
        except Exception:
            check_sample()
            raise
        if result.errors:
            check_sample()
        return result

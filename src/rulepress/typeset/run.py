"""Running a job. WeasyPrint loads only now, so that a build with nothing to typeset stays quick."""

from rulepress.typeset.jobs import FaceJob, Faces, PageJob, Pages
from rulepress.typeset.weasy.loading import load_weasyprint


def run_faces(job: FaceJob) -> Faces:
    load_weasyprint()
    from rulepress.typeset.weasy.faces import typeset_faces

    return typeset_faces(job)


def run_pages(job: PageJob) -> Pages:
    load_weasyprint()
    from rulepress.typeset.weasy.pages import typeset_pages

    return typeset_pages(job)

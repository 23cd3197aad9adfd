"""Find the faces of a job that come out the same, although their data differ."""

from collections.abc import Mapping

from rulepress.model.pieces import Subject
from rulepress.model.problems import ProblemError
from rulepress.typeset.html.templates import TemplateRenderer
from rulepress.typeset.html.text import TextWriter
from rulepress.typeset.jobs import FaceJob
from rulepress.typeset.problems import with_shared


def find_twins(job: FaceJob, subjects: Mapping[str, Subject]) -> dict[str, str]:
    """Map the name of each subject to that of an earlier one with the same HTML, if there is one."""
    renderer = TemplateRenderer(TextWriter(job.setup, str, str))
    extra = {
        "fit": lambda *values, **named: f"{values} {named}",
        "width": job.size.width,
        "height": job.size.height,
        "shape": job.outline.shape if job.outline else "rectangle",
    }
    first: dict[str, str] = {}
    twins = {}
    for name, subject in subjects.items():
        try:
            html = renderer.render(job.templates, with_shared(job, subject), extra).html
        except ProblemError:
            # Typesetting it reports that.
            continue
        if first.setdefault(html, name) != name:
            twins[name] = first[html]
    return twins

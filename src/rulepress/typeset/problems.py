"""Convert findings into problems, and regions into keys, with what only the caller knows: keys and places."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rulepress.model.content import FieldPath, Fields, Value, values_by_path, values_in
from rulepress.model.findings import Finding, Origin, Region, TemplateLine
from rulepress.model.keys import Key
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place, Problem
from rulepress.typeset.jobs import FaceJob, Faces, PageJob, Pages, Setup

Job = TypeVar("Job", FaceJob, PageJob)
Result = TypeVar("Result", Faces, Pages)

# Below this share of the paper there is no ink worth saving.
_LITTLE_INK = 0.08
# Low ink must take less than this share of what full ink takes.
_SAVING = 0.9
# A problem that many cards share names this many of them.
_FEW = 3


def face_problems(job: FaceJob, result: Faces) -> list[Problem]:
    """Return the job's errors and warnings. One that many cards have at the same place is reported once."""
    placed = (
        place_finding(finding, with_shared(job, subject), job.setup)
        for subject, face in zip(job.subjects, result.faces, strict=True)
        for finding in (face.inspection.findings if face else ())
    )
    by_cause: dict[object, list[Problem]] = {}
    for problem in (*result.problems, *placed):
        by_cause.setdefault((problem.place, problem.message), []).append(problem)
    return [_as_one(problems) for problems in by_cause.values()]


def page_problems(job: PageJob, result: Pages) -> list[Problem]:
    """Return the job's errors and warnings."""
    placed = (place_finding(finding, job.subject, job.setup) for finding in result.inspection.findings)
    return list(dict.fromkeys((*result.problems, *placed)))


def ink_problems(job: Job, result: Result, typeset: Callable[[Job], Result]) -> list[Problem]:
    """Warn when low ink saves none. To tell, a typical face or the document is typeset in full ink."""
    if not job.setup.low_ink or job.setup.keeps_pictures:
        return []
    measured = sorted(_inks(job, result), key=lambda pair: pair[0])
    if not measured or measured[len(measured) // 2][0] < _LITTLE_INK:
        return []
    ink, subject = measured[len(measured) // 2]
    full_ink = replace(job.setup, low_ink=False, measure_ink=True)
    changes: dict[str, Any] = {"subjects": (subject,)} if isinstance(job, FaceJob) else {}
    twin = replace(job, setup=full_ink, **changes)
    if not any(ink > full * _SAVING for full, _ in _inks(twin, typeset(twin))):
        return []
    document = subject.key.component
    message = f"the low-ink file of “{document}” saves no ink: it still covers {ink:.0%} of the paper"
    hint = "In the stylesheet, lighten or hide grounds and pictures under the class .low-ink."
    return [Problem(subject.place, message, hint, document, warning=True, code="low-ink")]


def _inks(job: FaceJob | PageJob, result: Faces | Pages) -> list[tuple[float, Subject]]:
    subjects = job.subjects if isinstance(job, FaceJob) else (job.subject,)
    made = result.faces if isinstance(result, Faces) else [result]
    pairs = zip(made, subjects, strict=True)
    return [(one.inspection.ink, subject) for one, subject in pairs if one and one.inspection.ink is not None]


def place_finding(finding: Finding, subject: Subject, setup: Setup) -> Problem:
    """Convert a finding into a problem at its source. A draft is always written, so there it is a warning."""
    place, about, message, hint = subject.place, str(subject.key), finding.message, finding.hint
    document = subject.key.component
    values = values_by_path(subject.fields) if finding.field else {}
    value = values.get(finding.field)
    causes = finding.causes if value else ()
    if quoted := list(dict.fromkeys(str(origin.quoted) for origin in causes if origin.quoted)):
        hint += f"\nIt quotes {', '.join(quoted[:_FEW])}, which you can shorten instead."
    if finding.line:
        place = line_place(finding.line, setup)
    elif finding.picture:
        name, place, about = _picture_source(finding.picture, subject, setup)
        message = f"{name} {message}"
    elif value and finding.field[0] == "back" and value.key.component != document:
        message = f"on the back of “{document}”, which shows the game's title: {message}"
        place, about = value.place, document
        hint = "Give the deck a `back` or a `back-image` of its own."
    elif value:
        place = value.place
        about = str(value.key) if value.key.component == document or finding.is_error else about
    elif "back" in subject.fields:
        message = f"on the back of “{document}”: {message}"
    keys = tuple(dict.fromkeys(str(origin_key(origin, values)) for origin in causes))
    problem = Problem(place, message, hint, about, found_on=str(subject.key), causes=keys)
    if setup.draft and finding.is_error:
        # It has no code, since `allow` could not make the real build pass.
        return replace(problem, warning=True)
    return replace(problem, warning=not finding.is_error, code=finding.code)


def with_shared(job: FaceJob, subject: Subject) -> Subject:
    """Return the subject with the job's shared fields added."""
    return replace(subject, fields=job.shared | subject.fields)


def card_fields(subject: Subject) -> Fields:
    """Return the values of the subject's card. Other subjects have none."""
    card = subject.fields.get("card")
    return (
        {name: tree for name, tree in card.items() if not isinstance(tree, str)}
        if isinstance(card, dict)
        else {}
    )


def keyed_regions(regions: Sequence[Region], fields: Fields) -> list[tuple[Key, Region]]:
    """Give each region of a face or page the key of what prints there. `fields` are its template's data."""
    values = values_by_path(fields)
    return [(origin_key(region.origin, values), region) for region in regions]


def origin_key(origin: Origin, values: Mapping[FieldPath, Value]) -> Key:
    """Return the key of the text or term whose words these are."""
    return origin.quoted or values[origin.field].key


def line_place(line: TemplateLine, setup: Setup) -> Place:
    return Place(str(setup.assets.templates[line.template][0].path), line.line)


def _picture_source(digest: str, subject: Subject, setup: Setup) -> tuple[str, Place, str]:
    """Return the picture's name for a message, its place, and the key that the problem is about."""
    names = {name: picture for name, picture in setup.pictures.items() if picture.digest == digest}
    for value in values_in(subject.fields):
        if value.kind == "image" and value.text in names:
            return f"“{value.text}”", value.place, str(value.key)
    templates = {name: layers[0] for name, layers in setup.assets.templates.items()}
    for name, file in (*names.items(), *templates.items()):
        if file.digest == digest:
            return f"“{name}”", Place(str(file.path)), str(subject.key)
    return "a picture", subject.place, str(subject.key)


def _as_one(problems: list[Problem]) -> Problem:
    first, *rest = problems
    others = list(dict.fromkeys(other.about for other in rest if other.about != first.about))
    if not others:
        return first
    more = f" and {len(others) - _FEW} more" if len(others) > _FEW else ""
    return replace(first, hint=f"{first.hint}\nThe same goes for {', '.join(others[:_FEW])}{more}.".strip())

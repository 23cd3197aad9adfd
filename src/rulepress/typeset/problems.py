"""Convert findings into problems, and regions into keys, with what only the caller knows: keys and places."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from rulepress.model.components import BACK_FIELDS
from rulepress.model.content import Fields, values_by_path, values_in
from rulepress.model.findings import Finding, Inspection, Region, TemplateLine
from rulepress.model.keys import Key
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place, Problem, suggestion
from rulepress.typeset.html.data import template_name
from rulepress.typeset.html.rendering import similar_name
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
    """Return the job's errors and warnings. One cause in many cards is reported once."""
    by_cause: dict[object, list[Problem]] = {}
    for problem in result.problems:
        by_cause.setdefault((problem.place, problem.message), []).append(problem)
    pairs = zip(job.subjects, result.faces, strict=True)
    found = [(subject, finding) for subject, face in pairs if face for finding in face.inspection.findings]
    counts = Counter((finding.code, finding.field, finding.is_error) for _, finding in found)
    for subject, finding in found:
        problem = place_finding(finding, with_shared(job, subject), job.setup)
        kind = finding.code, finding.field, finding.is_error
        # The template is to blame, and not each text, for a repeated warning or an error on every card.
        is_general = not finding.is_error or counts[kind] >= len(job.subjects) > _FEW
        is_alike = is_general and finding.code and not finding.picture and not finding.line
        by_cause.setdefault(kind if is_alike else (problem.place, problem.message), []).append(problem)
    return [_as_one(problems) for problems in by_cause.values()]


def page_problems(job: PageJob, result: Pages) -> list[Problem]:
    """Return the job's errors and warnings."""
    placed = (place_finding(finding, job.subject, job.setup) for finding in result.inspection.findings)
    return list(dict.fromkeys((*result.problems, *placed)))


def field_problems(
    job: FaceJob,
    result: Faces,
    declared: Mapping[str, Place],
    known: Collection[str],
    on_backs: Collection[str],
) -> list[Problem]:
    """Report fields that no card shows, and names that are no field. `job` has the fronts of a whole deck.

    `declared` has the deck's own fields, and `known` the name of every field that its cards may have.
    """
    inspections = [face.inspection for face in result.faces if face]
    if not inspections or len(inspections) < len(job.subjects):
        return []
    deck = job.subjects[0].key.component
    filled, unused = _unused_fields(job, inspections, declared)
    unused = {name: place for name, place in unused.items() if name not in on_backs}
    names = sorted(map(template_name, {"id", *known, *declared, *filled}))
    unknown = {name: line for found in inspections for name, line in found.empty_fields if name not in names}
    is_blank = any(finding.code == "blank" for found in inspections for finding in found.findings)
    problems = []
    for name, line in unknown.items():
        meant = similar_name(name, list(unused))
        unused.pop(meant, None)
        place, message = _line_place(line, job.setup), f"“{name}” is no field of the deck “{deck}”"
        # A misspelling that leaves a card blank is an error.
        is_certain = is_blank and meant in filled and not job.setup.draft
        hint = suggestion(name, [meant] if meant else names)
        problems.append(Problem(place, message, hint, deck, warning=not is_certain, code="unknown-name"))
    for name, place in unused.items():
        message = f"no card of the deck “{deck}” shows the field “{name}”"
        hint = f"Choose a design that has it, or print {{{{ card.{name} }}}} in a template."
        problems.append(Problem(place, message, hint, deck, warning=True, code="unused-field"))
    return problems


def _unused_fields(
    job: FaceJob, inspections: list[Inspection], declared: Mapping[str, Place]
) -> tuple[set[str], dict[str, Place]]:
    """Return the names of the fields that some card fills, and the place of each field that no face shows."""
    filled: dict[str, Place] = {}
    shown: set[str] = set()
    for subject, inspection in zip(job.subjects, inspections, strict=True):
        fields = {template_name(name): tree for name, tree in card_fields(subject).items()}
        shown.update(name for name in inspection.used_fields if name in fields)
        for name, tree in fields.items():
            filled.setdefault(name, next((value.place for value in values_in(tree)), subject.place))
    asked = {name for inspection in inspections for name in inspection.used_fields}
    idle = {
        template_name(name): place for name, place in declared.items() if template_name(name) not in asked
    }
    shown.update(map(template_name, BACK_FIELDS))
    unused = {name: place for name, place in (idle | filled).items() if name not in shown}
    return set(filled), {name: place for name, place in unused.items() if not _is_passed_on(name, job)}


def _is_passed_on(name: str, job: FaceJob) -> bool:
    """Tell whether a template also gets this field's value in another place, as a design does its badges."""
    for subject in job.subjects:
        fields = {template_name(field): tree for field, tree in card_fields(subject).items()}
        if keys := {value.key for value in values_in(fields.get(name, ""))}:
            return sum(value.key in keys for value in values_in(subject.fields)) > len(keys)
    return False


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
    value = values_by_path(subject.fields).get(finding.field) if finding.field else None
    if finding.line:
        place = _line_place(finding.line, setup)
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
    if setup.draft and finding.is_error:
        # It has no code, since `allow` could not make the real build pass.
        return Problem(place, message, hint, about, warning=True)
    return Problem(place, message, hint, about, warning=not finding.is_error, code=finding.code)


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
    return [(region.origin.quoted or values[region.origin.field].key, region) for region in regions]


def _line_place(line: TemplateLine, setup: Setup) -> Place:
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

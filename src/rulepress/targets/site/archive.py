"""Zip a game's files, with a short text that says what to print."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rulepress.model.pieces import Printables
from rulepress.targets.site.listing import FileGroup, FileLink, Question
from rulepress.targets.site.steps import worded_steps
from rulepress.targets.site.words import SiteWords

# What a file's name has for an answer. The usual answers add nothing to it.
_IN_NAMES = {name: name for name in ("duplex", "fold", "single", "booklet", "short")} | {"low": "low-ink"}


def zip_files(folder: str, files: Iterable[tuple[str, bytes]]) -> bytes:
    """Zip the files without dates, so that the same PDFs give the same bytes."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files:
            entry = zipfile.ZipInfo(f"{folder}/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def what_to_print(
    groups: Sequence[FileGroup], questions: Sequence[Question], printables: Printables, say: SiteWords
) -> Iterator[str]:
    """Yield lines that name the files which the chooser starts on, for each paper, and their steps."""
    answers = {question.name: question.start for question in questions}
    papers = next((question.answers for question in questions if question.name == "paper"), [("", "", "")])
    steps: list[str] = []
    for paper, label, _ in papers:
        yield " · ".join(filter(None, (say("what"), label)))
        for group, file in _recommended(groups, answers | ({"paper": paper} if paper else {})):
            yield f"- {file.name}"
            yield f"  {group.title} · {file.details}"
            steps += file.steps
        yield ""
    yield say("how")
    for number, text in enumerate(worded_steps(steps, printables, say).values(), 1):
        yield f"{number}. {text}"
    yield ""
    yield say("other-files")
    for answer, label, hint in (answer for question in questions for answer in question.answers):
        if answer in _IN_NAMES:
            yield f"- {_IN_NAMES[answer]}: {'. '.join(filter(None, (label, hint)))}"
    if any(group.is_backs for group in groups):
        yield f"- backs: {say('backs-hint')}"


def _recommended(groups: Sequence[FileGroup], answers: Mapping[str, str]) -> list[tuple[FileGroup, FileLink]]:
    """Pick files as chooser.js does, but each component only once, and so in a bundle where one suits."""

    def misfit(file: FileLink) -> list[bool]:
        return [file.answers.get(name, answer) != answer for name, answer in answers.items()]

    picked: list[tuple[FileGroup, FileLink]] = []
    covered: set[str] = set()
    for group in groups:
        file = min(group.files, key=misfit)
        if group.is_backs:
            is_wanted = any("sleeves" in it.steps for own, it in picked if group.component in own.parts)
        else:
            is_wanted = not covered.issuperset(group.parts) and not (group.is_shortcut and any(misfit(file)))
        if is_wanted:
            picked.append((group, file))
            covered.update(group.parts)
    return picked

"""Join the problems that have one cause, so that a fault in fifty cards is one message."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.model.problems import MISSING_TRANSLATION, Problem

# Up to this many problems of one cause are shown in full.
_FEW = 4
_MAX_LISTED = 10
_QUOTED = re.compile("“[^”]*”")
# What differs among the messages of one cause: what they quote, their asides and their figures.
_PARTICULARS = re.compile(rf"{_QUOTED.pattern}| \([^()]*\)|[0-9]+(?:\.[0-9]+)?")


def by_cause(problems: Sequence[Problem]) -> list[Problem]:
    """Return the problems, with many of one cause as the first of them, whose hint lists the others.

    Missing translations stay apart, since their list is a translator's work.
    """
    groups: dict[object, list[Problem]] = {}
    for problem in problems:
        cause = problem.code, problem.warning, problem.place.path, _PARTICULARS.sub("", problem.message)
        groups.setdefault(problem if problem.code == MISSING_TRANSLATION else cause, []).append(problem)
    joined = {id(group[0]): _joined(*group) for group in groups.values() if len(group) > _FEW}
    others = {id(problem) for group in groups.values() if len(group) > _FEW for problem in group[1:]}
    return [joined.get(id(problem), problem) for problem in problems if id(problem) not in others]


def _joined(first: Problem, *others: Problem) -> Problem:
    listed = list(dict.fromkeys(_mention(other, first) for other in others if other.place != first.place))
    if not listed:
        return first
    lines = [first.hint, f"The same goes for {len(listed)} more in {Path(first.place.path).name}:"]
    lines += (f"  {mention}" for mention in listed[:_MAX_LISTED])
    if len(listed) > _MAX_LISTED:
        lines.append(f"  and {len(listed) - _MAX_LISTED} others, which `rulepress check --json` lists")
    return replace(first, hint="\n".join(filter(None, lines)))


def _mention(problem: Problem, first: Problem) -> str:
    """Name a problem by its line and key, and by what it quotes that the first one does not."""
    quoted = [words for words in _QUOTED.findall(problem.message) if words not in first.message]
    return ", ".join(filter(None, (f"line {problem.place.line}", problem.about, *quoted[:1])))

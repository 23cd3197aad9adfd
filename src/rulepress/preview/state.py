"""Convert proofs and problems to the JSON that the page draws. static/types.js describes it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.model.net import Net
from rulepress.model.outline import Outline
from rulepress.model.pieces import Pieces, fills_a_grid
from rulepress.model.problems import Problem
from rulepress.preview.problem_cards import attach_to_cards
from rulepress.preview.proof import Cell, Proof, Section
from rulepress.web.assets import Json
from rulepress.web.names import language_name
from rulepress.web.pictures import BLEED, Picture, corner_radius

_SAFE_DISTANCE = 3.0


def proofs_state(languages: Sequence[str], proofs: Mapping[str, Proof]) -> Json:
    """Return the proofs as JSON, with their languages side by side."""
    names = dict.fromkeys(name for proof in proofs.values() for name in proof.sections)
    return {
        "title": next((proof.title for proof in proofs.values() if proof.title), ""),
        "languages": [_language(code, proofs.get(code)) for code in languages],
        "downloads": [
            {"language": language, **download._asdict()}
            for language, proof in proofs.items()
            for download in proof.downloads
        ],
        "sections": [
            _section({language: proof.sections.get(name) for language, proof in proofs.items()})
            for name in names
        ],
    }


def _language(code: str, proof: Proof | None) -> Json:
    progress = proof.progress if proof and proof.is_draft else None
    return {
        "code": code,
        "name": language_name(code),
        "shown": proof is not None,
        "draft": progress and {"translated": progress.translated, "total": progress.total},
    }


def _section(versions: Mapping[str, Section | None]) -> Json:
    present = [section for section in versions.values() if section]
    first = present[0]
    rows = []
    for name in dict.fromkeys(name for section in present for name in section.cells):
        cells = {code: section.cells.get(name) if section else None for code, section in versions.items()}
        copies = next(cell.copies for cell in cells.values() if cell)
        rows.append({"id": name, "copies": copies, "cells": [_cell(*item) for item in cells.items()]})
    return {
        "name": first.printable.name,
        "title": first.title,
        "kind": first.printable.kind,
        "width": round(first.outline.size.width, 1),
        "height": round(first.outline.size.height, 1),
        "outline": _outline(first.outline) if isinstance(first.printable, Pieces) else None,
        "words": " ".join(section.words for section in present),
        "rows": rows,
    }


def _outline(outline: Outline) -> Json:
    def rounded(points: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(round(x, 2), round(y, 2)) for x, y in points]

    safe_distance = min(_SAFE_DISTANCE, min(outline.size) / 10)
    return {
        "bleed": BLEED,
        "corner": corner_radius(outline),
        "cut": rounded(outline.polygon()),
        "safe": [] if isinstance(outline, Net) else rounded(outline.polygon(-safe_distance)),
        "folds": list(map(rounded, outline.folds())) if isinstance(outline, Net) else [],
    }


def _cell(language: str, cell: Cell | None) -> Json | None:
    """Return a cell as JSON, or None where this language has fewer pages than another."""
    if cell is None:
        return None
    pictures = {"front": _url(cell.front), "back": _url(cell.back), "stale": cell.stale}
    return {"language": language, "title": cell.title, "words": cell.words, **pictures}


def _url(picture: Picture | None) -> str | None:
    return f"/png/{picture.name}.png" if picture else None


def problems_state(
    problems: Iterable[Problem], untranslated: Collection[Problem], proofs: Iterable[Proof], root: Path
) -> list[Json]:
    """Return problems as JSON, each with its section and row: errors, warnings, then untranslated texts."""
    sections = {name: section for proof in proofs for name, section in proof.sections.items()}
    documents = {name: section.printable for name, section in sections.items()}
    decks = [
        document for document in documents.values() if isinstance(document, Pieces) and fills_a_grid(document)
    ]
    cards = {(deck.name, card) for deck in decks for card in sections[deck.name].cells}
    lists = {name: section.good_list for name, section in sections.items() if section.good_list}
    by_source = {str(document.source): name for name, document in documents.items()}
    found = []
    for problem in attach_to_cards(dict.fromkeys(problems), lists):
        section, row = problem.key.component, problem.key.item
        path = Path(problem.place.path)
        shown = path.relative_to(root).as_posix() if path.is_relative_to(root) else problem.place.path
        level = "warning" if problem.warning else "error"
        level = "untranslated" if replace(problem, warning=False) in untranslated else level
        silencing = f"If this is meant, add `allow: [{problem.code}]` to game.yaml."
        hints = (problem.hint, silencing if problem.warning and problem.code else "")
        found.append(
            {
                "level": level,
                "place": shown and f"{shown}:{problem.place.line}:{problem.place.column}",
                "message": problem.message,
                "hint": "\n".join(filter(None, hints)),
                "about": problem.about,
                "on": problem.found_on,
                "causes": list(problem.causes),
                "language": problem.language,
                "section": section if section in documents else by_source.get(problem.place.path, ""),
                "row": row if (section, row) in cards else "",
            }
        )
    return sorted(found, key=lambda problem: ("error", "warning", "untranslated").index(problem["level"]))

"""Proofs as the JSON that the page draws."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import quote

from rulepress.localize.language import own_name
from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS, Fields, text_of, values_in
from rulepress.model.deck import Card, Deck
from rulepress.model.game import Game
from rulepress.model.problems import Problem
from rulepress.preview.downloads import downloads
from rulepress.preview.pictures import Picture
from rulepress.preview.placing import card_of, locate
from rulepress.preview.proof import Cell, Proof, Section

Json: TypeAlias = dict[str, Any]
_plain = lru_cache(maxsize=8192)(markup.plain)


def game_state(game: Game | None, languages: Sequence[str], shown: Sequence[str], *, low_ink: bool) -> Json:
    """What the menus offer. There is no `game` while it has never been readable."""
    if game is None:
        return {"title": "", "languages": [], "downloads": []}
    return {
        "title": _title(game.fields),
        "languages": [{"code": code, "name": _name(code), "shown": code in shown} for code in languages],
        "downloads": [
            {
                "language": language,
                "document": _heading(game, download.item.document),
                "variant": download.variant,
                "name": download.name,
                "url": quote(f"/pdf/{game.name}/{download.name}", errors="replace"),
            }
            for language in shown
            for download in downloads(game, language, low_ink=low_ink)
        ],
    }


def proofs_state(proofs: Mapping[str, Proof], others: Sequence[Problem], root: Path) -> Json:
    """The languages side by side. A problem goes into its card's row, or else into `problems`."""
    names = dict.fromkeys(name for proof in proofs.values() for name in proof.sections)
    sections = {
        name: {language: proof.sections.get(name) for language, proof in proofs.items()} for name in names
    }
    documents = [section.document for proof in proofs.values() for section in proof.sections.values()]
    decks = [document for document in documents if isinstance(document, Deck)]
    cards = {(deck.name, card.id) for deck in decks for card in deck.cards}
    found = dict.fromkeys((*others, *(problem for proof in proofs.values() for problem in proof.problems)))
    beside: defaultdict[tuple[str, str], list[Json]] = defaultdict(list)
    loose: list[Json] = []
    # A deck that cannot be read has no cards of its own now, so the lines of its stale ones are tried too.
    for problem in dict.fromkeys(locate(found, decks)):
        key = card_of(problem)
        (beside[key] if key in cards else loose).append(_problem(problem, root))
    return {"problems": loose, "sections": [_section(versions, beside) for versions in sections.values()]}


def _section(versions: Mapping[str, Section | None], beside: Mapping[tuple[str, str], list[Json]]) -> Json:
    present = [section for section in versions.values() if section]
    document, size = present[0].document, present[0].size
    cards: defaultdict[str, list[Card]] = defaultdict(list)
    for section in present:
        for card in section.document.cards if isinstance(section.document, Deck) else ():
            cards[card.id].append(card)
    rows = [
        {
            "id": name,
            **_card(cards.get(name, [])),
            "cells": [
                _cell(language, section.cells.get(name) if section else None)
                for language, section in versions.items()
            ],
            "problems": beside.get((document.name, name), []),
        }
        for name in dict.fromkeys(name for section in present for name in section.cells)
    ]
    return {
        "name": document.name,
        "title": _title(document.fields) or document.name.capitalize(),
        "kind": document.kind,
        "width": size.width,
        "height": size.height,
        "rows": rows,
    }


def _card(versions: Sequence[Card]) -> Json:
    """`words` are what the filter searches."""
    if not versions:
        return {}
    values = (value for card in versions for value in values_in(card.fields))
    words = (_plain(value.text) for value in values if value.kind in MARKUP_KINDS)
    return {"title": _title(versions[0].fields), "copies": versions[0].copies, "words": " ".join(words)}


def _cell(language: str, cell: Cell | None) -> Json | None:
    """None where this language has fewer pages than another."""
    if cell is None:
        return None
    return {"language": language, "front": _url(cell.front), "back": _url(cell.back), "stale": cell.stale}


def _url(picture: Picture | None) -> str | None:
    return f"/png/{picture.name}.png" if picture else None


def _problem(problem: Problem, root: Path) -> Json:
    path, line, column = problem.place
    shown = Path(path).relative_to(root).as_posix() if Path(path).is_relative_to(root) else path
    return {
        "place": f"{shown}:{line}:{column}" if path else "",
        "message": problem.message,
        "hint": problem.hint,
        "language": problem.language,
        "warning": problem.warning,
    }


def _title(fields: Fields) -> str:
    return _plain(text_of(fields, "title"))


def _heading(game: Game, name: str) -> str:
    document = game.documents.get(name)
    return (document and _title(document.fields)) or name.capitalize() or "Errata"


def _name(language: str) -> str:
    try:
        name = own_name(language)
    except ValueError:
        return language
    return name[:1].upper() + name[1:]

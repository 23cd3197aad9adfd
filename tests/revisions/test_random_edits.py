"""Random edits of decks, YAML documents and Markdown: each is told, and nothing else is.

Every item has words of its own, so a row that holds one of those words is about that item.
"""

import copy
import datetime
import itertools
import random
import re
from collections import Counter

import pytest
import yaml

from rulepress.localize.localized import localize
from rulepress.model.content import values_in
from rulepress.model.inline_parser import plain
from rulepress.pipeline.errata import find_errata
from rulepress.pipeline.lowering.kinds import lower
from rulepress.pipeline.source import open_source
from rulepress.pipeline.version import LanguageVersion
from rulepress.read.project import find_project
from rulepress.revisions.store import Revision, dump
from tests.support.project import Project

EDITS = ("add", "remove", "reorder", "rename", "reword", "figure")
SYLLABLES = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru"]


class Game:
    """Lists of items, each with a name, some words and a figure. The words are never used twice."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self._words = ("zz" + "".join(parts) for parts in itertools.product(SYLLABLES, repeat=4))
        self._figures = itertools.count(100)
        self.has_ids = self.chance.random() < 0.5
        self.lists = [[self.item() for _ in range(self.chance.randint(4, 6))] for _ in range(3)]

    def item(self):
        words = [next(self._words) for _ in range(6)]
        return {"id": next(self._words), "name": next(self._words).title(), "words": words} | self.figure()

    def figure(self):
        return {"figure": next(self._figures)}

    def edit(self, kind, items):
        """Edit a list, and return the items touched and the words that the sheet must have."""
        chance, item = self.chance, self.chance.choice(items)
        before = copy.deepcopy(item)
        if kind == "add":
            item = before = self.item()
            items.insert(chance.randint(0, len(items)), item)
        elif kind == "remove":
            items.remove(item)
        elif kind == "reorder":
            position = items.index(item)
            other = chance.choice([index for index in range(len(items)) if index != position])
            items.insert(other, items.pop(position))
            neighbor = [items[position]] if abs(other - position) == 1 else []
            return [item, *neighbor], [item["name"]]
        elif kind == "rename":
            item["name"] = next(self._words).title()
        elif kind == "reword":
            item["words"][chance.randrange(6)] = word = next(self._words)
            return [before, item], [word]
        else:
            item |= self.figure()
            return [before, item], [str(before["figure"]), str(item["figure"])]
        return [before, item], [before["name"], item["name"]]

    def listed(self, items, write):
        return {item["id"]: write(item) for item in items} if self.has_ids else [write(it) for it in items]


def text(item):
    return f"{' '.join(item['words'])} {{{item['figure']}}}."


def sentence(item):
    return f"{item['name']} {text(item)}"


def as_yaml(game):
    tiles, steps, rows = game.lists
    blocks = [
        {"tiles": {"items": game.listed(tiles, lambda it: {"title": it["name"], "text": text(it)})}},
        {"steps": game.listed(steps, sentence)},
        {
            "table": {
                "columns": ["Name", "Effect"],
                "rows": game.listed(rows, lambda it: [it["name"], text(it)]),
            }
        },
    ]
    return yaml.dump(
        [{"title": f"Part {'ABC'[i]}", "blocks": [block]} for i, block in enumerate(blocks)], sort_keys=False
    )


def as_markdown(game):
    sections, steps, rows = game.lists
    anchor = (lambda it: f" {{#{it['id']}}}") if game.has_ids else (lambda it: "")
    return "\n\n".join(
        [
            "## Steps",
            "\n".join(f"1. {sentence(item)}" for item in steps),
            "## Table",
            "| Name | Effect |\n|-|-|\n" + "\n".join(f"| {item['name']} | {text(item)} |" for item in rows),
            *(f"## {item['name']}{anchor(item)}\n\n{text(item)}" for item in sections),
        ]
    )


def as_cards(game):
    def with_id(item, fields):
        return ({"id": item["id"]} if game.has_ids else {}) | fields

    cards, *bots = game.lists
    return yaml.dump(
        [
            with_id(it, {"title": it["name"], "text": text(it), "count": len(it["name"]) % 2 + 1})
            for it in cards
        ]
        + [
            {
                "id": f"bot-{index}",
                "rows": [with_id(it, {"condition": it["name"], "action": text(it)}) for it in rows],
            }
            for index, rows in enumerate(bots)
        ]
    )


SOURCES = {
    "rules.yaml": (as_yaml, "kind: document"),
    "rules.md": (as_markdown, "kind: document"),
    "deck.yaml": (as_cards, "kind: deck, design: split"),
}


def opened(project):
    source = open_source(find_project(project.root), "demo")
    assert not [problem for problem in source.problems if not problem.warning]
    return LanguageVersion(source, localize(source.project, source.game, "en"))


def printed_cards(version):
    """The words on each card, by id, and how many copies there are of each."""
    cards = [card for deck in version.game.card_lists for card in deck.cards]
    words = {card.id: tuple(value.text for value in values_in(card.fields)) for card in cards}
    return words, Counter({card.id: card.copies for card in cards})


def by_words(words, copies):
    return Counter(words[card] for card in Counter(copies).elements())


@pytest.mark.parametrize("file", SOURCES)
@pytest.mark.parametrize("seed", range(40))
def test_every_edit_is_told_and_no_row_is_about_an_untouched_item(tmp_path, file, seed):
    write, kind = SOURCES[file]
    project, game = Project(tmp_path), Game(seed)
    project.write("game.yaml", f"title: Demo\nlanguage: en\ndocuments:\n  it: {{{kind}, source: {file}}}\n")
    project.write(file, write(game))
    then = opened(project)
    project.write(
        "revisions/1.yaml", dump(Revision("1", 1, datetime.date(2026, 1, 1), {"en": then.snapshot}))
    )
    everything = copy.deepcopy([item for items in game.lists for item in items])
    touched, expected = [], []
    for index in game.chance.sample(range(3), game.chance.randint(1, 3)):
        edit = EDITS[(seed + index) % len(EDITS)]
        items, words = game.edit(edit, game.lists[index])
        # The order of a deck's cards prints nowhere.
        if not (file == "deck.yaml" and index == 0 and edit == "reorder"):
            touched += items
            expected += words
    project.write(file, write(game))
    now = opened(project)
    printables = {name: lower(component, now) for name, component in now.game.documents.items()}
    errata = find_errata(now, printables, "1", reprint_templates=False)

    assert bool(errata.sheet) == bool(touched) == bool(errata.to_print or "throw away" in str(errata.summary))
    tables = errata.sheet.side.subject.fields["document"]["tables"] if errata.sheet else []
    told = set(re.findall(r"\w+", " ".join(plain(value.text) for value in values_in(tables))))
    assert set(expected) <= told
    for item in everything:
        if item["id"] not in {other["id"] for other in touched}:
            assert told.isdisjoint([item["name"], *item["words"], str(item["figure"])])

    (changes,), _ = now.comparison.changes_since(now.source.revisions[0])
    (old_words, old_copies), (new_words, new_copies) = printed_cards(then), printed_cards(now)
    replaced = {changes.old_ids[card]: copies for card, copies in changes.replace.items()}
    kept = by_words(old_words, old_copies - Counter(replaced) - Counter(changes.discard))
    reprinted = by_words(new_words, errata.reprints.get("it", {}))
    assert kept + reprinted == by_words(new_words, new_copies)
    assert not set(reprinted) & set(old_words.values())

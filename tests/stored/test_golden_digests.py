"""What revisions and catalogs store must come out the same in every release."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from rulepress.localize.localized import localize
from rulepress.model.content import Asset
from rulepress.model.ids import stable_digest
from rulepress.model.sizes import Size
from rulepress.pipeline.source import open_source
from rulepress.read.project import BUILT_IN, find_project
from rulepress.revisions.format1 import take_snapshot

pytestmark = pytest.mark.quick


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    root = shutil.copytree(Path(__file__).parent / "format1", tmp_path_factory.mktemp("stored") / "project")
    return open_source(find_project(root), "harbor")


def stored_parts(snapshot):
    documents = snapshot.documents.items()
    return snapshot.icons, [
        (name, it.title, list(it.values.items()), it.cards, it.look) for name, it in documents
    ]


def as_released(source, game, assets, language="en"):
    return stored_parts(take_snapshot(game, assets)) == stored_parts(source.revisions[-1].languages[language])


def test_the_digest_of_plain_values():
    assert (
        stable_digest(b"bytes", "però 'x'", [("a", None), (1,)], {"k": []})
        == "034199fb47c9aab0b79984362005b900"
    )


def test_a_class_of_ours_cannot_get_into_a_stored_digest():
    with pytest.raises(TypeError):
        stable_digest([Size(1, 2)])


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_snapshot_has_the_values_ids_and_digests_that_were_stored(source, language):
    assert as_released(source, localize(source.project, source.game, language).game, source.assets, language)


def test_the_fingerprints_of_cards_and_documents(source):
    snapshot = source.revisions[-1].languages["en"]
    assert snapshot.fingerprints["ships"]["cog"] == "dfe92f626f28721b1b7c89cae5300f46"
    assert snapshot.fingerprint("rules") == "20d3d210683c10f41c317fe509a24050"


def test_an_empty_field_and_the_order_of_fields_change_nothing(source):
    game = localize(source.project, source.game, "en").game
    rules, ships = game.documents["rules"], game.documents["ships"]
    documents = game.documents | {
        "rules": replace(rules, fields={"credits": {}, "cover": "", **dict(reversed(rules.fields.items()))}),
        "ships": replace(ships, fields={**ships.fields, "stats": []}),
    }
    assert as_released(source, replace(game, documents=documents), source.assets)


def test_a_new_or_changed_built_in_template_changes_no_look(source):
    game = localize(source.project, source.game, "en").game
    names = ("unused.html.j2", "icons/new.svg", "card.css")
    templates = source.assets.templates | {
        name: (Asset(BUILT_IN / "templates" / name, "new"),) for name in names
    }
    assert as_released(source, game, replace(source.assets, templates=templates))

"""Keys, and their spelling in files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulepress.model.keys import NO_KEY, Key

pytestmark = pytest.mark.quick


def test_a_key_names_its_component_item_and_field():
    key = Key(("cards",)) / "well" / "text"
    assert (key.component, key.item, key.field, str(key)) == ("cards", "well", "text", "cards/well/text")
    assert list(map(str, key.parents)) == ["cards/well", "cards"]
    assert str(key.relative_to(key.start(1))) == "well/text"


def test_a_key_is_under_whole_steps_only():
    key = Key.parse("cards/well-2/text")
    outers = ("cards/well-2/text", "cards/well-2", "cards", "cards/well", "card", "")
    assert [key.is_under(Key.parse(outer)) for outer in outers] == [True] * 3 + [False] * 3


def test_the_empty_key_names_nothing():
    assert (bool(NO_KEY), NO_KEY.component, NO_KEY.field, NO_KEY.parents) == (False, "", "", [])


@given(st.lists(st.text("ab/ .", min_size=1), min_size=1))
def test_a_key_is_the_same_when_it_is_read_back(names):
    key = NO_KEY
    for name in names:
        key /= name
    assert Key.parse(str(key)) == key

import random

import pytest

from rulepress.model.pairing import Pairing, similarity, words_of


def paired(old, new):
    calls = []

    def likeness(was, now):
        calls.append(None)
        score = similarity(old[was], new[now])
        return score if score >= 0.5 else 0

    pairing = Pairing(range(len(old)), range(len(new)))
    pairing.by_likeness(likeness, lambda at: words_of(old[at]), lambda at: words_of(new[at]))
    return {new[now]: old[was] for now, was in pairing.earlier.items()}, len(calls)


@pytest.mark.parametrize("vocabulary", [1, 6, 2000])
def test_a_renamed_word_is_followed_among_thousands_of_shuffled_texts(vocabulary):
    chance = random.Random(1)
    old = [
        "The player " + " ".join(f"w{chance.randrange(vocabulary)}" for _ in range(7)) for _ in range(2000)
    ]
    new = [text.replace("player", "ship's captain") for text in chance.sample(old, 1900)]
    found, comparisons = paired(old, new)
    assert found == {text: text.replace("ship's captain", "player") for text in new}
    assert comparisons < 50_000


def test_texts_without_spaces_are_alike_by_their_characters():
    assert similarity("玩家抽一张牌并弃一张牌", "船长抽一张牌并弃一张牌") > 0.8

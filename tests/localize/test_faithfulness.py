"""Every accepted translation prints each figure, term and icon of its source, in its own language."""

import random
import re

from rulepress.model import markup
from rulepress.model.keys import Key
from tests.support.html import to_html

TERMS = {"stone": ["kamień", "kamienie", "kamieni"], "wood": ["drewno", "drewna", "drewien"]}
SOURCE_WORDS = re.compile("pietr|legn|spazi|Pozzo")
# Pieces that a careless translator might type, valid or not.
NOISE = [
    *"{}|:*_\\@`", "**", "{}", "{{", "}}", "{n1}", "{n2}", "{n9}", "{2}", "{stone}", "{:wood}",
    "{n1|a|b|c}", "{n1|a}", "{n1 wood}", "{n1|a|b}", "{stone|x}", "{gold}", "{n1x}", "{:n1}", "{n1 n2}",
    "{|a}", "{@cards/well/title}", "{@x}", "{@cards/well/title|a|b|c}", "{n1 :stone}", " ", "słowo",
]  # fmt: skip
CASES = 1500


def source_text(rng):
    """Each figure is another, so that the print shows which are there."""
    figures = iter(rng.sample([1, 2, 5, 22, 37, 48, 69], 4))
    shapes = [
        "{N}",
        "{N stone}",
        "{N :wood}",
        "{N|spazio|spazi}",
        "{stone}",
        "{:wood}",
        "{wood}",
        "{@cards/well/title}",
    ]
    tokens = [rng.choice(shapes).replace("N", str(next(figures))) for _ in range(rng.randint(1, 4))]
    return "Fai " + " e ".join(rng.choice(["%s", "**%s**", "*poi %s*"]) % token for token in tokens)


def translation_of(source, rng):
    text = markup.without_figures(source)[0].replace("spazio|spazi", "pole|pola|pól")
    pieces = re.findall(r"\{[^{}]*\}|\*+|[^{*]+", text)
    for _ in range(rng.choice([0, 1, 1, 2, 3])):
        at = rng.randrange(len(pieces))
        match rng.randrange(5):
            case 0:
                pieces[at] = ""
            case 1:
                pieces[at] = rng.choice(NOISE)
            case 2:
                pieces.insert(at, rng.choice(NOISE))
            case 3:
                pieces.insert(rng.randrange(len(pieces)), pieces.pop(at))
            case _:
                pieces[at] = pieces[at].replace("}", rng.choice(["|a}", "|a|b|c}", "|}", " stone}", ""]))
    return "".join(pieces)


def printed(value):
    html = to_html(value.text, "pl")
    return re.sub("<[^>]*>", " ", html), sorted(re.findall(r'src="(\w+)\.svg"', html))


def test_an_accepted_translation_prints_all_of_its_source(demo, localized):
    rng = random.Random(11)
    sources = {
        f"cards/c{n}/text": f"{source_text(rng)} {'x' * (n % 40)}{'y' * (n // 40)}" for n in range(CASES)
    }
    cards = "".join(f"- {{id: {key.split('/')[1]}, text: '{text}'}}\n" for key, text in sources.items())
    demo.write("cards.yaml", f"- {{id: well, title: Pozzo}}\n{cards}")
    demo.append("terms.yaml", "wood: {one: legno, other: legni, icon: stone.svg}\n")
    written = {key: translation_of(text, rng) for key, text in sources.items()}
    terms = {f"terms/{term}": forms for term, forms in TERMS.items()}
    demo.translate("pl", {"game/title": "Demo", "cards/well/title": "Studnia", **terms, **written})
    polish = localized("pl")
    sources, written = ({Key.parse(key): text for key, text in side.items()} for side in (sources, written))
    originals = {value.key: value for value in localized("it").game.values()}
    doubted = {problem.key for problem in polish.review.doubts}
    accepted = [
        value for value in polish.game.values() if value.key in sources and value.key in polish.review.good
    ]
    assert CASES / 4 < len(accepted) < CASES * 3 / 4
    for value in accepted:
        case = (sources[value.key], written[value.key])
        (text, icons), (original, original_icons) = printed(value), printed(originals[value.key])
        assert not value.is_missing, case
        assert set(re.findall(r"\d+", original)) <= set(re.findall(r"\d+", text)), case
        assert set(icons) == set(original_icons) and len(icons) >= len(original_icons), case
        assert not SOURCE_WORDS.search(text), case
        named = {token.term for token in markup.tokens(originals[value.key].text) if token.term}
        assert named == {token.term for token in markup.tokens(value.text) if token.term}, case
        if "{@cards/well/title}" in written[value.key] and "\\{@" not in written[value.key]:
            assert "Studnia" in text, case
        if "\\" not in written[value.key] and "`" not in written[value.key]:
            assert "**" not in text, case
            assert value.key in doubted or not re.search(r"\{|(?<!\S)\*\S|\S\*(?!\S)", text), case

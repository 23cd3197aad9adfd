"""The JavaScript: its types, and the published page's check of a translation against Python's verdict."""

import random
import subprocess
from collections import Counter

from rulepress.localize.faithfulness import LEFT_OUT, Judge
from rulepress.localize.messages import Message
from rulepress.localize.references import References
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.problems import Place
from rulepress.web.assets import PACKAGE, one_script
from tests.support.browser import browser as browser


def pieces(text):
    return text.split(";")


# What a source can hold, and what else a translator may type.
SOUND = pieces(
    "{n1 stone};{n2};{n3|spazio|spazi};{stone};{:stone};{n4 :coin};{coin|monete};{pietà};{@cards/well/title};"
    "{@cards/well/cost stone};{@cards/well/title|Pozzi};[qui](#setup);[sito](https://example.test/1);3;12;-2;"
    "(−4);1.000;2º;1st;3ème;٣;**forte**;paga;e;石;\\{;{{ x }};l’oste;\n"
)
SLIPS = pieces(
    "{;};{};{n9};{2 stone};{ n1  stone };{n1 stone|a|b|c};{n1 stone|a|b};{n3|a|b|c};{n3|a||c};{stone|**a**};"
    "{stone|2 a};{{n2}};{% n2 %};{wood};{:wood};{1x};{n2|};[](#other);1,000;1\xa0000;4;**;\x07;\ufdd0;{_a};"
    "{@cards/well/title|a};{n1 stone;{n2\xa0};"
    "{ stone | a };{n4\t:coin|a};\\;{@cards/well/cost  stone|a};{# n2 #}"
)


def cases(count):
    chance = random.Random(16)
    for _ in range(count):
        source = chance.sample(SOUND, chance.randint(1, 5))
        text = chance.sample(source, len(source))
        for _ in range(chance.choice((0, 1, 1, 2, 3))):
            at = chance.randrange(len(text) + 1)
            text[at : at + chance.randint(0, 1)] = chance.choice(
                ([], [chance.choice(SOUND)], [chance.choice(SLIPS)])
            )
        message = Message(Key.parse("cards/a/text"), " ".join(source), Place(""), {})
        # The tool's own words hold only blanks.
        if chance.random() < 0.1 and "{n" not in message.source:
            message = Message(Key.parse("rulepress/page/draft"), message.source, Place(""), {})
        if chance.random() < 0.3:
            text = [respelled(piece, chance) for piece in text]
        typed = chance.choice((" ", " ", " ", "")).join(text).strip()
        if chance.random() < 0.05:
            yield (
                Message(Key.parse("terms/stone"), "stone", Place(""), {}, "stones"),
                [typed or "a", "b", "c"],
            )
        elif chance.random() < 0.05:
            yield message, [LEFT_OUT]
        elif typed:
            yield message, [typed]


def respelled(piece, chance):
    """The same token or number, as another translator would type it."""
    if piece.startswith("{") and not piece.startswith("{{"):
        ending = chance.choice(("}", " }", "|a}", " | a | b | c }"))
        return chance.choice(("{", "{ ")) + piece[1:-1].replace(" ", "  ") + ending
    return piece.replace("1.000", "1 000")


def test_the_published_check_never_refuses_what_python_accepts(browser, tmp_path):
    judge = Judge(References(Game("demo", tmp_path, "it", {}, {})), 3, is_other_language=True)
    shared = list(cases(6000))
    sent = [
        {
            "required": judge.required_tokens(message),
            "can_be_left_out": not message.plural and not judge.verdict([LEFT_OUT], message).fault,
            "text": forms[0],
        }
        for message, forms in shared
    ]
    with browser.new_page() as page:
        page.add_script_tag(content=one_script("web/static/translate/verdict.js"))
        refusals = page.evaluate(
            """entries => entries.map(entry => modules["web/static/translate/verdict.js"]
            .checkRequired(entry, entry.text).fault)""",
            sent,
        )
    outcomes = Counter()
    for (message, forms), refusal in zip(shared, refusals, strict=True):
        fault = judge.verdict(forms, message).fault
        assert fault or not refusal, (message.source, forms, refusal)
        if fault.startswith("the translation drops {"):
            assert refusal, (message.source, forms, fault)
        outcomes["both refuse" if refusal else "only Python refuses" if fault else "both accept"] += 1
    assert len(outcomes) == 3 and min(outcomes.values()) > 300


def test_the_scripts_types_are_sound(program):
    options = "--allowJs --checkJs --noEmit --strict --noUnusedLocals --skipLibCheck"
    options += " --target es2022 --module es2022 --lib es2022,dom,dom.iterable"
    command = [program("tsc"), *options.split(), *PACKAGE.rglob("*.js")]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout) == (0, "")

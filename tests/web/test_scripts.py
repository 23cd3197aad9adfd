"""The JavaScript: its types, and its check of a translation against Python's."""

import random
import subprocess
from collections import Counter

from rulepress.localize.faithfulness import Judge
from rulepress.localize.messages import Message
from rulepress.localize.references import References
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.problems import Place
from rulepress.web.assets import PACKAGE, one_script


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
    "{@cards/well/title|a};{n1 stone"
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
        entry = {"key": "cards/a/text", "source": " ".join(source)}
        # The tool's own words hold only blanks.
        if chance.random() < 0.1 and "{n" not in entry["source"]:
            entry["key"] = "rulepress/page/draft"
        typed = chance.choice((" ", " ", " ", "")).join(text).strip()
        if chance.random() < 0.05:
            yield entry | {"plural": "stones"}, [typed or "a", "b", "c"]
        elif typed not in ("", "{}"):
            yield entry, [typed]


def test_the_browsers_check_gives_pythons_verdict(browser, tmp_path):
    judge = Judge(References(Game("demo", tmp_path, "it", {}, {})), 3, is_other_language=True)
    shared = list(cases(4000))
    ours = [
        judge.verdict(
            forms, Message(Key.parse(entry["key"]), entry["source"], Place(""), {}, entry.get("plural", ""))
        )
        for entry, forms in shared
    ]
    with browser.new_page() as page:
        page.add_script_tag(content=one_script("web/static/translate/check.js"))
        theirs = page.evaluate(
            """cases => cases.map(([entry, forms]) => modules["web/static/translate/check.js"]
            .judge(entry, forms, {pluralForms: 3, isOtherLanguage: true}))""",
            [list(case) for case in shared],
        )
    differing = [
        (case, own, other)
        for case, own, other in zip(shared, ours, theirs, strict=True)
        if (own.fault, own.fault or own.doubt) != (other["fault"], other["fault"] or other["doubt"])
    ]
    # Only Python has a Markdown parser, so the browser lets some tangles of stars pass.
    stars = [case for case, own, other in differing if "bold" in own.fault and "bold" not in other["fault"]]
    assert [item for item in differing if item[0] not in stars] == []
    assert len(stars) < 10
    outcomes = Counter("fault" if own.fault else "doubt" if own.doubt else "good" for own in ours)
    assert len(outcomes) == 3 and min(outcomes.values()) > 300


def test_the_scripts_types_are_sound(program):
    options = "--allowJs --checkJs --noEmit --strict --noUnusedLocals --skipLibCheck"
    options += " --target es2022 --module es2022 --lib es2022,dom,dom.iterable"
    command = [program("tsc"), *options.split(), *PACKAGE.rglob("*.js")]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout) == (0, "")

"""Generate a Markdown rulebook of any length, with cross-references, lists, tables and panels."""

import random

_WORDS = "ferry river toll deck card turn player bank rope oar lantern mist crew cargo dusk trade move pay"


def long_rules(chapters: int) -> str:
    """Return a rulebook with this many chapters. A chapter fills about one page of A4."""
    rng = random.Random(chapters)

    def sentence(length: int) -> str:
        return " ".join(rng.choices(_WORDS.split(), k=length)).capitalize() + "."

    def paragraph() -> str:
        link = f"See [](#chapter-{rng.randrange(chapters)})."
        return f"{sentence(22)} **{sentence(3)}** Pay {{2 stone}}. {sentence(25)} {link}"

    parts = []
    for chapter in range(chapters):
        parts += [f"## {sentence(3)[:-1]} {{#chapter-{chapter}}}", paragraph(), paragraph(), paragraph()]
        parts += ["\n".join(f"{step}. {sentence(12)}" for step in range(1, 6)), f"### {sentence(2)[:-1]}"]
        parts += [paragraph(), paragraph(), f"> **Example.** {sentence(30)}"]
        rows = (f"| {sentence(2)} | {{{row} stone}} | {sentence(6)} |" for row in range(1, 6))
        parts += ["| Item | Cost | Effect |\n|---|---|---|\n" + "\n".join(rows), paragraph(), paragraph()]
    return "\n\n".join(parts) + "\n"

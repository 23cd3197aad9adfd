"""Load the words that the tool itself prints. Each file in locale/ has one area's, in several languages.

A file has `where` (for translators), `words`, and optionally `on-request: true` for words that a plain build
does not print. `printed-by`, for the file or for one word, says which games can print them: `game` for all,
`cut`, a kind of component, or KIND.NAME for one whose attribute or field NAME is set.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from rulepress.model import markup
from rulepress.model.components import Component
from rulepress.model.game import Game
from rulepress.model.keys import TOOL_WORDS, Key
from rulepress.model.problems import Place

_FOLDER = Path(__file__).parent / "locale"


class ToolWord(NamedTuple):
    """One of the tool's words, with its markup by language."""

    texts: dict[str, str]
    where: str
    printed_by: list[str]
    on_request: bool
    place: Place

    def shipped_text(self, language: str) -> str | None:
        return self.texts.get(language) or self.texts.get(base_language(language))

    def is_printed_by(self, game: Game) -> bool:
        return any(
            condition == "game"
            or any(_matches(component, condition) for component in game.documents.values())
            for condition in self.printed_by
        )


def _matches(component: Component, condition: str) -> bool:
    """Tell whether a component matches one item of `printed-by`."""
    kind, _, name = condition.partition(".")
    if kind != component.kind and not (kind == "cut" and component.is_cut_out):
        return False
    return not name or bool(getattr(component, name, None) or component.fields.get(name))


@cache
def all_words() -> dict[Key, ToolWord]:
    """Load the words by key, such as `rulepress/sheet/number`."""
    # The base loader leaves every value a string, even Spanish “no”.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    found = {}
    for path in sorted(_FOLDER.glob("*.yaml")):
        area = yaml.load(path.read_bytes(), loader)
        on_request = area.get("on-request") == "true"
        for name, texts in area["words"].items():
            printed_by = texts.pop("printed-by", area["printed-by"])
            found[TOOL_WORDS / path.stem / name] = ToolWord(
                texts, area["where"], printed_by, on_request, Place(str(path))
            )
    return found


def base_language(code: str) -> str:
    """Return a code without its variant: pt for pt_BR."""
    return re.split("[-_@]", code)[0]


def shipped_languages() -> list[str]:
    """List the languages that the tool's words ship in, English first."""
    return list(all_words()[TOOL_WORDS / "page/draft"].texts)


def are_shipped(code: str) -> bool:
    return base_language(code) in shipped_languages()


def fill(word: str, blanks: Mapping[str, str]) -> str:
    """Fill in a word's blanks. Both are markup."""
    return markup.map_tokens(word, lambda token: blanks[token.term])

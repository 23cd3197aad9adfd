"""A game's terms.yaml."""

import re
from pathlib import Path

from rulepress.model.content import Term
from rulepress.model.markup import PLACEHOLDER, TERM_ID
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.pictures import Pictures
from rulepress.read.settings import Settings
from rulepress.read.values import check_characters
from rulepress.read.yamlfile import read_yaml

PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def term_word(text: str) -> str:
    """A term's name, which must fit inside a token. Raises ValueError."""
    if re.search(r"[{}|\n]", text.strip()):
        raise ValueError("a term's name cannot hold {, }, | or a line break")
    try:
        check_characters(text, Place(""))
    except ProblemError as error:
        raise ValueError(error.problems[0].message) from None
    return text.strip()


def read_terms(path: Path, pictures: Pictures, problems: list[Problem]) -> dict[str, Term]:
    root = read_yaml(path, problems) if path.exists() else None
    terms = {}
    for name, node in (Settings(root, None, problems).nodes if root else {}).items():
        place = node.key_place or node.place
        if not re.fullmatch(TERM_ID, name) or PLACEHOLDER.fullmatch(name):
            hint = "Start with a letter, and use no spaces. Catalogs keep n1, n2… for figures."
            problems.append(Problem(place, f"“{name}” cannot be a term's id", hint))
            continue
        if isinstance(node.value, str):
            node = node._replace(value={"other": node})
        settings = Settings(node, (*PLURAL_CATEGORIES, "icon"), problems)
        words = {category: settings.get(category, term_word, "") for category in PLURAL_CATEGORIES}
        forms = {category: word for category, word in words.items() if word}
        if not forms:
            problems.append(Problem(place, f"the term “{name}” has no name", "Give it `one` and `other`."))
        forms.setdefault("other", next(iter(forms.values()), name))
        if icon := settings.get("icon", str, ""):
            try:
                icon = pictures.add(icon, settings.place_of("icon"), "icons")
            except ProblemError as error:
                problems.extend(error.problems)
        terms[name] = Term(forms, icon, place)
    return terms

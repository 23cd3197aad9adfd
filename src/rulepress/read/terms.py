"""Read a game's terms.yaml."""

import re
from collections.abc import Iterator
from pathlib import Path

from rulepress.formats.yamlfile import read_yaml
from rulepress.icons.pictures import shape_of
from rulepress.model.content import Term
from rulepress.model.markup import PLACEHOLDER, TERM_ID
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.colors import parse_color
from rulepress.read.icons import add_icon, open_library
from rulepress.read.pictures import Pictures
from rulepress.read.settings import Settings
from rulepress.read.values import check_characters

PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
TERM_SETTINGS = (*PLURAL_CATEGORIES, "icon", "color", "mark")


def term_word(text: str) -> str:
    """Check and return a term's name, which must fit inside a token. Raises ValueError."""
    if re.search(r"[{}|\n]", text.strip()):
        raise ValueError("a term's name cannot hold {, }, | or a line break")
    try:
        check_characters(text, Place(""))
    except ProblemError as error:
        raise ValueError(error.problems[0].message) from None
    return text.strip()


def read_terms(path: Path, pictures: Pictures, problems: list[Problem]) -> dict[str, Term]:
    # Terms are read first, so this reports the faults in the game's icon files for every later reader too.
    open_library(pictures, problems)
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
        settings = Settings(node, TERM_SETTINGS, problems)
        words = {category: settings.get(category, term_word, "") for category in PLURAL_CATEGORIES}
        forms = {category: word for category, word in words.items() if word}
        if not forms:
            problems.append(Problem(place, f"the term “{name}” has no name", "Give it `one` and `other`."))
        forms.setdefault("other", next(iter(forms.values()), name))
        spans = tuple((form, span) for form in words if words[form] and (span := settings.nodes[form].span))
        terms[name] = Term(forms, _icon(settings, pictures, problems), place, spans)
    problems.extend(_color_only_warnings(terms, pictures))
    return terms


def _color_only_warnings(terms: dict[str, Term], pictures: Pictures) -> Iterator[Problem]:
    """Warn of icons that low ink prints alike. Two terms may share the very same icon."""
    first_with_shape: dict[str, str] = {}
    for name, term in terms.items():
        if not (picture := pictures.found.get(term.icon)):
            continue
        other = first_with_shape.setdefault(shape_of(picture), name)
        if pictures.found[terms[other].icon].digest != picture.digest:
            message = f"only color tells the icon of “{name}” from that of “{other}”"
            hint = "In low ink they look the same. Give one a mark, such as `mark: dot`, or another icon."
            yield Problem(term.place, message, hint, warning=True, code="color-only")


def _icon(settings: Settings, pictures: Pictures, problems: list[Problem]) -> str:
    """Add a term's picture and return its name. A wrong one stays as typed, so its uses add no problems."""
    typed = settings.get("icon", str, "")
    color, mark = settings.get("color", parse_color, ""), settings.get("mark", str, "")
    for name in ("color", "mark"):
        if settings.node(name) and not settings.node("icon"):
            settings.report(
                settings.place_of(name), f"“{name}” needs an icon", "Add a line such as `icon: cube`."
            )
    try:
        return typed and add_icon(pictures, typed, settings.place_of("icon"), color=color, mark=mark)
    except ProblemError as error:
        problems.extend(error.problems)
        return typed

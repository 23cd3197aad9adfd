"""Resolve an SVG's CSS into plain attributes.

WeasyPrint and resvg each know a different part of CSS, and neither knows variables. Both read attributes.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

# resvg reads these only from a `style` attribute.
STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning")
_NOT_PROPERTIES = ("href", "id", "class", "style", "xmlns", "points", "offset")
_GEOMETRY = ("x", "y", "width", "height")
_PROPERTY_NAME = re.compile(r"--.+|[a-z][a-z0-9-]*")
_VARIABLE = re.compile(r"var\(\s*(--[^\s,()]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_FONT = re.compile(r"(.*?)([\d.]+(?:px|pt|em|%|mm))(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL)
_MAX_VARIABLE_DEPTH = 8
_MAX_VALUE_LENGTH = 100_000


class _Declaration(NamedTuple):
    """One CSS property and its value."""

    name: str
    value: str
    is_important: bool


def apply_styles(root: Element) -> None:
    """Replace all stylesheets and `style` attributes. Raises ValueError for a link to a stylesheet."""
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        rules = tinycss2.parse_stylesheet("".join(sheet.itertext()), skip_comments=True, skip_whitespace=True)
        for selector, declarations in _selectors(rules):
            matcher.add_selector(selector, declarations)
    found = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        matched = [declaration for *_, declarations in matcher.match(wrapper) for declaration in declarations]
        own = _declarations(element.get("style")) if "style" in element.attrib else []
        found[element] = sorted([*matched, *own], key=lambda declaration: declaration.is_important)
    # The picture's own size and place come from its frame.
    found[root] = [declaration for declaration in found[root] if declaration.name not in _GEOMETRY]
    _set_attributes(root, found, {})


def _selectors(rules: list[Any]) -> Iterator[tuple[Any, list[_Declaration]]]:
    for rule in rules:
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue
            declarations = _declarations(rule.content)
            yield from ((selector, declarations) for selector in selectors if not selector.pseudo_element)
        elif rule.type == "at-rule":
            condition = tinycss2.serialize(rule.prelude).strip().lower()
            if rule.lower_at_keyword == "import" and "font" not in condition:
                raise ValueError("it has a link to a stylesheet. Put those styles in the picture itself")
            if rule.lower_at_keyword == "media" and re.fullmatch(r"all|screen|\(.*:\s*light\)", condition):
                yield from _selectors(tinycss2.parse_rule_list(rule.content or []))


def _declarations(source: object) -> list[_Declaration]:
    found = []
    for item in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if item.type != "declaration":
            continue
        name = item.name if item.name.startswith("--") else item.lower_name
        value = tinycss2.serialize(item.value).strip()
        # A wide-gamut color comes after an sRGB one, which is the one to print.
        if _PROPERTY_NAME.fullmatch(name) and name not in _NOT_PROPERTIES and not value.startswith("color("):
            found.append(_Declaration(name, value, item.important))
    return found


def _set_attributes(
    element: Element, found: dict[Element, list[_Declaration]], outer: dict[str, str]
) -> None:
    """Write the declarations of a subtree as attributes. `outer` has its ancestors' CSS variables."""
    declared = {declaration.name: declaration.value for declaration in found[element]}
    variables = outer | {name: value for name, value in declared.items() if name.startswith("--")}
    element.attrib.pop("style", None)
    for name, value in declared.items():
        if not name.startswith("--"):
            element.attrib.update(_longhands(name, value))
    for name, value in list(element.items()):
        if name != "href" and (plain := _plain_value(name, value, variables)) != value:
            if plain:
                element.set(name, plain)
            else:
                del element.attrib[name]
    element[:] = [child for child in element if child.tag != "style"]
    for child in element:
        _set_attributes(child, found, variables)


def _longhands(name: str, value: str) -> dict[str, str]:
    if name == "marker":
        return {f"marker-{end}": value for end in ("start", "mid", "end")}
    if name == "font" and (parts := _FONT.fullmatch(value)):
        weight = re.search(r"bold|[1-9]00", parts[1])
        return {
            "font-style": "italic" if re.search("italic|oblique", parts[1]) else "normal",
            "font-weight": weight[0] if weight else "normal",
            "font-size": parts[2],
            "font-family": parts[3],
        }
    if name == "d":
        return {name: value.removeprefix("path(").strip("\"') ")}
    return {name: value}


def _plain_value(name: str, value: str, variables: dict[str, str]) -> str:
    """Substitute the CSS variables in a value, and rewrite it in the syntax of an attribute."""
    for _ in range(_MAX_VARIABLE_DEPTH):
        if "var(" not in value:
            break
        if (
            len(value) + value.count("var(") * max(map(len, variables.values()), default=0)
            > _MAX_VALUE_LENGTH
        ):
            raise ValueError("its CSS variables are too long")
        value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "").strip(), value)
    if name == "transform":
        value = re.sub(r"translateX\(([^)]*)\)", r"translate(\1)", value).replace(
            "translateY(", "translate(0 "
        )
        return "" if value == "none" else re.sub(r"(?<=\d)(px|deg)", "", value)
    if name in ("fill", "stroke", "stop-color", "flood-color"):
        # Inkscape adds a color in a printer's profile, and draw.io one for dark screens.
        value = re.sub(r"\s*icc-color\(.*", "", value).replace("currentcolor", "currentColor")
        value = re.sub(r"^light-dark\(\s*(\w+\([^)]*\)|[^,]+),.*", r"\1", value)
    return re.sub(r"""url\(\s*["']?(#[^"')]*)["']?\s*\)""", r"url(\1)", value)

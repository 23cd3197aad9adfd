"""Read an icon set in Iconify's JSON format. The file comes from a third party, so all of it is checked."""

import json
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulepress.icons.drawing import parse_icon
from rulepress.icons.sets import IconSet
from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError

_NAME = re.compile(r"[\w-]{1,100}")
_DEFAULT_BOX = {"left": 0, "top": 0, "width": 16, "height": 16}
_CREDIT_PART_LENGTH = 100
_SHAPES = {"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use", "symbol", "defs"}
_PAINTS = {"clipPath", "mask", "pattern", "linearGradient", "radialGradient", "stop", "filter"}
_METADATA_TAGS = {"title", "desc", "metadata"}


def read_iconify(path: Path, data: bytes, info: bytes = b"") -> IconSet:
    """Parse an Iconify file into an icon set. Raises ProblemError.

    `info` is the info.json that Iconify's packages keep beside their icons.
    """
    root = _parse_json(path, data)
    prefix, icons, aliases = root.get("prefix"), root.get("icons"), root.get("aliases", {})
    if not isinstance(prefix, str) or not _NAME.fullmatch(prefix):
        hint = 'Add a line such as "prefix": "my-icons".'
        raise ProblemError(Problem(_place_of(path, data, "prefix"), "this icon set has no prefix", hint))
    for key, section in (("icons", icons), ("aliases", aliases)):
        if not isinstance(section, dict):
            message = f"“{key}” must be an object with an entry for each name"
            raise ProblemError(Problem(_place_of(path, data, key), message))
    names = {name.lower(): name for name in (*root["icons"], *aliases) if _NAME.fullmatch(name)}

    def svg(name: str) -> str:
        try:
            return _svg(_resolve_aliases(root, names[name]))
        except ValueError as error:
            place = _place_of(path, data, names[name])
            raise ProblemError(Problem(place, f"cannot use the icon “{prefix}:{name}”: {error}")) from None

    about = root.get("info")
    if about is None and info:
        beside = _parse_json(path.with_name("info.json"), info)
        about = beside if beside.get("prefix", prefix) == prefix else None
    keywords = dict.fromkeys(sorted(names), "")
    return IconSet(
        prefix.lower(), path, keywords, svg, _credit(prefix, about), states_license=isinstance(about, dict)
    )


def _parse_json(path: Path, data: bytes) -> dict[str, Any]:
    try:
        root = json.loads(data)
    except json.JSONDecodeError as error:
        place = Place(str(path), error.lineno, error.colno)
        raise ProblemError(Problem(place, f"this is not valid JSON: {error.msg}")) from None
    except (ValueError, RecursionError):
        raise ProblemError(Problem(Place(str(path)), "this is not valid JSON in UTF-8")) from None
    if not isinstance(root, dict):
        raise ProblemError(Problem(Place(str(path)), "this is not an icon set in Iconify's format"))
    return root


def _place_of(path: Path, data: bytes, key: str) -> Place:
    text = data.decode("utf-8-sig", "replace")
    start = found.start() if (found := re.search(rf'"{re.escape(key)}"\s*:', text)) else 0
    return Place(str(path), text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start))


def _credit(prefix: str, about: object) -> str:
    """Return the set's credit line, or "" if it names neither an author nor a license.

    An example is “Game Icons © GameIcons (game-icons.net), CC BY 3.0 (…)”.
    """

    def text(entry: object, key: str) -> str:
        value = entry.get(key) if isinstance(entry, dict) else None
        words = "".join(filter(str.isprintable, " ".join(value.split()))) if isinstance(value, str) else ""
        return re.sub(r"^https?://(www\.)?|/$", "", words)[:_CREDIT_PART_LENGTH]

    def with_url(entry: object, key: str) -> str:
        name = text({key: entry} if isinstance(entry, str) else entry, key)
        return f"{name} ({text(entry, 'url')})" if name and text(entry, "url") else name

    if not isinstance(about, dict):
        return ""
    author, terms = with_url(about.get("author"), "name"), with_url(about.get("license"), "title")
    terms = terms or with_url(about.get("license"), "spdx")
    if not author and not terms:
        return ""
    return (text(about, "name") or prefix) + (author and f" © {author}") + (terms and f", {terms}")


def _resolve_aliases(root: dict[str, Any], name: str) -> dict[str, Any]:
    """Return an icon's properties. An alias overrides its parent's sizes, and adds to its turns and flips."""
    chain: list[dict[str, Any]] = []
    while not chain or "body" not in chain[-1]:
        entry = root["icons"].get(name, root.get("aliases", {}).get(name))
        if not isinstance(entry, dict):
            raise ValueError(f"the file has no drawing for “{name[:60]}”")
        if len(chain) > limits.NESTING:
            raise ValueError("its aliases go round in a circle")
        chain.append(entry)
        name = str(entry.get("parent", name))
        if "body" not in entry and "parent" not in entry:
            raise ValueError("it has no “body”")
    icon: dict[str, Any] = {"body": chain[-1]["body"]}
    for key, default in _DEFAULT_BOX.items():
        icon[key] = next((_number(entry, key) for entry in (*chain, root) if key in entry), default)
    icon["rotate"] = int(sum(_number(entry, "rotate") for entry in (*chain, root) if "rotate" in entry)) % 4
    for key in ("hFlip", "vFlip"):
        icon[key] = sum(bool(entry.get(key)) for entry in (*chain, root)) % 2
    return icon


def _number(entry: dict[str, Any], key: str) -> float:
    value = entry[key]
    if type(value) not in (int, float) or not abs(value) < 1e6:
        raise ValueError(f"its “{key}” is not a usable number")
    return float(value)


def _svg(icon: dict[str, Any]) -> str:
    width, height = icon["width"], icon["height"]
    if min(width, height) <= 0:
        raise ValueError("its width and height must be more than 0")
    if not isinstance(icon["body"], str):
        raise ValueError("its “body” is not text")
    try:
        body = parse_icon(f'<g xmlns:xlink="http://www.w3.org/1999/xlink">{icon["body"]}</g>')
    except (ElementTree.ParseError, UnicodeError) as error:
        raise ValueError(f"its “body” is not valid SVG: {str(error).partition(':')[0]}") from None
    _sanitize(body, depth=0)
    if not len(body):
        raise ValueError("its “body” draws nothing")
    if not any("fill" in part.attrib or "stroke" in part.attrib for part in body.iter()):
        body.set("fill", "currentColor")
    # About its center, the drawing is first flipped and then turned.
    center = f"{-icon['left'] - width / 2:g} {-icon['top'] - height / 2:g}"
    flips = f"{-1 if icon['hFlip'] else 1} {-1 if icon['vFlip'] else 1}"
    if icon["rotate"] % 2:
        width, height = height, width
    turn = f"rotate({icon['rotate'] * 90}) scale({flips})"
    body.set("transform", f"translate({width / 2:g} {height / 2:g}) {turn} translate({center})")
    return f'<svg viewBox="0 0 {width:g} {height:g}">{ElementTree.tostring(body, "unicode")}</svg>'


def _sanitize(element: Element, depth: int) -> None:
    """Keep only shapes and paints, and turn styles into attributes. Raises ValueError for anything else."""
    if depth > limits.NESTING:
        raise ValueError("it is nested too deeply")
    if element.tag not in _SHAPES | _PAINTS and not re.fullmatch("fe[A-Z][A-Za-z]+", element.tag):
        raise ValueError(f"it holds <{element.tag[:30]}>, and an icon can hold only still shapes")
    styles = re.findall(r"([a-z][a-z-]*)\s*:\s*([^;]+)", element.attrib.pop("style", ""))
    attributes = {name.rpartition("}")[2]: value.strip() for name, value in (*element.items(), *styles)}
    element.attrib.clear()
    element.text = element.tail = None
    for name, value in attributes.items():
        links = [value] if name == "href" else re.findall(r"(?i)url\(\s*['\"]?(.?)", value)
        if "\\" in value or not all(link.startswith("#") for link in links):
            raise ValueError("it links to something outside itself")
        if name not in ("class", "style") and not name.lower().startswith(("on", "data-")):
            element.set(name, re.sub("(?i)^currentcolor$", "currentColor", value))
    element[:] = [child for child in element if child.tag not in _METADATA_TAGS]
    for child in element:
        _sanitize(child, depth + 1)

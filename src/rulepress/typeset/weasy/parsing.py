"""Parse HTML, and spare the parser the attributes that cards and table rows repeat.

Attributes take most of the parser's time. So it gets a number in the place of a plain tag's attributes, and
they are put back on the element that it makes.
"""

import re
from functools import lru_cache
from typing import Any

from rulepress.typeset.weasy.defaults import PlainHtml
from rulepress.typeset.weasy.faults import TEMPLATES_URL

# The name of the attribute with the number: a noncharacter, which no source can hold.
_NUMBER = "\ufdef"
# An attribute that means just what it spells: it has no entity, and no character that the parser replaces.
_ATTRIBUTE = re.compile(r'[ \n]+([a-z][a-z0-9-]*)(?:="([^"&\r\0]*)")?')
# The parser treats these elements alike whatever their attributes, and never copies one.
_PLAIN_TAG = re.compile(rf"<(div|span|img|section|p|li|tr|td|th|h[1-6])((?:{_ATTRIBUTE.pattern})+)[ \n]*>")


def parse_html(source: str, fetcher: Any) -> PlainHtml:
    """Return WeasyPrint's HTML object for this source, with the tree that its parser would make."""
    taken_out: dict[str, str] = {}

    def numbered(tag: re.Match[str]) -> str:
        number = str(len(taken_out))
        taken_out[number] = tag[2]
        return f'<{tag[1]} {_NUMBER}="{number}">'

    html = PlainHtml(string=_PLAIN_TAG.sub(numbered, source), base_url=TEMPLATES_URL, url_fetcher=fetcher)
    # The parser respells the attributes of SVG, whose elements have a namespace.
    elements = [
        found for found in html.etree_element.iter() if _NUMBER in found.attrib and found.tag[0] != "{"
    ]
    if sorted(element.get(_NUMBER) for element in elements) != sorted(taken_out):
        # Something only looked like a tag, as in a comment or a <style>, and must keep its spelling.
        return PlainHtml(string=source, base_url=TEMPLATES_URL, url_fetcher=fetcher)
    for element in elements:
        element.attrib.update(_attributes(taken_out[element.attrib.pop(_NUMBER)]))
    return html


@lru_cache(maxsize=4096)
def _attributes(spelling: str) -> dict[str, str]:
    attributes: dict[str, str] = {}
    for name, value in _ATTRIBUTE.findall(spelling):
        attributes.setdefault(name, value)  # Of two with one name, the first counts.
    return attributes

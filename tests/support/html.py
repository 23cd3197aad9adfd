"""One text as HTML, without a game around it."""

from pathlib import Path

from rulepress.model import markup
from rulepress.model.content import Asset
from rulepress.model.inline_parser import parse
from rulepress.typeset.html.text import TextWriter
from rulepress.typeset.jobs import Setup


def to_html(text, locale):
    """Every term has the icon TERM.svg."""
    icons = {token.term: f"{token.term}.svg" for token in markup.tokens(text)}
    setup = Setup(
        None, locale, pictures={name: Asset(Path(name), "") for name in icons.values()}, icons=icons
    )
    return TextWriter(setup, str, str).html(parse(text))

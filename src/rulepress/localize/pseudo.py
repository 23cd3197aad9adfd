"""Make a pseudo-language, 40% longer than the source, to test a layout before anyone translates."""

import re

from rulepress.model import markup

GROWTH = 0.4
# A word, or the target of a link, which must stay as it is.
_WORD = re.compile(r"\]\([^()\s]*\)|(?P<word>[^\W\d_]+)")
_ACCENTS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")


def stretch(text: str, growth: float = GROWTH) -> str:
    """Lengthen the words of `text`, and keep its tokens and emphasis."""
    owed = 0.0
    done = 0

    def longer(match: re.Match[str]) -> str:
        nonlocal owed, done
        if not match["word"]:
            done += len(match[0])
            return match[0]
        # The spaces and marks before a word grow too, by way of the word.
        owed += (match.end() - done) * growth
        done = match.end()
        extra = round(owed)
        owed -= extra
        word = match[0]
        return (word + (word.lower() * (extra + 1))[:extra]).translate(_ACCENTS)

    parts: list[str | markup.Token] = []
    for part in markup.parse(text):
        done = 0
        if isinstance(part, str):
            parts.append(_WORD.sub(longer, part))
        else:
            parts.append(part._replace(forms=tuple(stretch(form, growth) for form in part.forms)))
    return markup.join(parts)

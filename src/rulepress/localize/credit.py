"""Let a translator be credited, by an optional entry in the catalog, as is usual with gettext."""

from rulepress.model.keys import TOOL_WORDS

CREDIT_KEY = TOOL_WORDS / "translator"
CREDIT_SOURCE = "translator-credits"
CREDIT_NOTE = (
    "Optional: a line in your language that credits you, such as “Translated by …”. "
    "It prints as typed, in the margin of card sheets and at the end of the rules."
)


def credit_line(typed: str) -> str:
    """Return the line to print. A copy of the source stands for none, and so does `{}`."""
    line = " · ".join(" ".join(part.split()) for part in typed.splitlines() if part.strip())
    return "" if line in (CREDIT_SOURCE, "{}") else line

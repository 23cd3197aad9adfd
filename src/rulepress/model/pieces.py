"""What is typeset, whichever kind of component it comes from."""

from dataclasses import dataclass, field

from rulepress.model.content import Fields
from rulepress.model.problems import Place


@dataclass(frozen=True)
class Subject:
    """A template's data. `about` and `place` locate its problems, and do not change what prints."""

    fields: Fields
    about: str = field(compare=False)
    place: Place = field(compare=False)

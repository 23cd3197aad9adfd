"""Write out short references, such as `{@lawyer/name}`. Later stages and catalogs see only whole keys."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from rulepress.model.content import Value, references_in
from rulepress.model.game import Game
from rulepress.model.keys import ERRATA, Key
from rulepress.model.markup import REFERENCE

# An escaped character, which is passed over, or the start of a reference.
_REFERENCE = re.compile(rf"\\.|(\{{\s*@)({REFERENCE})", re.DOTALL)


class KeyIndex:
    """The keys that a short reference can stand for."""

    def __init__(self, keys: Iterable[Key]) -> None:
        self._by_step: dict[str, list[Key]] = defaultdict(list)
        # A reason's key ends as that of the value which it explains, and would make each one ambiguous.
        for key in (key for key in keys if not key.is_under(ERRATA)):
            for step in dict.fromkeys(key.steps):
                self._by_step[step].append(key)

    def matches(self, short: Key) -> list[Key]:
        """List the keys that have all the steps of `short`, in order. Those that end as it does go first."""
        rarest = min((self._by_step.get(step, []) for step in short.steps), key=len)
        found = [key for key in rarest if _has_steps(key, short)]
        return [key for key in found if key.field == short.field] or found


def _has_steps(key: Key, short: Key) -> bool:
    remaining = iter(key.steps)
    return all(step in remaining for step in short.steps)


def find_whole_keys(game: Game) -> dict[Key, Key]:
    """Return the key that each short reference stands for, where one value alone matches."""
    named = {token.reference for value in game.values() for token in references_in(value)}
    known = {value.key: None for value in game.quotable_values()} if named else {}
    if not (short := named - known.keys()):
        return {}
    index = KeyIndex(known)
    return {key: found[0] for key in short if len(found := index.matches(key)) == 1}


def written_out(text: str, whole_keys: Mapping[Key, Key]) -> str:
    """Return a text with each short reference replaced by its whole key."""

    def whole(match: re.Match[str]) -> str:
        key = whole_keys.get(Key.parse(match[2] or ""))
        return f"{match[1]}{key}" if key else match[0]

    return _REFERENCE.sub(whole, text)


def with_whole_keys(value: Value, whole_keys: Mapping[Key, Key]) -> Value:
    return value._replace(text=written_out(value.text, whole_keys)) if references_in(value) else value

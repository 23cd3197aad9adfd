"""Keys, which name a game's values and the things that hold them."""

from dataclasses import dataclass


@dataclass(frozen=True, order=True, slots=True)
class Key:
    """The name of a value, such as `cards/well/text`, or of a card, section or component that holds values.

    A key is a string only in files and messages: `Key.parse` reads that spelling, and `str` writes it.
    The empty key names nothing, and is false.
    """

    steps: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str) -> "Key":
        return Key(tuple(text.split("/")) if text else ())

    def __str__(self) -> str:
        return "/".join(self.steps)

    def __reduce__(self) -> tuple[type["Key"], tuple[tuple[str, ...]]]:
        # A cached deck holds thousands of keys, and a dataclass's own way to restore one is slow.
        return Key, (self.steps,)

    def __bool__(self) -> bool:
        return bool(self.steps)

    def __truediv__(self, inner: "str | Key") -> "Key":
        """Return the key of something inside this one, as in `deck / "well" / "text"`."""
        # A name with a slash counts as several steps, as it will when the key is read back from a file.
        return Key((*self.steps, *(inner.steps if isinstance(inner, Key) else inner.split("/"))))

    @property
    def component(self) -> str:
        """The name of the component, or a reserved word such as `game` or `terms`."""
        return self.steps[0] if self.steps else ""

    @property
    def item(self) -> str:
        """The step after the component: the id of a card, a section or a term."""
        return self.steps[1] if len(self.steps) > 1 else ""

    @property
    def field(self) -> str:
        """The last step, which for a value is the name of its field."""
        return self.steps[-1] if self.steps else ""

    @property
    def parent(self) -> "Key":
        """The key of what directly holds this."""
        return Key(self.steps[:-1])

    @property
    def parents(self) -> list["Key"]:
        """The keys of all that holds this, nearest first."""
        return [self.start(depth) for depth in range(len(self.steps) - 1, 0, -1)]

    def start(self, depth: int) -> "Key":
        """Return the key's first steps: one gives its component, and two give its card or section."""
        return Key(self.steps[:depth])

    def is_under(self, outer: "Key") -> bool:
        """Tell whether this is `outer`, or something inside it."""
        return bool(outer) and self.steps[: len(outer.steps)] == outer.steps

    def relative_to(self, outer: "Key") -> "Key":
        """Return the steps after `outer`. A key that is not under it stays whole."""
        return Key(self.steps[len(outer.steps) :]) if self.is_under(outer) else self


NO_KEY = Key()
# These first steps name no component: the game's own fields, its terms, its errata notes, the tool's words.
GAME, TERMS, ERRATA, TOOL_WORDS = RESERVED = tuple(
    Key((name,)) for name in ("game", "terms", "errata", "rulepress")
)

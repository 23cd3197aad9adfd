"""Stream the zipped XML inside a workbook, within the size limits."""

import io
import zipfile
from collections.abc import Callable
from functools import lru_cache
from xml.parsers import expat

from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError

_CHUNK = 1 << 18
_LONGEST_TAG = 1 << 21
_DEEPEST = 200

Attributes = dict[str, str]


class Archive:
    """A workbook's zip file, with a running count of what was unpacked from it."""

    def __init__(self, data: bytes, path: str) -> None:
        self.path = path
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._members = {info.filename.replace("\\", "/").lower(): info for info in self._zip.infolist()}
        self._elements = self._characters = self._unpacked = 0
        # zipfile never yields more than a member's stated size, so the sum can be trusted.
        if sum(info.file_size for info in self._zip.infolist()) > limits.UNPACKED_BYTES:
            raise self._too_large()

    def __contains__(self, member: str) -> bool:
        return member.lower() in self._members

    def refusal(self, what: str) -> ProblemError:
        hint = "Copy the cards into a new workbook, or save their sheet as CSV."
        return ProblemError(Problem(Place(self.path), f"this workbook {what}, which is over the limit", hint))

    def parse(
        self,
        member: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] = lambda name: None,
        text: Callable[[str], None] = lambda data: None,
    ) -> None:
        """Parse a member, and call back for each tag and text. Element names come without their prefix."""
        depth = 0

        def on_start(name: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > _DEEPEST:
                raise self.refusal(f"is nested more than {_DEEPEST} levels deep")
            start(_local_name(name), attributes)

        def on_end(name: str) -> None:
            nonlocal depth
            depth -= 1
            end(_local_name(name))

        def on_text(data: str) -> None:
            self.count_text(len(data))
            text(data)

        def on_doctype(*_: object) -> None:
            raise ValueError("no workbook has a DOCTYPE, and its entities could expand without bound")

        info = self._members[member.lower()]
        # Several sheets can name one member.
        self._unpacked += info.file_size
        if self._unpacked > limits.UNPACKED_BYTES:
            raise self._too_large()
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("only deflate is unpacked in bounded steps")
        self._count_elements(info)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = on_start, on_end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = on_text, on_doctype
        fed = 0
        with self._zip.open(info) as stream:
            while chunk := stream.read(_CHUNK):
                parser.Parse(chunk, False)
                fed += len(chunk)
                if fed - parser.CurrentByteIndex > _LONGEST_TAG:
                    raise self.refusal("holds a tag of several MB")
        parser.Parse(b"", True)

    def count_text(self, length: int) -> None:
        self._characters += length
        if self._characters > limits.SOURCE_BYTES:
            raise self.refusal(f"holds more than {limits.SOURCE_BYTES:,} characters")

    def _count_elements(self, info: zipfile.ZipInfo) -> None:
        """Refuse a member with too many elements before the much slower parsing starts."""
        with self._zip.open(info) as stream:
            while chunk := stream.read(_CHUNK):
                self._elements += chunk.count(b"<") - chunk.count(b"</")
                if self._elements > 5 * limits.VALUES:
                    raise self.refusal("holds too many cells or styles")

    def _too_large(self) -> ProblemError:
        return self.refusal(f"unpacks to more than {limits.UNPACKED_BYTES / 1e6:,.0f} MB")


@lru_cache(maxsize=512)
def _local_name(name: str) -> str:
    return name.rpartition(":")[2]


def unprefixed(attributes: Attributes) -> Attributes:
    return {_local_name(name): value for name, value in attributes.items()}

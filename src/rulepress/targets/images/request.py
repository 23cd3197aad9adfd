"""Hold and validate the options of an export."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from rulepress.model.problems import UsageError


@dataclass(frozen=True)
class ExportRequest:
    """An export's options. Creating one raises UsageError for options that do not go together."""

    target: str
    dpi: int | None = None
    base_url: str | None = None
    since: str | None = None
    languages: tuple[str, ...] = ()
    low_ink: bool = False
    draft: bool = False

    def __post_init__(self) -> None:
        if self.dpi is not None and self.target != "png":
            raise UsageError(f"--dpi is for --to png; {self.target} sets its own pixel sizes")
        if self.base_url is not None and self.target != "tts":
            raise UsageError(f"--base-url is for --to tts, not {self.target}")
        if self.base_url is not None and not _is_web_folder(self.base_url):
            raise UsageError(
                "--base-url needs the address of a folder, such as https://example.com/cards, "
                f"with no ? or #, not “{self.base_url}”"
            )
        if self.since == "":
            raise UsageError("--since needs a revision")

    def variant(self, language: str) -> str:
        """Return the end of a folder's name, so that no kind of export replaces another."""
        reprint = f"-reprint-since-{self.since}" if self.since else ""
        return f"{language}{reprint}{'-low-ink' if self.low_ink else ''}{'-draft' if self.draft else ''}"


def _is_web_folder(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    is_plain = url.isprintable() and url == url.strip() and not {"?", "#"} & set(url)
    return is_plain and parts.scheme in ("http", "https") and bool(parts.hostname) and " " not in parts.netloc

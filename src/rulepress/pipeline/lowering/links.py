"""The links, small pictures, code and struck words of a Markdown document, made ready for typesetting."""

import re
from urllib.parse import quote

from rulepress.localize.localized import LocalizedGame
from rulepress.model import inline, markup
from rulepress.model.content import Fields, Value, map_fields
from rulepress.model.flow import groups_in

_CODE = re.compile(r"\\.|(?<![^\W_])`((?:\\.|[^`\\])+)`")
_STRUCK = re.compile(r"\\.|~~((?:\\.|[^\\])+?)~~")


def with_links(fields: Fields, localized: LocalizedGame) -> Fields:
    return map_fields(fields, _Linker(fields, localized).marked)


class _Linker:
    """What replaces Markdown's spelling by the marks of `model.inline`, in one document and language."""

    def __init__(self, fields: Fields, localized: LocalizedGame) -> None:
        self._localized = localized
        groups = [group for group in groups_in(fields) if "id" in group]
        self._headings = {
            str(group["id"]): title.text
            for group in groups
            if isinstance(title := group.get("title"), Value) and "key" not in group
        }
        self._pictures = {
            str(group["id"]): picture
            for group in groups_in(fields.get("inline-pictures", []))
            if isinstance(picture := group["picture"], Value)
        }

    def marked(self, value: Value) -> Value:
        if value.kind != "text":
            return value
        text = inline.LINK.sub(self._link, value.text)
        text = _CODE.sub(lambda code: inline.enclosed("code", code[1]) if code[1] else code[0], text)
        text = _STRUCK.sub(lambda run: inline.enclosed("struck", run[1]) if run[1] else run[0], text)
        return value._replace(text=text)

    def _link(self, link: re.Match[str]) -> str:
        """What leads nowhere, as may happen in a draft's translation, prints as typed."""
        label, target = link["label"], link["target"]
        if link["picture"]:
            return self._picture(target, label) if target in self._pictures else link[0]
        if target.startswith("#") and (name := target[1:]) in self._headings:
            address = f"#{quote(name)}"
            page = self._localized.word("document/page", page=inline.mark("page", address)).text
            words = inline.LINK.sub(self._link, label or self._headings[name])
            return inline.enclosed("link", f"{words} {inline.enclosed('unbroken', f'({page})')}", address)
        if inline.WEB_ADDRESS.match(target):
            return inline.enclosed("link", inline.LINK.sub(self._link, label), target)
        return link[0]

    def _picture(self, target: str, alt: str) -> str:
        picture = self._pictures[target]
        if picture.is_missing:
            return markup.escape(f"[{target}]")
        return inline.mark(
            "card" if picture.kind == "card" else "picture", picture.text, markup.plain(alt) or "•"
        )

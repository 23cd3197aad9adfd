"""A document prints the same with the default rules that it needs as with all of them."""

import pytest

from rulepress.typeset.weasy.defaults import PlainHtml

BODIES = {
    "list": '<ol style="text-transform: uppercase; list-style: lower-alpha"><li>Uno<li>Due</ol>',
    "stray item": '<p style="display: list-item; margin-left: 9mm; list-style: lower-alpha; '
    'counter-increment: list-item; text-transform: uppercase">Uno</p>',
    "item before": "<style>p::before { content: 'Uno'; display: list-item; list-style: lower-alpha inside; "
    "text-transform: uppercase }</style><p>Due</p>",
    "footnote": '<p>Uno<span style="float: footnote">Due</span></p>',
    "footnote by a variable": '<p style="--how: footnote">Uno<span style="float: var(--how)">Due</span></p>',
    "note": '<p>Uno<span style="position: note(note)">Due</span></p>',
}


@pytest.mark.parametrize("kind", BODIES)
def test_markers_and_notes_keep_their_default_style(demo, monkeypatch, kind):
    demo.write(
        "game.yaml", "title: Demo\nlanguage: it\ndocuments:\n  rules: {kind: document, source: r.yaml}\n"
    )
    demo.write("r.yaml", "a: {title: Regole}\n")
    demo.template("document.html.j2", f'<html lang="it"><title>Demo</title>{BODIES[kind]}</html>')

    def printed():
        demo.build("--paper", "a4", "--jobs", "1", "--no-cache")
        return demo.pdf("rules-it-a4")

    lean = printed()
    assert "uno" in "".join(char.text for char in lean.pages[0].chars).lower()
    monkeypatch.setattr(PlainHtml, "has_rare_parts", True)
    assert printed().data == lean.data

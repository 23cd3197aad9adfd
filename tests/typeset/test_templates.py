"""A project's own look, and what a template may not do."""

import http.server
import threading

import pytest

from tests.support.project import ICON, ROOT


def test_a_project_overrides_one_block(demo):
    demo.template(
        "card.html.j2",
        '{% extends "rulepress/card.html.j2" %}'
        '{% block title %}<div class="title">«{{ card.title }}»</div>{% endblock %}',
    )
    demo.build()
    assert demo.pdf().cards[2].text == "«Mulino» Avanza di 3. mill"


def test_a_card_template_can_have_lists_and_generated_content(demo):
    demo.template("card.html.j2", '<ol><li class="own">{{ card.title }}</li></ol>')
    demo.template("card.css", '.own::after { content: "!" }')
    demo.build()
    assert sorted(demo.pdf().cards[0].text.replace(" ", "")) == sorted("1.Pozzo!")


def test_filters_leave_a_texts_icons_whole(demo):
    demo.template("card.html.j2", "{{ card.text | upper }} {{ card.text | trim | plain }}")
    demo.build()
    assert demo.pdf().cards[0].text == "PAGA 2 PIETRE E PESCA UNA CARTA. Paga 2 pietre e pesca una carta."


def test_a_template_may_be_a_back_alone(demo):
    demo.append("game.yaml", "    template: own\n")
    demo.template("own-back.html.j2", "{# {% block old %}{% endblock %} #}«{{ back.text }}»")
    demo.build("--layout", "duplex")
    assert demo.pdf("cards-it-a4-duplex").pages[1].cards[0].text == "«Villaggio»"


def test_a_caller_that_silences_weasyprint_does_not_silence_the_checks(demo, caplog):
    caplog.set_level("CRITICAL", "weasyprint")
    demo.template("card.css", ".card { silenced: 1 }")
    assert "silenced" in demo.fails("check")


def test_a_stylesheet_adds_to_the_built_in_one_and_a_games_folder_comes_last(demo):
    demo.template("card.css", ".card > .ground { background: #0f0 } .card > .panel { background: #f00 }")
    demo.template("demo/card.css", ".card > .panel { background: #ff0 }")
    demo.build()
    page = demo.pdf().pages[0]
    cut = page.cards[0].cut
    assert page.color_at(cut.left + 1, cut.top + 20) == (0, 255, 0)
    assert page.color_at(cut.left + 8, cut.top + 20) == (255, 255, 0)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("card.html.j2", "<p>\n{% if %}", "card.html.j2:2:1: template: Expected an expression"),
        ("card.html.j2", "<p>\n\n{{ card.titel }}", "card.html.j2:3:1: template:"),
        ("card.html.j2", "{{ 1 / 0 }}", "template: division by zero"),
        ("card.html.j2", "{% include 'card.html.j2' %}", "template: maximum recursion"),
        ("card.html.j2", "{{ ''.__class__.__mro__ }}", "a template may not use “__class__”"),
        ("card.html.j2", "{{ fit.__self__ }}", "a template may not use “__self__”"),
        ("card.html.j2", "{{ card.title._compact }}", "a template may not use “_compact”"),
        ("card.html.j2", "{{ 'a' * 10**9 }}", "too large"),
        ("card.html.j2", "{% include '../content/demo/game.yaml' %}", "cannot find the template"),
        ("card.html.j2", '\n<img src="gone.svg">', "card.html.j2:2:11: cannot load “gone.svg”"),
        ("card.css", "\n.card { background: url(gone.png) }", "card.css:2:25: cannot load “gone.png”"),
        ("card.html.j2", '\n\n<p style="colour: red">', "card.html.j2:3:11: cannot use `colour"),
        ("card.html.j2", "{% extends 'card.html.j2' %}", "this template extends itself"),
        ("card.html.j2", "{% extends 'rulepress/card.html.j2' %}{% block titel %}{% endblock %}", "“title”?"),
        ("card.html.j2", "<section>", "must close every tag"),
        (
            "card.html.j2",
            '<div style="height: 3mm; width: 9mm; overflow: hidden">{{ card.text }}</div>',
            "cards/well",
        ),
        ("card.html.j2", '<p style="margin-top: 95mm">{{ card.text }}</p>', "overflows its box"),
        ("card.css", "\n.title { colour: red }", "card.css:2:10: cannot use `colour: red"),
        (
            "card.css",
            "\n.card > .title { font-family: DejaVu Sans }",
            "card.css:2:31: the font “DejaVu Sans” is not in fonts/",
        ),
        ("card.css", "@font-face { font-family: A; src: url(a.ttf) }", "put the file in fonts/"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_template_is_a_problem(demo, name, content, expected):
    demo.template(name, content)
    assert expected in demo.fails("build", "--paper", "a4")
    assert not demo.output.exists()


def test_files_that_nothing_uses_get_a_warning(demo):
    demo.template("cards.css", "")
    demo.write("locale/Inglese.po", "")
    warnings = demo.build().err
    assert "cards.css:1:1: warning: this file is not used" in warnings
    assert "Inglese.po:1:1: warning: this catalog is not used" in warnings


@pytest.mark.parametrize(("name", "length"), [("a.ttf", 2), ("a.ttf", 50_000), ("a.woff2", 9)])
def test_a_file_that_is_no_whole_font_is_a_problem(demo, name, length):
    (demo.root / "fonts").mkdir()
    (demo.root / "fonts" / name).write_bytes((ROOT / "fonts" / "Alegreya-Bold.ttf").read_bytes()[:length])
    assert f"{name}:1:1: this is not a readable TrueType or OpenType font" in demo.fails("build")


@pytest.fixture
def outside(tmp_path):
    path = tmp_path / "outside.svg"
    path.write_text(ICON.format("#f0f"))
    return path


@pytest.fixture
def server():
    """A server of our own, which notes every request."""
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{listener.server_port}/a.svg", requests
        listener.shutdown()


WRAPPER = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


@pytest.mark.parametrize("target", ["file", "relative", "server"])
@pytest.mark.parametrize("way", ["cell", "img", "background", "import", "svg image", "svg use"])
def test_nothing_outside_the_project_is_loaded(demo, outside, server, way, target):
    url = {"file": outside.as_uri(), "relative": "../../../outside.svg", "server": server[0]}[target]
    if way == "cell":
        demo.write("cards.yaml", f"- image: {url}\n")
    elif way == "img":
        demo.template("card.html.j2", f'<img src="{url}">')
    elif way == "background":
        demo.template("card.css", f".card {{ background: url({url}) }}")
    elif way == "import":
        demo.template("card.css", f"@import url({url});")
    else:
        element = (
            f'<image href="{url}" width="9" height="9"/>' if way == "svg image" else f'<use href="{url}#a"/>'
        )
        demo.write("icons/stone.svg", WRAPPER.format(element))
    demo.fails("build", "--paper", "a4")
    assert not demo.output.exists()
    assert server[1] == []


@pytest.mark.parametrize(
    "link",
    [
        "icons/stone.svg",
        "cards.yaml",
        "terms.yaml",
        "locale/en.po",
        "revisions/1.yaml",
        "../../templates/card.css",
        "../../fonts/a.ttf",
    ],
)
def test_a_link_out_of_the_project_is_refused(demo, outside, link):
    path = demo.write(link, "")
    path.unlink()
    path.symlink_to(outside)
    assert "is outside the project" in demo.fails("build")


def test_no_name_or_link_puts_a_file_outside_the_output(demo, tmp_path):
    demo.edit("game.yaml", "  cards:", "  ../../x:")
    assert "a document cannot be named" in demo.fails("build")
    demo.edit("game.yaml", "  ../../x:", "  cards:")
    (tmp_path / "elsewhere").mkdir()
    demo.output.parent.mkdir()
    demo.output.symlink_to(tmp_path / "elsewhere")
    assert "a link leads out" in demo.fails("build")
    assert not list((tmp_path / "elsewhere").iterdir())


def test_an_inline_svg_may_declare_its_namespaces(demo):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    drawing = f'<svg {names} width="200" height="200"><path d="M0 0h200v200H0z" fill="#0f0"/></svg>'
    demo.template("card.html.j2", "{{ card.title }} {{ card.text }}" + drawing)
    demo.build()
    page = demo.pdf().pages[0]
    assert page.color_at(*page.cards[0].cut.center) == (0, 255, 0)

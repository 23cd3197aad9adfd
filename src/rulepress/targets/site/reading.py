"""Stage the page on which a document is read as text, at any width.

It is made from what the PDF prints, so it needs to know no block and no template.
"""

from rulepress.model.inline_parser import plain
from rulepress.model.pieces import Flow
from rulepress.pipeline.producer import PagesWanted, Producer
from rulepress.targets.site.page_templates import PAGE_TEMPLATES
from rulepress.targets.site.reading_html import ReadingWriter
from rulepress.targets.site.reading_pictures import ReadingPictures
from rulepress.targets.site.staging import Staging
from rulepress.targets.site.words import SiteWords
from rulepress.web.assets import asset_text
from rulepress.web.names import component_title, game_title
from rulepress.web.pictures import first_paper


def stage_reading(producer: Producer, flow: Flow, staging: Staging, folder: str, say: SiteWords) -> str:
    """Stage a document's page and pictures. Return its address from `folder`, or "" if it does not print."""
    version = producer.version
    (pages,) = producer.pages([PagesWanted(flow, first_paper(version.game, flow.name), low_ink=False)])
    if not pages or not pages.content:
        return ""
    pictures = ReadingPictures(producer, flow, pages.pdf, staging, folder)
    html = PAGE_TEMPLATES.get_template("reading.html.j2").render(
        say=say,
        game=game_title(version.game),
        title=component_title(version.localized, flow.name),
        stamp=plain(version.stamp("").text),
        content=ReadingWriter(pictures.address).write(pages.content),
    )
    address = f"read-{flow.name}.html"
    staging.add(f"{folder}/{address}", html.encode())
    styles = asset_text("web/static/base.css") + "\n" + asset_text("targets/site/static/reading.css")
    staging.add("assets/reading.css", styles.encode())
    return address

"""SVGs with one feature each, written the way that editors and icon sites write them."""

import base64
import io

from PIL import Image


def svg(body, root='viewBox="0 0 100 100"'):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink" {root}>{body}</svg>'
    )


def data_address(data, kind):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def quarters(size=(800, 800), kind="PNG", **options):
    """Red, green, blue and yellow, from the upper left corner in reading order."""
    image = Image.frombytes("RGB", (2, 2), bytes([255, 0, 0, 0, 160, 0, 0, 0, 255, 255, 255, 0]))
    file = io.BytesIO()
    image.resize(size, Image.Resampling.NEAREST).save(file, kind, **options)
    return file.getvalue()


PHOTO = data_address(quarters(), "png")
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
FADE = '<stop stop-color="red"/><stop offset="1" stop-color="{}" stop-opacity="0"/>'
SQUARE = '<rect x="10" y="10" width="80" height="80" {}/>'
FILLED = SQUARE.format('fill="url(#a)"')
RING = "M10 10h80v80H10zM30 30h40v40H30z"
WHITE_DISC = '<circle cx="50" cy="50" r="35" fill="#fff"/>'
TEXT = '<text x="{}" y="60" font-family="Alegreya" font-size="36" {}>{}</text>'

VECTORS = {
    "shapes": svg(
        '<path d="M10 10h30v30zm50 0a15 15 0 1 1 0 30z" fill="teal"/>'
        '<ellipse cx="30" cy="70" rx="20" ry="9"/>'
        '<polyline points="55,90 70,55 90,90" fill="none" stroke="red" '
        'stroke-width="6" stroke-dasharray="9 4"/>'
    ),
    "size-without-view-box": svg('<circle cx="38" cy="19" r="15"/>', 'width="20mm" height="10mm"'),
    "classes": svg("<style>.a{fill:red}#b{fill:teal!important}</style>" + SQUARE.format('id="b" class="a"')),
    "variables": svg("<style>:root{--a:teal}</style>" + SQUARE.format('style="fill:var(--b,var(--a))"')),
    "dark-mode": svg(
        "<style>rect{fill:red}@media (prefers-color-scheme:dark){rect{fill:#fff}}</style>" + SQUARE.format("")
    ),
    "wide-gamut": svg(SQUARE.format('style="fill:#808080;fill:color(display-p3 .502 .502 .502)"')),
    "current-color": svg(SQUARE.format('fill="currentColor"'), 'viewBox="0 0 100 100" style="color:teal"'),
    "css-transform": svg('<rect width="40" height="20" style="transform:translateY(9px) rotate(30deg)"/>'),
    "background": svg('<circle cx="50" cy="50" r="20"/>', 'viewBox="0 0 100 100" style="background:gold"'),
    "use": svg(
        '<defs><path id="a" d="M0 0h30v30z"/></defs><use href="#a" x="10"/>'
        '<use xlink:href="#a" y="50" fill="red"/>'
    ),
    "translucent-group": svg(
        '<g opacity=".5"><path d="M0 0h20v20z" transform="translate(50 50) scale(2)"'
        ' stroke="red" stroke-width="9"/></g>'
    ),
    "translucent-shape": svg(
        '<path d="M20 20h20v20zm30 30h30v30z" opacity=".5" stroke="red" stroke-width="9"/>'
    ),
    "linear": svg(f'<linearGradient id="a" x2="1" y2="1">{STOPS}</linearGradient>{FILLED}'),
    "radial": svg(f'<radialGradient id="a">{STOPS}</radialGradient>{FILLED}'),
    "fade": svg(f'<linearGradient id="a">{FADE.format("red")}</linearGradient>{FILLED}'),
    "inkscape": svg(
        f'<s:namedview/><defs><filter id="unused"/><linearGradient id="b">{STOPS}</linearGradient>'
        '<linearGradient id="a" xlink:href="#b" gradientUnits="userSpaceOnUse" x1="20" x2="60"/></defs>'
        + SQUARE.format('style="fill:url(#a);stroke:none;paint-order:stroke fill markers;marker:none"')
        + '<g style="display:none"><image xlink:href="traced.jpg" width="99" height="99"/></g>'
        + "<flowRoot><flowRegion><rect width='50' height='50'/></flowRegion><flowPara/></flowRoot>",
        'viewBox="0 0 100 100" xmlns:s="urn:editor" s:version="1"',
    ),
    "illustrator": '<!DOCTYPE svg [<!ENTITY ns "urn:editor">]>'
    + svg(
        '<switch><foreignObject requiredExtensions="&ns;" width="1" height="1"/><g>'
        '<defs><circle id="c" cx="50" cy="50" r="45"/></defs>'
        '<clipPath id="a"><use xlink:href="#c"/></clipPath>'
        + SQUARE.format("style=\"clip-path:url('#a')\"")
        + "</g></switch>"
    ),
    "mask-on-a-rectangle": svg(
        f'<mask id="a">{WHITE_DISC}</mask><rect width="100" height="100" mask="url(#a)"/>'
    ),
    "text": svg(TEXT.format(50, 'text-anchor="middle"', "Hill")),
    "non-scaling-stroke": svg(
        '<path d="M2 2L8 8" stroke="red" stroke-width="9" vector-effect="non-scaling-stroke"/>',
        'viewBox="0 0 10 10" width="200" height="200"',
    ),
    "bitmap": svg(f'<image href="{PHOTO}" x="10" y="10" width="60" transform="rotate(9)"/>'),
}

PIXELS = {
    "blend": svg(
        '<circle cx="50" cy="50" r="40" fill="teal"/>'
        '<rect y="40" width="100" height="20" fill="orange" style="mix-blend-mode:multiply"/>'
    ),
    "paint-order": svg(SQUARE.format('fill="gold" stroke="#000" stroke-width="18" paint-order="stroke"')),
    "group-mask": svg(f'<mask id="a">{WHITE_DISC}</mask><g mask="url(#a)">{SQUARE.format("")}</g>'),
    "blur": svg(
        '<filter id="a"><feGaussianBlur stdDeviation="4"/></filter>' + SQUARE.format('filter="url(#a)"')
    ),
    "css-shadow": svg(
        '<circle cx="40" cy="40" r="25" fill="gold" style="filter:drop-shadow(12px 12px 2px red)"/>'
    ),
    "clip-rule": svg(
        f'<clipPath id="a"><path d="{RING}" clip-rule="evenodd"/></clipPath>'
        + SQUARE.format('clip-path="url(#a)"')
    ),
    "two-clips": svg(
        '<clipPath id="a"><path d="M0 0h60v60H0z"/><path d="M40 40v60h60V40z"/></clipPath>'
        + SQUARE.format('clip-path="url(#a)"')
    ),
    "gradient-stroke": svg(
        f'<linearGradient id="a">{STOPS}</linearGradient>'
        + SQUARE.format('fill="none" stroke="url(#a)" stroke-width="16"')
    ),
    "turned-gradient": svg(
        f'<linearGradient id="a" gradientTransform="rotate(45)">{STOPS}</linearGradient>{FILLED}'
    ),
    "fade-to-another-color": svg(f'<linearGradient id="a">{FADE.format("blue")}</linearGradient>{FILLED}'),
    "gradient-on-two-paths": svg(
        f'<linearGradient id="a">{STOPS}</linearGradient>'
        f'<path d="M10 10h30v30zm50 50h30v30z" fill="url(#a)"/>'
    ),
    "pattern": svg(
        f'<pattern id="a" width="25" height="25" patternUnits="userSpaceOnUse">'
        f'<path d="M0 0h25v25z"/></pattern>{FILLED}'
    ),
    "figma-photo": svg(
        f'{FILLED}<defs><pattern id="a" patternContentUnits="objectBoundingBox" width="1" height="1">'
        f'<use xlink:href="#b" transform="scale(0.00125)"/></pattern>'
        f'<image id="b" width="800" height="800" xlink:href="{PHOTO}"/></defs>'
    ),
    "broken-path": svg('<path d="M10 10h80v80zA5"/>'),
    "marker": svg(
        '<marker id="a" orient="auto" refY="2" markerWidth="4" markerHeight="4">'
        '<path d="M0 0l4 2l-4 2z"/></marker>'
        '<path d="M10 10L60 60" stroke="red" stroke-width="8" marker-end="url(#a)"/>'
    ),
    "symbol": svg('<symbol id="a" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol><use href="#a"/>'),
    "svg-inside": svg(
        f'<image width="70" height="70" href="{data_address(VECTORS["classes"].encode(), "svg+xml")}"/>'
    ),
    "text-on-a-path": svg(
        '<path id="a" d="M10 80Q50 0 90 80" fill="none"/>'
        '<text style="font:bold 30px Alegreya"><textPath href="#a">Harbor</textPath></text>'
    ),
    "text-in-spans": svg(
        TEXT.format(5, 'letter-spacing="4"', 'H<tspan font-weight="bold" fill="red">ill</tspan>')
    ),
}

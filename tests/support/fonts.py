"""Small fonts that tests build."""

from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen


def write_cid_font(path, characters):
    """A CID-keyed font whose glyphs are full squares. As in Adobe's fonts, a CID is no glyph number."""
    names = [".notdef", *(f"cid{100 + 3 * number:05}" for number in range(len(characters)))]
    programs = {}
    for name in names:
        pen = T2CharStringPen(1000, None)
        if name != ".notdef":
            pen.moveTo((50, -100))
            for corner in ((950, -100), (950, 800), (50, 800)):
                pen.lineTo(corner)
            pen.closePath()
        programs[name] = pen.getCharString()
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    font.setupCFF("Squares", {}, programs, {})
    top, only = font.font["CFF "].cff.topDictIndex[0], FontDict()
    only.Private = top.Private
    del top.Private
    top.ROS, top.CIDCount = ("Adobe", "Identity", 0), 1000
    top.FDArray, top.FDSelect = FDArrayIndex(), FDSelect(format=3)
    top.FDArray.append(only)
    top.FDSelect.gidArray = [0] * len(names)
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 50)))
    font.setupHorizontalHeader(ascent=900, descent=-200)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    font.setupOS2()
    font.setupPost()
    path.parent.mkdir(exist_ok=True)
    font.save(path)

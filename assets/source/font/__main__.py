"""Bakes the fallback font: Nunito Black, with the Greek of Sofia Sans Black, at the size of Fredoka One.

pip install -r assets/source/font/requirements.txt
python -m assets.source.font
"""

from importlib.resources import files

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from game.ui.kit.fonts import BOX, FALLBACK_FONT

FAMILY = "Duckies Fallback"
WEIGHT = 900
UNITS_PER_EM = 940  # Nunito has 1000, at which its small letters stand 6% lower than those of Fredoka One
ASCENT, DESCENT = 916, -222  # as in Fredoka One, since the editor sizes type by their span
GREEK = range(0x370, 0x400)
BOX_CONTOURS = (((70, 0), (70, 700), (570, 700), (570, 0)), ((160, 90), (480, 90), (480, 610), (160, 610)))
BOX_ADVANCE = 640
NUNITO, SOFIA = files("fontpkg_nunito"), files("fontpkg_sofia_sans")


def main() -> None:
    font = _black(str(NUNITO / "files/Nunito[wght].ttf"))
    _add_greek(font, _black(str(SOFIA / "files/SofiaSans[wght].ttf")))
    _add_box(font)
    font["head"].unitsPerEm = UNITS_PER_EM
    font["hhea"].ascent = font["OS/2"].sTypoAscender = ASCENT
    font["hhea"].descent = font["OS/2"].sTypoDescender = DESCENT
    holders = [(package / "LICENSE").read_text("utf-8").splitlines()[0] for package in (NUNITO, SOFIA)]
    _rename(font, " ".join(holders))
    font.save(FALLBACK_FONT)
    terms = (NUNITO / "LICENSE").read_text("utf-8").splitlines()[1:]
    FALLBACK_FONT.with_name("OFL.txt").write_text("\n".join([*holders, *terms, ""]), "utf-8", newline="\n")


def _black(path: str) -> TTFont:
    return instantiateVariableFont(TTFont(path, recalcTimestamp=False), {"wght": WEIGHT})


def _add_greek(font: TTFont, donor: TTFont) -> None:
    """Nunito's few Greek signs are replaced too, so that a word is all of one design."""
    scale, shapes = font["OS/2"].sxHeight / donor["OS/2"].sxHeight, donor.getGlyphSet()
    for code, name in donor.getBestCmap().items():
        if code in GREEK:
            shapes[name].draw(outline := DecomposingRecordingPen(shapes))
            outline.replay(TransformPen(pen := TTGlyphPen(None), (scale, 0, 0, scale, 0, 0)))
            _put(font, f"greek{code:04X}", pen, round(shapes[name].width * scale), code)


def _add_box(font: TTFont) -> None:
    """The editor's toolkit draws U+FFFD for a letter that the font lacks."""
    for name, code in ((".notdef", None), ("box", ord(BOX)), ("replacement", 0xFFFD)):
        pen = TTGlyphPen(None)
        for first, *rest in BOX_CONTOURS:
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        _put(font, name, pen, BOX_ADVANCE, code)


def _put(font: TTFont, name: str, pen: TTGlyphPen, advance: int, code: int | None) -> None:
    font["glyf"][name] = glyph = pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = advance, glyph.xMin
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        if code and table.isUnicode():
            table.cmap[code] = name


def _rename(font: TTFont, notice: str) -> None:
    del font["STAT"]
    plain = FAMILY.replace(" ", "")
    for number in (16, 17, 25):
        font["name"].removeNames(nameID=number)
    for number, text in {0: notice, 1: FAMILY, 2: "Regular", 3: plain, 4: FAMILY, 6: plain}.items():
        font["name"].removeNames(nameID=number)
        font["name"].setName(text, number, 3, 1, 0x409)


if __name__ == "__main__":
    main()

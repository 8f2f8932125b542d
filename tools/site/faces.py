"""Adrian Kennard's card faces, retouched to be read at the size of a phone.

A face is two paths in the page, its ranks and its pips. Only a court card's picture is a file:
each SVG file shown is a document of its own, and Chromium visits them all at every tap.
"""

from collections.abc import Iterable, Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from hearts.cards import Card, code
from tools.site.outlines import placed
from tools.site.sources import FACES, Files
from web.faces import PICTURES
from web.markup import Node, h

SVG, HREF = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
COLOURS = {"red": "#b8142b", "#44F": "#34508f", "#FC4": "#e9bd55"}  # as soft as the page's
RANK_WEIGHT = 8.75  # half as bold again as the original
RANK_GLYPHS = {  # the originals clog at the heavier weight
    "Q": "M-250 -200A250 250 0 0 1 250 -200L250 180A250 250 0 0 1 -250 180ZM70 210L280 460",
    "T": "M-290 430L-290 -430M-40 -270A180 180 0 0 1 320 -270L320 270A180 180 0 0 1 -40 270Z",
}


def face_shapes(cards: Iterable[Card]) -> list[Node]:
    return [_shapes(code(card)) for card in cards]


def court_pictures() -> Files:
    return {path: _picture(code(card)).encode() for card, path in PICTURES.items()}


def _shapes(name: str) -> Node:
    art, symbol = _artwork(name), name[::-1]
    ranks = h(
        "path",
        d="".join(_copies(art, f"V{symbol}", RANK_GLYPHS.get(name[0]))),
        fill="none",
        stroke="currentColor",
        stroke_width=RANK_WEIGHT,
        stroke_linecap="square",
        stroke_miterlimit=1.5,
    )
    pips = h("path", d="".join(_copies(art, f"S{symbol}")), fill="currentColor")
    return h("g", ranks, pips, id=f"face-{name}")


def _copies(art: Element, symbol_id: str, redrawn: str | None = None) -> Iterator[str]:
    """Each use of a square symbol on the card. The lower half's are in a group turned round."""
    (symbol,) = art.findall(f"*[@id='{symbol_id}']")
    path, side = redrawn or symbol[0].attrib["d"], float(symbol.attrib["viewBox"].split()[-1])
    for turn, uses in ((1, f"{SVG}use"), (-1, f"{SVG}g/{SVG}use")):
        for use in art.findall(f"{uses}[@{HREF}='#{symbol_id}']"):
            x, y, size = (float(use.attrib[name]) for name in ("x", "y", "height"))
            yield placed(path, (turn * (x + size / 2), turn * (y + size / 2)), turn * size / side)


def _picture(name: str) -> str:
    art, marks = _artwork(name), (f"#V{name[::-1]}", f"#S{name[::-1]}")
    for part in list(art):
        if part.tag in (f"{SVG}rect", f"{SVG}g") or part.get(HREF) in marks:
            art.remove(part)  # the stylesheet draws the card, and the page its ranks and pips
    ElementTree.register_namespace("", SVG.strip("{}"))
    ElementTree.register_namespace("xlink", HREF[1:].partition("}")[0])
    svg = ElementTree.tostring(art, encoding="unicode")
    for old, new in COLOURS.items():
        svg = svg.replace(f'"{old}"', f'"{new}"')
    return svg


def _artwork(name: str) -> Element:
    return ElementTree.parse(FACES / "src/images/2color-bf" / f"{name}.svg").getroot()

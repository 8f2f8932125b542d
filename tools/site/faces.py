"""Adrian Kennard's card faces, retouched to be read at the size of a phone."""

import re

from hearts.cards import DECK, code
from tools.site.sources import FACES, Files
from web.scene.parts import face_url

SWAPS = {
    '"red"': '"#b8142b"',  # pure red on white has a contrast of only 4.0
    '"#44F"': '"#34508f"',
    '"#FC4"': '"#e9bd55"',
    'fill="white" stroke="black"': 'fill="none"',  # the stylesheet draws the card itself
    'stroke-width="80"': 'stroke-width="125"',  # a bolder index
    '<symbol id="V': '<symbol overflow="visible" id="V',
}
OTHER_DECK = {"C": ("black", "#0c6b34"), "D": ("#b8142b", "#1450b8")}
RANK_GLYPHS = {  # the originals clog at the heavier weight
    "Q": "M-250 -200A250 250 0 0 1 250 -200V180A250 250 0 0 1 -250 180ZM70 210 280 460",
    "T": "M-290 430V-430M-40 -270A180 180 0 0 1 320 -270V270A180 180 0 0 1 -40 270Z",
}


def card_faces() -> Files:
    return {face_url(card): _retouched(code(card)).encode() for card in DECK}


def _retouched(name: str) -> str:
    svg = (FACES / "src/images/2color-bf" / f"{name}.svg").read_text(encoding="utf-8")
    if glyph := RANK_GLYPHS.get(name[0]):
        svg = re.sub(r'(<symbol id="V[^>]*><path d=")[^"]*', rf"\g<1>{glyph}", svg)
    for old, new in SWAPS.items():
        svg = svg.replace(old, new)
    return _with_second_colour(svg, *OTHER_DECK[name[1]]) if name[1] in OTHER_DECK else svg


def _with_second_colour(svg: str, usual: str, other: str) -> str:
    """The same file is the four-colour card when its address ends in #four."""
    index = r'<symbol[^>]* id="[SV].*?</symbol>'  # the suit and the rank, but no picture
    svg = re.sub(index, lambda found: found[0].replace(f'"{usual}"', '"currentColor"'), svg)
    style = f"<style>svg{{color:{usual}}}:target{{color:{other}}}</style>"
    return svg.replace(' class="card"', ' id="four"').replace("</svg>", f"{style}</svg>")

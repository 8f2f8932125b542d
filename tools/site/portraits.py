"""The players' faces, 48 units square: a head for each seat, and features for each mood."""

from web.markup import Node, h

INK = "#33261f"
SHOULDERS = "M5 50Q7 38 19 37h10q12 1 14 13Z"
NECK = "M20 31h8v7q-4 4-8 0Z"
FACE = "M24 9c7 0 10.5 5 10.5 12S30 35 24 35s-10.5-7-10.5-14S17 9 24 9Z"

# Back to front. A shape is filled, unless its colour comes with the width of a line.
HEADS: tuple[tuple[tuple[str, str] | tuple[str, str, float], ...], ...] = (
    (
        ("M8 50Q9 32 24 32t16 18Z", "#a99a6f"),
        ("M24 10a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19Z", "#a99a6f"),
    ),
    (  # Anne: a silver bob, and pearls
        (
            "M24 4.5C34 4.5 38.5 12 38 21q0 6 1 10-4 3.5-9 2"
            "H18q-5 1.5-9-2 1-4 1-10C9.5 12 14 4.5 24 4.5Z",
            "#f4f1ec",
        ),
        (SHOULDERS, "#8f2b35"),
        (NECK, "#e9b596"),
        (FACE, "#f7cfb2"),
        ("M12.5 21Q12 7 24 7t11.5 14Q33 15 29 12q-6 4.5-14 4.5Z", "#dcd8d2"),
        ("M18.5 38.5h0M21 40.7h0M24 41.5h0M27 40.7h0M29.5 38.5h0", "#fff", 2.6),
    ),
    (  # Ben: a grey beard, and glasses
        (SHOULDERS, "#27507c"),
        ("M18 36.5l6 7 6-7-3-1h-6Z", "#fff"),
        ("M13 19.5a2.5 3.5 0 0 0 0 7h22a2.5 3.5 0 0 0 0-7Z", "#9c6745"),
        (FACE, "#b27a54"),
        ("M13 20Q11.5 6.5 24 6.5T35 20l-2.5-6.5Q24 10 15.5 13.5Z", "#4a4644"),
        ("M13.6 23Q13 38 24 38t10.4-15Q32 28 29 27q-5-2-10 0-3 1-5.4-4Z", "#d9d5cf"),
        ("M15.5 18h7v5.5h-7ZM25.5 18h7v5.5h-7ZM22.5 20h3", INK, 0.9),
    ),
    (  # Carol: auburn hair in a bun, and gold earrings
        ("M24 1a6 5 0 1 0 0 10 6 5 0 0 0 0-10Z", "#7c3518"),
        (SHOULDERS, "#3f6b4a"),
        (NECK, "#d9a27a"),
        (FACE, "#ebbb94"),
        ("M12.5 24Q9 7 24 6.5T35.5 24Q33 14.5 24 11.5 15 14.5 12.5 24Z", "#96431f"),
        ("M13.3 27.5h0M34.7 27.5h0", "#e0a92b", 3.2),
    ),
)
NOSE = "M24 22.5l-.8 3h1.4"
# The eyes, and then the brows and the mouth.
MOODS = {
    "calm": ("M19.5 21h0M28.5 21h0", "M17.5 17.5q2-1 4-.3M30.5 17.5q-2-1-4-.3M21 29q3 1.8 6 0"),
    "glad": ("", "M17.7 21.5q1.8-2.2 3.6 0M26.7 21.5q1.8-2.2 3.6 0M20 28.2q4 5 8 0Z"),
    "glum": ("M19.5 21.5h0M28.5 21.5h0", "M17.5 18.5l4-1.5M30.5 18.5l-4-1.5M21 30.5q3-2 6 0"),
    "shocked": (
        "M19.5 20.4v1M28.5 20.4v1",
        "M17.5 16.5q2-2 4-1M30.5 16.5q-2-2-4-1M24 28a1.8 2.2 0 1 0 .01 0Z",
    ),
}


def portrait_shapes() -> list[Node]:
    heads = [
        h("g", *(_shape(*part) for part in parts), id=f"head-{seat}")
        for seat, parts in enumerate(HEADS)
    ]
    moods = [
        h(
            "g",
            _shape(eyes, INK, 2.3),
            _shape(rest, INK, 1.2),
            _shape(NOSE, "#0004", 1),
            id=f"mood-{name}",
        )
        for name, (eyes, rest) in MOODS.items()
    ]
    return heads + moods


def _shape(path: str, colour: str, width: float = 0) -> Node:
    if not width:
        return h("path", d=path, fill=colour)
    return h("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")

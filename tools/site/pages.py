"""The HTML pages and their stylesheet."""

from html import escape
from string import Template

from tools.site.icons import icon_styles
from tools.site.sources import text
from web.markup import Node
from web.scene.parts import sentence

# In order: a later sheet overrides an earlier one.
STYLES = (
    "base",
    "cards",
    "table",
    "hand",
    "layouts",
    "sheet",
    "moments",
    "dialogs",
    "review",
    "article",
)


def stylesheet() -> bytes:
    return "".join([*(text(f"web/css/{name}.css") for name in STYLES), icon_styles()]).encode()


def fill(template: str, **values: str) -> str:
    return Template(text(template)).substitute(values)


def with_drawn_suits(page: str) -> str:
    return "".join(piece if isinstance(piece, str) else html(piece) for piece in sentence(page))


def html(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    return f"<{node.tag}{attributes}>{''.join(map(html, node.children))}</{node.tag}>"

"""Drawing by difference. An element lasts as long as its key, so focus and motion survive."""

from collections.abc import Mapping, Sequence
from typing import Any

from pyscript import document

from hearts.text import Message
from hearts.text.reader import Reader
from web.markup import Node
from web.wording import children_of

Key = tuple[str, int]
Attributes = Mapping[str, str | Message]

SVG = "http://www.w3.org/2000/svg"
SVG_TAGS = ("svg", "g", "polyline", "circle", "text", "use")


class Drawn:
    """A node of the scene, with the DOM node that shows it."""

    __slots__ = ("children", "element", "node", "reader")

    def __init__(self, node: Node | str, reader: Reader) -> None:
        self.node, self.reader = node, reader
        self.children: dict[Key, Drawn] = {}
        self.element = (
            document.createTextNode(node) if isinstance(node, str) else _element(node.tag)
        )
        if not isinstance(node, str):
            set_attributes(self.element, {}, node.attributes, reader)
            self._patch_children(children_of(node, reader))

    def patch(self, node: Node | str, reader: Reader) -> None:
        """With another reader every message is worded afresh, in the same elements."""
        old, reworded = self.node, reader is not self.reader
        self.node, self.reader = node, reader
        if isinstance(node, str) or isinstance(old, str):
            if node != old:
                self.element.data = node
            return
        if reworded:
            words = {k: v for k, v in node.attributes.items() if isinstance(v, Message)}
            set_attributes(self.element, {}, words, reader)
        if node.attributes != old.attributes:
            set_attributes(self.element, old.attributes, node.attributes, reader)
        if reworded or node.children != old.children:
            self._patch_children(children_of(node, reader))

    def _is_translated(self) -> bool:
        """Chrome replaces our text nodes. Firefox rewrites them, and adds others beside them."""
        texts = [child for child in self.children.values() if isinstance(child.node, str)]
        if not texts:
            return False
        if any(not text.element.isConnected or text.element.data != text.node for text in texts):
            return True
        element = self.element
        return bool(element.childNodes.length - element.childElementCount != len(texts))

    def _patch_children(self, nodes: Sequence[Node | str]) -> None:
        wanted, old = _keyed(nodes), self.children
        kept = [key for key in old if key in wanted]
        if old and self._is_translated():  # then all its words are drawn afresh
            self.element.replaceChildren()
            old = {key: child for key, child in old.items() if not isinstance(child.node, str)}
            kept = []
        in_order = kept == [key for key in wanted if key in old]
        for key, child in old.items():
            if key not in wanted:
                child.element.remove()
        # New nodes go in in reading order, which is the order in which a live region speaks them.
        staying = [old[key].element for key in reversed(kept)] if in_order else []
        self.children = {}
        for key, node in wanted.items():
            self.children[key] = child = old.get(key) or Drawn(node, self.reader)
            if node is not child.node or self.reader is not child.reader:
                child.patch(node, self.reader)
            if key in old and in_order:
                staying.pop()
            else:
                self.element.insertBefore(child.element, staying[-1] if staying else None)


def _element(tag: str) -> Any:
    return document.createElementNS(SVG, tag) if tag in SVG_TAGS else document.createElement(tag)


def set_attributes(element: Any, old: Attributes, new: Attributes, reader: Reader) -> None:
    for name in old:
        if name not in new:
            element.removeAttribute(name)
            if name == "checked":
                element.checked = False
    for name, value in new.items():
        if old.get(name) == value:
            continue
        if name == "style":  # the content security policy allows the property, not the attribute
            element.style = value
        else:
            element.setAttribute(name, value if isinstance(value, str) else reader.text(value))
            if name == "checked":  # once clicked, an input no longer follows the attribute
                element.checked = True


def _keyed(nodes: Sequence[Node | str]) -> dict[Key, Node | str]:
    keyed: dict[Key, Node | str] = {}
    seen: dict[str, int] = {}
    for node in nodes:
        name = "" if isinstance(node, str) else f"{node.tag} {node.key}"
        seen[name] = count = seen.get(name, 0) + 1
        keyed[name, count] = node
    return keyed

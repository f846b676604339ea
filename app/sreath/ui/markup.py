"""The page as a tree of plain data. It never passes through an HTML parser, so text stays text."""

from collections.abc import Iterable
from typing import Any, TypeAlias

Node: TypeAlias = tuple[Any, ...]  # (tag, attributes, children...)
Child: TypeAlias = "Node | str | Iterable[Child] | bool | None"


def el(selector: str, *children: Child, **attributes: object) -> Node:
    """`el("p#id.class", "text", aria_live="off")`. A false child or attribute is left out."""
    head, *classes = selector.split(".")
    tag, _, identity = head.partition("#")
    table = {"id": identity} if identity else {}
    if classes:
        table["class"] = " ".join(classes)
    for name, value in attributes.items():
        if value is not None and value is not False:
            table[name.rstrip("_").replace("_", "-")] = "" if value is True else str(value)
    return (tag, table, *_flattened(children))


def _flattened(children: Iterable[Child]) -> list[Node | str]:
    flat: list[Node | str] = []
    for child in children:
        if not child or child is True:
            continue
        if isinstance(child, str | tuple):
            flat.append(child)
        else:
            flat += _flattened(child)
    return flat

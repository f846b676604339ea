"""The page as a tree of plain data. It never passes through an HTML parser, so text stays text."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias

Node: TypeAlias = tuple[Any, ...]  # (tag, attributes, children...)
Child: TypeAlias = "Node | str | Iterable[Child] | bool | None"


def el(selector: str, *children: Child, **attributes: object) -> Node:
    """`el("p#id.class", "text", aria_live="off")`. A false child or attribute is left out."""
    tag, table = _parsed(selector)
    if attributes:
        table = table.copy()
        for name, value in attributes.items():
            if value is not None and value is not False:
                table[_dashed(name)] = "" if value is True else str(value)
    parts: list[Any] = [tag, table]
    _add(parts, children)
    return tuple(parts)


@cache
def _parsed(selector: str) -> tuple[str, dict[str, str]]:
    head, *classes = selector.split(".")
    tag, _, identity = head.partition("#")
    table = {"id": identity, "class": " ".join(classes)}
    return tag, {name: value for name, value in table.items() if value}


@cache
def _dashed(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def _add(parts: list[Any], children: Iterable[Child]) -> None:
    for child in children:
        if not child or child is True:
            continue
        if isinstance(child, (str, tuple)):
            parts.append(child)
        else:
            _add(parts, child)

"""`wordlists/sources.toml`: the pinned packages that recipes may name."""

from dataclasses import dataclass
from typing import Literal

from sreath_tools.errors import Fault
from sreath_tools.files import about, read_toml
from sreath_tools.lists.recipe import Recipe
from sreath_tools.lists.tables import load
from sreath_tools.project import Project


@dataclass(frozen=True, kw_only=True)
class Source:
    name: str
    registry: Literal["debian", "npm", "pypi"]
    version: str
    sha256: str
    title: str
    authors: str
    licence: str
    notices: tuple[str, ...] = ()
    note: str = ""


def read_sources(project: Project, code: str, recipe: Recipe) -> dict[str, Source]:
    """The packages that one recipe names. A mistake in any other does not concern it."""
    path = project.root / "wordlists" / "sources.toml"
    tables = read_toml(path)
    sources = {}
    for name in recipe.source_names():
        if name not in tables:
            raise Fault(f"{project.folder(code) / 'recipe.toml'}: {name} is not in {path}")
        with about(path):
            sources[name] = load(Source, {"name": name, **tables[name]}, name)
    return sources

"""Writes the site to a folder, whole or not at all."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sreath_tools.errors import BadInput
from sreath_tools.files import about
from sreath_tools.project import Project
from sreath_tools.site.assemble import assemble
from sreath_tools.site.files import Files

MARKER = ".sreath-site"


def check_destination(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BadInput(f"{out} is a file, not a folder")
    if out.is_dir() and any(out.iterdir()) and not (out / MARKER).is_file():
        raise BadInput(
            f"{out} is not empty and was not written by `sreath build`: it is left alone"
        )


def write_site(project: Project, out: Path) -> None:
    replace_folder(out, assemble(project))


def replace_folder(out: Path, files: Files) -> None:
    check_destination(out)
    out = out.resolve()
    # GitHub Pages would otherwise run Jekyll over a branch that holds the site.
    extras = {".nojekyll": b"", MARKER: b"`sreath build` wrote this folder, and may replace it.\n"}
    with about(out):
        out.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as scratch:
            new, old = Path(scratch) / "new", Path(scratch) / "old"
            for name, content in (files | extras).items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).write_bytes(content)
            try:
                if out.exists():
                    out.rename(old)
                new.rename(out)
            finally:
                if old.exists() and not out.exists():
                    old.rename(out)

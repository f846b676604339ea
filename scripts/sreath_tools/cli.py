"""The `sreath` command. Each job's module is imported only when it runs, to start quickly."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from sreath_tools.errors import BadInput, CommandError
from sreath_tools.project import Project

Arguments = argparse.Namespace
Job = Callable[[Project, Arguments], int]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def lists(project: Project, args: Arguments) -> int:
    """Rebuild word lists from their pinned sources and corrections."""
    from sreath_tools.lists.commands import build_lists

    return build_lists(project, args.codes)


def review(project: Project, args: Arguments) -> int:
    """Print the words that the game could show and that nobody has read."""
    from sreath_tools.lists import commands

    return commands.review(project, args.code, mark_read=args.mark_read, next_words=args.next)


def make_parser() -> Parser:
    parser = Parser(prog="sreath", description="Publish and explore the daily word ladder.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(job: Job) -> argparse.ArgumentParser:
        name = job.__name__.replace("_", "-")
        sub = commands.add_parser(name, help=job.__doc__, description=job.__doc__)
        sub.add_argument("--root", type=Path, metavar="DIR", help="the project's folder")
        sub.set_defaults(job=job)
        return sub

    sub = command(lists)
    sub.add_argument("codes", nargs="*", metavar="CODE", help="languages (default: all)")

    sub = command(review)
    sub.add_argument("code", metavar="CODE")
    sub.add_argument("--mark-read", action="store_true", help="record that they have been read")
    sub.add_argument("--next", type=int, default=0, metavar="N", help="N words to promote instead")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = make_parser().parse_args(argv)
        job: Job = args.job
        return job(Project.find(args.root), args)
    except CommandError as error:
        print(f"sreath: {error}", file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return 130

"""Runs one job for many languages at once. A fault in one doesn't stop the others."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from sreath_tools.errors import CommandError

Job = Callable[[str], str]


def run_for_each(job: Job, codes: Sequence[str], *, quiet: bool = False) -> int:
    """Print each language's line or fault, and return the exit status."""
    status = 0
    for outcome, line in _outcomes(job, codes):
        status = max(status, outcome)
        if outcome:
            print(f"sreath: {line}", file=sys.stderr)
        elif not quiet:
            print(line, flush=True)
    return status


def _outcomes(job: Job, codes: Sequence[str]) -> Iterator[tuple[int, str]]:
    if len(codes) == 1:
        yield _attempt(job, codes[0])
    else:
        with ProcessPoolExecutor() as pool:
            yield from pool.map(partial(_attempt, job), codes)


def _attempt(job: Job, code: str) -> tuple[int, str]:
    try:
        return 0, job(code)
    except CommandError as error:
        return error.status, str(error)

"""Writes a word list with one word a line, so that a change is a small diff."""

import json
from collections.abc import Iterable

from sreath.words import Entry, spellings_of


def format_list(
    code: str,
    length: int,
    common: Iterable[Entry],
    ends: Iterable[str],
    other: Iterable[Entry],
    hidden: Iterable[Entry],
) -> str:
    """`common` and `ends` keep their order; the rest are sorted."""
    sections: dict[str, Iterable[Entry]] = {
        "common": common,
        "ends": ends,
        "other": sorted(other, key=spellings_of),
        "hidden": sorted(hidden, key=spellings_of),
    }
    body = ",\n".join(f'"{name}": {_column(entries)}' for name, entries in sections.items())
    return f'{{"format": 1, "language": "{code}", "length": {length},\n{body}}}\n'


def _column(entries: Iterable[Entry]) -> str:
    lines = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
    return f"[\n{lines}\n]" if lines else "[]"

"""Reads numbers as spreadsheets in any country write them."""

import re
from collections.abc import Iterable
from unicodedata import normalize

NUMBER = re.compile(r"[-+]?\d[\d.,]{0,40}(?:e[-+]?\d{1,2})?")
GROUPED = re.compile(r"\d+|[1-9]\d{0,2}(?:[.,]\d{2,3})*[.,]\d{3}")
NO_VALUE = re.compile(r"[-–—?]*|n/?a|nan|null|none|-?inf(inity)?|[#＃].+", re.IGNORECASE)
FILLER = re.compile(r"[\s'’%]")


def is_number(cell: str) -> bool:
    return not cell.isalpha() and NUMBER.fullmatch(_plain(cell)) is not None


def is_label(cell: str) -> bool:
    """Whether a cell in a column of numbers names it, and is not a missing or untidy number."""
    return not NO_VALUE.fullmatch(cell) and not any(map(str.isdigit, cell))


def groups_thousands(cells: Iterable[str]) -> bool:
    """Whether 1.200 is twelve hundred in this column. Beside 4.52 it is not."""
    return all(GROUPED.fullmatch(_plain(cell)) for cell in filter(is_number, cells))


def value_of(cell: str, grouped: bool) -> float | None:
    if not (match := NUMBER.search(_plain(cell))):
        return None
    digits, _, exponent = match[0].partition("e")
    *groups, last = re.split("[.,]", digits)
    whole = not groups or (grouped and len(last) == 3 and not exponent)
    return float(f"{''.join(groups)}{'' if whole else '.'}{last}e{exponent or 0}")


def _plain(cell: str) -> str:
    return cell if cell.isdecimal() else FILLER.sub("", normalize("NFKC", cell[:100])).lower()

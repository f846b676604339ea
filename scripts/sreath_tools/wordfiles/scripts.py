"""Tells which writing systems a word uses."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from unicodedata import category, name

# Japanese mixes these within a word.
JAPANESE = {"HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "CJK", "IDEOGRAPHIC"}


def scripts_of(word: str) -> set[str]:
    """Such as {"LATIN"}. It includes "" if some character is not part of any letter."""
    return {script for character in word if (script := _script(character)) is not None}


def main_script(words: Iterable[str]) -> str:
    """The script in which most of these words are written."""
    counts = Counter(script for word in words for script in sorted(scripts_of(word)) if script)
    return max(counts, key=counts.__getitem__, default="")


@cache
def _script(character: str) -> str | None:
    if character in "'’ʼʻ" or category(character) in ("Mn", "Mc", "Cf"):
        return None
    if not character.isalpha():
        return ""
    script = name(character, "").partition(" ")[0]
    return "CJK" if script in JAPANESE else script

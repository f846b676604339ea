"""Word lists as the site sends them: still JSON, but a fraction of the size."""

from collections.abc import Mapping
from typing import Any

from sreath.letters import Letters
from sreath.words import Word, WordList


def pack(data: Mapping[str, Any]) -> dict[str, Any]:
    """Most `other` words are spelt as their letters, and share all but the last with more."""
    endings: dict[Letters, list[str]] = {}
    other = []
    for entry in data["other"]:
        word = Word.from_entry(entry)
        if word.spelling == "".join(word.letters) and (isinstance(entry, str) or len(entry) == 2):
            endings.setdefault(word.letters[:-1], []).append(word.letters[-1])
        else:
            other.append(entry)
    return {
        **data,
        "other": other,
        "stems": [" ".join(stem) for stem in endings],
        "endings": [" ".join(letters) for letters in endings.values()],
    }


def unpack(data: Mapping[str, Any]) -> WordList:
    stems = zip(map(str.split, data["stems"]), map(str.split, data["endings"]), strict=True)
    return WordList(data, plain=[(*stem, last) for stem, lasts in stems for last in lasts])

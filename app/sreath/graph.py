"""Words as a graph, in which neighbours differ in one position."""

from collections.abc import Collection
from functools import cached_property

from sreath.letters import Letters

Gap = tuple[Letters, Letters]  # the letters before and after a blanked position

# With more letters than this, indexing every word is quicker than trying each letter in a gap.
LARGE_ALPHABET = 120


def gaps(word: Letters) -> list[Gap]:
    return [(word[:place], word[place + 1 :]) for place in range(len(word))]


class Graph:
    """Finds neighbours only when asked, so that loading a list costs no index."""

    def __init__(self, words: Collection[Letters]) -> None:
        self.words = words
        self._fits: dict[Gap, list[Letters]] = {}
        self._neighbours: dict[Letters, list[Letters]] = {}

    def neighbours(self, word: Letters) -> list[Letters]:
        """The words one step away, in the same order on every machine."""
        found = self._neighbours.get(word)
        if found is None:
            found = [other for gap in gaps(word) for other in self._fill(gap) if other != word]
            self._neighbours[word] = found
        return found

    @cached_property
    def index(self) -> dict[Gap, list[Letters]]:
        """Every gap, with the words that fit it."""
        fits: dict[Gap, list[Letters]] = {}
        for word in sorted(self.words):
            for gap in gaps(word):
                fits.setdefault(gap, []).append(word)
        return fits

    @cached_property
    def _letters(self) -> list[Letters]:
        return [(letter,) for letter in sorted(set[str]().union(*self.words))]

    def _fill(self, gap: Gap) -> list[Letters]:
        if len(self._letters) > LARGE_ALPHABET:
            return self.index.get(gap, [])
        if gap not in self._fits:
            head, tail = gap
            words = self.words
            self._fits[gap] = [w for x in self._letters if (w := head + x + tail) in words]
        return self._fits[gap]

"""Words as a graph, in which neighbours differ in one position."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property

from sreath.letters import Letters

Gap = tuple[Letters, Letters]  # the letters before and after a blanked position
Neighbours = Callable[[Letters], list[Letters]]

# With more letters than this, indexing every word is quicker than trying each letter in a gap.
LARGE_ALPHABET = 120


def gaps(word: Letters) -> list[Gap]:
    return [(word[:place], word[place + 1 :]) for place in range(len(word))]


class Graph:
    """Finds neighbours only when asked, so that loading a list costs no index."""

    def __init__(self, words: Collection[Letters]) -> None:
        self.words = words
        self._fits: dict[Gap, list[Letters]] = {}
        self._indexed = False
        self._neighbours: dict[Letters, list[Letters]] = {}

    def neighbours(self, word: Letters) -> list[Letters]:
        """The words one step away, in the same order on every machine."""
        found = self._neighbours.get(word)
        if found is None:
            found = [other for gap in gaps(word) for other in self._fill(gap) if other != word]
            self._neighbours[word] = found
        return found

    def including(self, extras: Iterable[Letters]) -> Neighbours:
        """Neighbours as they would be with a few more words."""
        added = Graph({word for word in extras if word not in self.words})
        added.index()
        if not added.words:
            return self.neighbours
        return lambda word: self.neighbours(word) + added.neighbours(word)

    def index(self) -> dict[Gap, list[Letters]]:
        """Fill every gap at once, which pays when many searches follow."""
        if not self._indexed:
            self._fits, self._indexed = {}, True
            for word in sorted(self.words):
                for gap in gaps(word):
                    self._fits.setdefault(gap, []).append(word)
        return self._fits

    @cached_property
    def letters(self) -> list[str]:
        """The letters that these words use."""
        return sorted(set[str]().union(*self.words))

    def _fill(self, gap: Gap) -> list[Letters]:
        if self._indexed or len(self.letters) > LARGE_ALPHABET:
            return self.index().get(gap, [])
        if gap not in self._fits:
            head, tail = gap
            words = self.words
            self._fits[gap] = [w for x in self.letters if (w := (*head, x, *tail)) in words]
        return self._fits[gap]

"""Fresh ladders on demand, which give away nothing about the daily game."""

from collections.abc import Iterable

from sreath.dice import Dice
from sreath.difficulty import LEVEL_AIMS, Level
from sreath.puzzles import closest, ends_of, fair_puzzles, wander
from sreath.rules import Puzzle
from sreath.words import WordList

TRIES = 6
TOLERANCE = 14  # percentage points: anywhere within the level will do


def practice_puzzle(
    words: WordList, wanted: Level, dice: Dice, avoid: Iterable[Puzzle], todays: Puzzle | None
) -> Puzzle | None:
    """A ladder whose pair is none of `avoid`'s, and which keeps clear of today's target."""
    pairs = wander(words, dice, taken={ends_of(puzzle) for puzzle in avoid})
    puzzles = (
        puzzle
        for puzzle in fair_puzzles(words, pairs)
        if not (todays and todays.target.letters in (word.letters for word in puzzle.ladder))
    )
    return closest(puzzles, LEVEL_AIMS[wanted], TRIES, TOLERANCE)

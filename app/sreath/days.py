"""The calendar: published days as they are filed, and the ladders for days beyond them."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import chain, combinations
from typing import Any

from sreath.dice import Dice
from sreath.difficulty import WEEKDAY_AIMS
from sreath.puzzles import Pair, closest, ends_of, fair_puzzles, wander
from sreath.rules import Puzzle
from sreath.words import Word, WordList

FIRST_DAY = date(2026, 12, 1)
REST_DAYS = 30  # before a word may be a start or a target again
ROUNDS = 6  # of REST_DAYS each, before an unscheduled day may repeat a pair

Record = dict[str, Any]  # one day of a `puzzles/<code>/<year>.json`


def ladder_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def from_record(language: str, day: date, record: Record) -> Puzzle:
    spellings = record["ladder"]
    if "kept" in record:
        kept = {word.spelling: word for word in map(Word.from_entry, record["kept"])}
        ladder = [kept[spelling] for spelling in spellings]
    elif "letters" in record:
        ladder = [
            Word.from_entry([*pair]) for pair in zip(spellings, record["letters"], strict=True)
        ]
    else:
        ladder = [Word.from_entry(spelling) for spelling in spellings]
    return Puzzle(language, tuple(ladder), day, record.get("wins"))


def to_record(puzzle: Puzzle) -> Record:
    record: Record = {
        "start": puzzle.start.spelling,
        "target": puzzle.target.spelling,
        "par": puzzle.par,
        "ladder": [word.spelling for word in puzzle.ladder],
        "wins": puzzle.wins,
    }
    # A day carries its own letters, so that it outlives a change to the language's rules.
    if any(word.letters != tuple(word.spelling) for word in puzzle.ladder):
        record["letters"] = [" ".join(word.letters) for word in puzzle.ladder]
    return record


def unscheduled_puzzle(
    day: date, lists: Mapping[int, WordList], published: Mapping[date, Puzzle]
) -> Puzzle | None:
    """The ladder for a day that was never published: the same for everyone who has these lists."""
    taken = {ends_of(puzzle) for puzzle in published.values()}
    resting = {
        word
        for other, puzzle in published.items()
        if abs((day - other).days) < REST_DAYS
        for word in ends_of(puzzle)
    }
    dice = Dice(day)
    order = dice.shuffled(lists[length] for length in sorted(lists))
    in_turn = (fair_puzzles(words, _pairs_in_turn(words, day)) for words in order)
    at_random = (fair_puzzles(words, wander(words, dice)) for words in order)
    fresh = (
        puzzle
        for puzzle in chain.from_iterable(in_turn)
        if ends_of(puzzle) not in taken and resting.isdisjoint(ends_of(puzzle))
    )
    aim = WEEKDAY_AIMS[day.weekday()]
    puzzle = closest(fresh, aim, tries=4) or closest(chain.from_iterable(at_random), aim, tries=4)
    return puzzle and puzzle._replace(day=day)


def _pairs_in_turn(words: WordList, day: date) -> Iterator[Pair]:
    """Ends take turns by the date, so they rest although no day knows the days before it."""
    round_number, turn = divmod(day.toordinal(), REST_DAYS)
    pairs = Dice(turn).shuffled(combinations(words.ends[turn::REST_DAYS], 2))
    return iter(pairs[round_number % ROUNDS :: ROUNDS])

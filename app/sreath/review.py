"""Looking back on a finished game: a shortest route beside the player's, and each move's worth."""

from typing import Literal, NamedTuple

from sreath.letters import Letters
from sreath.rules import Act, Game
from sreath.search import Ladders, distance, shortest_ladders
from sreath.words import Word, WordList

Effect = Literal["closer", "sideways", "further"]


class Comparison(NamedTuple):
    mine: list[Word]
    best: list[Word]
    parting: int | None  # the place of the first rung that differs


class MoveReview(NamedTuple):
    word: Word
    effect: Effect
    undone: bool
    cost: int  # the moves that it added to the score, for a player who went on perfectly
    better: Word | None


def shown(letters: Letters, game: Game, words: WordList) -> Word:
    """A word as the game may put it forward: a hidden one is masked, unless the player chose it."""
    if chosen := game.chosen_words.get(letters):
        return chosen
    if words.standing(letters) == "hidden":
        return Word.masked(len(letters))
    return game.own_words.get(letters) or words.word(letters)


def showable_ladders(game: Game, words: WordList) -> Ladders:
    """The shortest ladders made of common words and the player's own."""
    puzzle = game.puzzle
    start, target = puzzle.start.letters, puzzle.target.letters
    ladders = shortest_ladders(words.common.including(game.chosen_words), start, target, puzzle.par)
    if ladders is None and puzzle.day:  # some of the day's words have since left the list
        ladders = shortest_ladders(words.common.including(game.own_words), start, target)
    return ladders or all_ladders(game, words)


def all_ladders(game: Game, words: WordList) -> Ladders:
    """The shortest ladders over every accepted word."""
    neighbours = words.accepted.including(game.own_words)
    ladders = shortest_ladders(neighbours, game.puzzle.start.letters, game.puzzle.target.letters)
    if ladders is None:
        raise ValueError("the puzzle's own ladder does not join its ends")
    return ladders


def compare(game: Game, words: WordList) -> Comparison:
    """The player's route, and the shortest ladder that follows it for longest."""
    mine = game.route
    if game.status == "won" and len(mine) - 1 <= game.puzzle.par:
        return Comparison(mine, mine, None)
    route = [word.letters for word in mine]
    ladder = showable_ladders(game, words).best(words.rarity, route)
    shared = zip(route, ladder, strict=False)
    parting = next((place for place, (a, b) in enumerate(shared) if a != b), len(route))
    best = mine[:parting] + [shown(letters, game, words) for letters in ladder[parting:]]
    return Comparison(mine, best, parting)


def review_moves(game: Game, words: WordList) -> list[MoveReview]:
    """Every move, undone ones included, judged by the distance that it left to the target."""
    neighbours, target = words.accepted.including(game.own_words), game.puzzle.target.letters
    showable = words.common.including(game.chosen_words)
    away = {word: distance(neighbours, word, target) or 0 for word in game.chosen_words}

    def better_than(origin: Letters) -> Word | None:
        ladders = shortest_ladders(showable, origin, target, within=away[origin])
        return shown(ladders.best(words.rarity)[1], game, words) if ladders else None

    reviews = []
    for origin, word, undone in moves_made(game):
        change = away[word.letters] - away[origin]
        effect: Effect = "closer" if change < 0 else "further" if change > 0 else "sideways"
        better = better_than(origin) if effect != "closer" else None
        reviews.append(MoveReview(word, effect, undone, 1 if undone else 1 + change, better))
    return reviews


def costliest(reviews: list[MoveReview]) -> MoveReview | None:
    """The move that cost the most: of equals, the one that strayed furthest, and first."""
    straying = ("closer", "sideways", "further")
    worst = max(reviews, key=lambda move: (move.cost, straying.index(move.effect)), default=None)
    return worst if worst and worst.cost else None


def moves_made(game: Game) -> list[tuple[Letters, Word, bool]]:
    """For each move: the rung that it left, the word played, and whether it was later undone."""
    played = [game.puzzle.start]
    origins, standing = [], [0]
    for event in game.log:
        if event is Act.UNDO:
            standing.pop()
        elif isinstance(event, Word):
            origins.append(played[standing[-1]].letters)
            standing.append(len(played))
            played.append(event)
    return [(origin, played[n], n not in standing) for n, origin in enumerate(origins, start=1)]

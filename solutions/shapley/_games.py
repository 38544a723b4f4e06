"""Small games and their tables, for the pen-and-paper problems."""

from collections.abc import Iterable
from itertools import combinations
from random import Random

import numpy as np

from axiomlab.course.problems import table, tex
from choicegames import coalition_index


def coalitions(players: Iterable[int]) -> list[frozenset[int]]:
    """All of them, by size, from the empty one up."""
    players = list(players)
    return [frozenset(s) for size in range(len(players) + 1) for s in combinations(players, size)]


def accuracy_game(rng: Random, n: int) -> np.ndarray:
    """Whole percentages: a guess scores something, and more data bring diminishing returns."""
    v = np.full(2**n, rng.choice([20.0, 25.0, 30.0, 40.0, 50.0]))
    gains = [rng.randint(4, 15) for _ in range(n)]
    for s in coalitions(range(n))[1:]:
        v[coalition_index(s)] += round(sum(gains[i] for i in s) * 0.9 ** (len(s) - 1)) + rng.randint(-3, 3)
    return v


def by_coalition(v: np.ndarray) -> dict[frozenset[int], int]:
    return {s: int(v[coalition_index(s)]) for s in coalitions(range(len(v).bit_length() - 1))}


def game_table(v: np.ndarray) -> str:
    worth = by_coalition(v)
    return table(["$S$", *worth], ["$v(S)$", *worth.values()])


def joining_table(v: np.ndarray, joiner: int) -> str:
    """Each coalition of the others, without and with one player."""
    worth = by_coalition(v)
    others = [s for s in worth if joiner not in s]
    return table(
        ["$S$", *others],
        ["$U(S)$", *(worth[s] for s in others)],
        [rf"$U(S \cup {tex({joiner})})$", *(worth[s | {joiner}] for s in others)],
    )


def credit_table(orders: Iterable[Iterable[int]], credits: np.ndarray, player: str) -> str:
    """What each player is credited with in each order, and the totals."""
    rows = ([", ".join(map(str, order)), *row] for order, row in zip(orders, credits))
    header = ["Order", *(f"{player} {i}" for i in range(credits.shape[1]))]
    return table(header, *rows, ["Total", *credits.sum(axis=0)])

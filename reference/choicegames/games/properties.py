"""Properties of games, and the Shapley axioms as checks on a rule.

Every `tol` is relative to the largest absolute worth in the game.
"""

from collections.abc import Callable, Iterable
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints
from choicegames.games._coalitions import (
    TOLERANCE,
    as_allocation,
    as_game,
    as_profit_game,
    contributions,
    slack,
)

_MAX_SUPERADDITIVE = 20


def is_monotone(v: ArrayLike, *, tol: float = TOLERANCE) -> bool:
    """Whether no coalition loses worth by gaining a member.

    Examples
    --------
    >>> is_monotone([0, 2, 1, 2]), is_monotone([0, 2, 1, 1])
    (True, False)
    """
    v, n = as_game(v)
    floor = -slack(v, tol)
    return all(contributions(v, i).min() >= floor for i in range(n))


def _disjoint_pairs(n: int) -> tuple[Ints, Ints]:
    """All 3**n ordered pairs of disjoint coalitions."""
    first = second = np.zeros(1, np.intp)
    for i in range(n):
        first = np.concatenate([first, first | 1 << i, first])
        second = np.concatenate([second, second, second | 1 << i])
    return first, second


def is_superadditive(v: ArrayLike, *, tol: float = TOLERANCE) -> bool:
    """Whether ``v(S | T) >= v(S) + v(T)`` for all disjoint S and T.

    Needs ``v[0] == 0`` and, with 3**n pairs to try, at most 20 players.

    Examples
    --------
    >>> is_superadditive([0, 0, 0, 1, 0, 1, 1, 1]), is_superadditive([0, 2, 2, 3])
    (True, False)
    """
    v, n, _ = as_profit_game(v)
    if n > _MAX_SUPERADDITIVE:
        raise ValueError(f"trying 3**n pairs is limited to {_MAX_SUPERADDITIVE} players, got {n}")
    low, floor = min(n, 9), -slack(v, tol)
    rows = v.reshape(-1, 1 << low)
    s, t = _disjoint_pairs(low)
    union = s | t
    return all(
        (rows[a | b][union] - rows[a][s] - rows[b][t]).min() >= floor
        for a, b in zip(*_disjoint_pairs(n - low))
        if a <= b
    )


def is_convex(v: ArrayLike, *, tol: float = TOLERANCE) -> bool:
    """Whether ``v(S | T) + v(S & T) >= v(S) + v(T)`` for all S and T.

    It is enough that no player's marginal contribution falls when one other player joins.

    Examples
    --------
    >>> is_convex([0, 0, 0, 1, 0, 2, 1, 3]), is_convex([0, 0, 0, 1, 0, 1, 1, 1])
    (True, False)
    """
    v, n = as_game(v)
    floor = -slack(v, tol)
    gains = ((i, contributions(v, i)) for i in range(1, n))
    return all(contributions(gain, j).min() >= floor for i, gain in gains for j in range(i))


def null_players(v: ArrayLike, *, tol: float = TOLERANCE) -> list[int]:
    """The players who add nothing to any coalition.

    Examples
    --------
    >>> null_players([1, 4, 1, 4])
    [1]
    """
    v, n = as_game(v)
    limit = slack(v, tol)
    return [i for i in range(n) if np.abs(contributions(v, i)).max() <= limit]


def symmetric_pairs(v: ArrayLike, *, tol: float = TOLERANCE) -> list[tuple[int, int]]:
    """The pairs i < j who add the same to every coalition that holds neither.

    Examples
    --------
    >>> symmetric_pairs([0, 0, 0, 1, 0, 2, 1, 3])
    [(0, 2)]
    """
    v, n = as_game(v)
    limit = slack(v, tol)

    def alike(i: int, j: int) -> bool:
        split = v.reshape(-1, 2, 1 << j - i - 1, 2, 1 << i)
        return np.abs(split[:, 0, :, 1] - split[:, 1, :, 0]).max() <= limit

    return [pair for pair in combinations(range(n), 2) if alike(*pair)]


def check_axioms(
    rule: Callable[[Floats], ArrayLike], games: Iterable[ArrayLike], *, tol: float = TOLERANCE
) -> dict[str, bool]:
    """Try a payment rule against the four Shapley axioms.

    Parameters
    ----------
    rule : callable
        Maps a table to one payment a player.
    games : iterable of array_like
        Additivity is tried on every pair of games of equal size, a game with itself included.

    Returns
    -------
    dict
        For each axiom, False if these games give a counterexample. True proves nothing about other games.

    Examples
    --------
    >>> equal_split = lambda v: [(v[-1] - v[0]) / 2] * 2
    >>> check_axioms(equal_split, [[0, 4, 0, 4], [0, 1, 1, 3]])
    {'efficiency': True, 'symmetry': True, 'null_player': False, 'additivity': True}
    """

    def pay(v: Floats) -> Floats:
        return as_allocation(rule(v.copy()), len(v).bit_length() - 1, "the rule's answer")

    tables = [as_game(v, "each game")[0] for v in games]
    if not tables:
        raise ValueError("games must not be empty")
    paid = [(v, pay(v), slack(v, tol)) for v in tables]
    return {
        "efficiency": all(abs(x.sum() - (v[-1] - v[0])) <= limit for v, x, limit in paid),
        "symmetry": all(
            abs(x[i] - x[j]) <= limit for v, x, limit in paid for i, j in symmetric_pairs(v, tol=tol)
        ),
        "null_player": all(abs(x[i]) <= limit for v, x, limit in paid for i in null_players(v, tol=tol)),
        "additivity": all(
            np.abs(pay(v + w) - x - y).max() <= a + b
            for (v, x, a), (w, y, b) in combinations_with_replacement(paid, 2)
            if len(v) == len(w)
        ),
    }

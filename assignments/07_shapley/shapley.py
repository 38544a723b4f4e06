"""The Shapley value

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

from collections.abc import Callable
from itertools import combinations, combinations_with_replacement, permutations
from math import comb

import numpy as np


# 1. Paying on arrival
def marginal_vector(v: np.ndarray, order: np.ndarray) -> np.ndarray:
    """Return what each player adds on arriving, as an array of shape (n,) indexed by player.

    `v` has length 2**n, with 1 <= n <= 10, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.
    `order` is an integer array that lists each of 0, ..., n-1 once; `order[0]` arrives first.

    Player 2 arrives and adds 3, then player 0 adds 10 - 3, then player 1 adds 20 - 10:

    >>> marginal_vector(np.array([0.0, 5, 6, 12, 3, 10, 13, 20]), np.array([2, 0, 1]))
    array([ 7., 10.,  3.])
    """
    raise NotImplementedError("marginal_vector: about 6 lines")


# 2. The Shapley value, by orders
# Builds on: marginal_vector
def shapley_by_orders(utility: Callable[[frozenset[int]], float], n: int) -> np.ndarray:
    """Return the mean of the marginal vectors of all n! orders, as an array of shape (n,).

    The players are 0, ..., n-1, with 1 <= n <= 6. `utility(S)` takes a frozenset of players and
    returns its worth, which may be negative. The empty coalition need not be worth 0.
    Call `utility` at most 2**n times.

    Player 0 owns a left glove, players 1 and 2 own right gloves, and a pair is worth 6. Player 0
    completes the pair in four of the six orders:

    >>> shapley_by_orders(lambda S: 6.0 * (0 in S and len(S) > 1), 3).round(6)
    array([4., 1., 1.])
    """
    raise NotImplementedError("shapley_by_orders: about 3 lines")


# 3. The Shapley value, by coalitions
def shapley_value(v: np.ndarray) -> np.ndarray:
    """Return each player's Shapley value, as an array of shape (n,).

    `v` has length 2**n, with 1 <= n <= 12, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.
    Twelve players have too many orders to walk through.

    Player 0 owns a left glove, players 1 and 2 own right gloves, and a pair is worth 6:

    >>> shapley_value(np.array([0.0, 0, 0, 6, 0, 6, 0, 6])).round(6)
    array([4., 1., 1.])
    """
    raise NotImplementedError("shapley_value: about 7 lines")


# 4. What only a whole team achieves
def harsanyi_dividends(v: np.ndarray) -> np.ndarray:
    """Return the table d, shaped and indexed like `v`, in which v(S) sums d(T) over the subsets T of S.

    `v` has length 2**n, with 1 <= n <= 8, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.
    The subsets T of S include S itself and the empty set, so d[0] is v[0].

    From a baseline of 1, two owners add 4 and 5 alone, but together only 7:

    >>> harsanyi_dividends(np.array([1.0, 5, 6, 8]))
    array([ 1.,  4.,  5., -2.])
    """
    raise NotImplementedError("harsanyi_dividends: about 4 lines")


# 5. The Shapley value, by dividends
def shapley_from_dividends(dividends: dict[frozenset[int], float], n: int) -> np.ndarray:
    """Return the Shapley value of the game with these dividends, as an array of shape (n,).

    The players are 0, ..., n-1, with 1 <= n <= 60, so there is no room for a table of 2**n worths.
    `dividends` maps up to 200 teams, perhaps none, to their dividends, which may be negative. Every
    other team has dividend 0. The empty team may be listed; its dividend goes to nobody.

    Player 0 earns 1 alone, and 6 more with player 2. Player 1 is in no team:

    >>> shapley_from_dividends({frozenset({0}): 1.0, frozenset({0, 2}): 6.0}, 3)
    array([4., 0., 3.])
    """
    raise NotImplementedError("shapley_from_dividends: about 5 lines")


# 6. Putting a rule on trial
def check_axioms(rule: Callable[[np.ndarray], np.ndarray], games: list[np.ndarray]) -> dict[str, bool]:
    """Return a verdict on each axiom: False if these games show that `rule` breaks it, else True.

    The keys are "efficiency", "symmetry", "null_player" and "additivity". Try the first three on
    each listed game, and on no other. Try additivity on the sum of every two listed games,
    including the sum of a game with itself.

    `games` lists 1 to 4 tables of one length 2**n, with 1 <= n <= 4; `v[sum(1 << i for i in S)]` is
    the worth of coalition S. Worths are whole numbers held as floats, and the empty coalition need
    not be worth 0. `rule(v)` returns an array of shape (n,) for any table of that length.
    Payments carry rounding error, so count two amounts as equal if they differ by less than 1e-9.

    An equal split pays player 1, who adds nothing here:

    >>> check_axioms(lambda v: np.full(2, (v[3] - v[0]) / 2), [np.array([1.0, 5, 1, 5])])
    {'efficiency': True, 'symmetry': True, 'null_player': False, 'additivity': True}
    """
    raise NotImplementedError("check_axioms: about 16 lines")


# 8. Sharing the cost of a runway
def airport_shapley(costs: np.ndarray) -> np.ndarray:
    """Return each player's fee, as an array of shape (n,) in the order of `costs`.

    The fees are the Shapley value of the game in which a coalition pays the largest cost of its
    members. `costs` has shape (n,), with 1 <= n <= 300, so there is no room for a table of 2**n
    worths. Costs are integers or floats, at least 0, in any order, and may be equal.

    Three players share the first 3, two share the next 4, and player 0 alone pays the last 5:

    >>> airport_shapley(np.array([12.0, 3, 7])).round(6)
    array([8., 1., 3.])
    """
    raise NotImplementedError("airport_shapley: about 7 lines")


# 10. Power in weighted voting
def voting_shapley(weights: np.ndarray, quota: int) -> np.ndarray:
    """Return each voter's Shapley value, as an array of shape (n,).

    A coalition is worth 1 if its weights add up to `quota` or more, and otherwise 0.
    `weights` is an integer array of shape (n,), with 1 <= n <= 30: too many for a table of 2**n
    worths. Weights are at least 0 and add up to at most 100, and 1 <= quota <= weights.sum().
    One voter's weight may exceed the quota.

    Voter 0 tips the balance unless they come first, so in four of the six orders:

    >>> (6 * voting_shapley(np.array([2, 1, 1]), 3)).round(6)
    array([4., 1., 1.])
    """
    raise NotImplementedError("voting_shapley: about 11 lines")

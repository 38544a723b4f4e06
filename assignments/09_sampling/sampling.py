"""Estimating Shapley values by sampling

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

from collections import defaultdict
from collections.abc import Callable
from math import comb

import numpy as np


# 1. Sampling orders
def permutation_shapley(utility: Callable[[frozenset[int]], float], orders: np.ndarray) -> np.ndarray:
    """Return each player's marginal contribution, averaged over the given orders, with shape (n,).

    `orders` is an integer array of shape (count, n), with count >= 1 and n >= 1. Each row lists the
    players 0, ..., n - 1 as they arrive; a row that is repeated counts each time. The empty coalition
    need not be worth 0. Call `utility` at most count * (n - 1) + 2 times.

    The first order credits players 0, 1 and 2 with 1, 8 and 27, and the second with 7, 20 and 9:

    >>> permutation_shapley(lambda S: sum(i + 1 for i in S) ** 2, np.array([[0, 1, 2], [2, 0, 1]]))
    array([ 4., 14., 18.])
    """
    raise NotImplementedError("permutation_shapley: about 7 lines")


# 2. The error that a budget buys
def permutation_error(v: np.ndarray, budget: int) -> float:
    """Return the exact mean squared error of sampling orders within `budget` evaluations.

    The estimator averages the marginal contributions in as many independent, uniform orders as the
    budget pays for in full, where `count` orders cost count * (n - 1) + 2. Return the expected squared
    distance from a player's estimate to their Shapley value, averaged over the n players.

    `v` has length 2**n, with 2 <= n <= 12, and `v[sum(1 << i for i in S)]` is the worth of coalition S.
    `budget` is at least n + 1. Twelve players have too many orders to walk through.

    Player 0 owns a left glove, players 1 and 2 own right gloves, and a pair is worth 6. Their credits
    have variances 8, 5 and 5, and a budget of 9 pays for 3 orders:

    >>> round(float(permutation_error(np.array([0.0, 0, 0, 6, 0, 6, 0, 6]), 9)), 6)
    2.0
    """
    raise NotImplementedError("permutation_error: about 8 lines")


# 3. Stopping an order early
def truncated_shapley(
    utility: Callable[[frozenset[int]], float], orders: np.ndarray, tol: float
) -> np.ndarray:
    """Return each player's credit, averaged over all the orders, with shape (n,).

    `orders` is an integer array of shape (count, n), with count >= 1 and n >= 1, and each row lists the
    players 0, ..., n - 1 as they arrive. An order stops at its first prefix P, the empty one included,
    for which abs(U(everyone) - U(P)) < tol. The members of P are credited with their marginal
    contributions, and the rest with 0. `tol` is at least 0, and 0 stops nothing. The empty coalition
    need not be worth 0.

    The budget is two calls of `utility`, for nobody and everyone, and one for each other prefix that an
    order reaches. Evaluate no other coalition.

    The second order stops at {2, 1}, which is worth 25 against 36 for everyone:

    >>> truncated_shapley(lambda S: sum(i + 1 for i in S) ** 2, np.array([[0, 1, 2], [2, 1, 0]]), 12)
    array([ 0.5, 12. , 18. ])
    """
    raise NotImplementedError("truncated_shapley: about 12 lines")


# 5. Sampling by size
def stratified_shapley(
    utility: Callable[[frozenset[int]], float], n: int, players: list[int], coalitions: list[frozenset[int]]
) -> np.ndarray:
    """Return, with shape (n,), the mean over sizes of each player's mean contribution at that size.

    Draw k is the marginal contribution of `players[k]` to `coalitions[k]`, which does not hold that
    player. The draws come in any order, their number may differ between strata, and a repeated draw
    counts each time. n >= 1, and the empty coalition need not be worth 0. Call `utility` at most twice
    a draw. Raise ValueError if some player has no draw of some size from 0 to n - 1.

    Player 0 adds 1 to nobody and 5 to player 1. Player 1 adds 4 and 8:

    >>> coalitions = [frozenset(), frozenset({1}), frozenset(), frozenset({0})]
    >>> stratified_shapley(lambda S: sum(i + 1 for i in S) ** 2, 2, [0, 0, 1, 1], coalitions)
    array([3., 6.])
    """
    raise NotImplementedError("stratified_shapley: about 7 lines")


# 7. Complementary contributions
def complementary_shapley(
    utility: Callable[[frozenset[int]], float], n: int, coalitions: list[frozenset[int]]
) -> np.ndarray:
    """Return, with shape (n,), the mean over the sizes 1, ..., n of each player's cell means.

    A draw S puts U(S) - U(N - S) in cell (i, len(S)) of each member i, and the negative of that in cell
    (j, n - len(S)) of each other player j. `coalitions` holds the draws, none of them empty; a repeated
    draw counts each time. n >= 1, and the empty coalition need not be worth 0. Call `utility` at most
    twice a draw. Raise ValueError if any of the n * n cells gets nothing.

    The draws give -24, -12, 0 and 36. The cells of player 0 get -24 (size 1), 12 and 0 (size 2) and 36:

    >>> draws = [frozenset({0}), frozenset({1}), frozenset({0, 1}), frozenset({0, 1, 2})]
    >>> complementary_shapley(lambda S: sum(i + 1 for i in S) ** 2, 3, draws)
    array([ 6., 12., 18.])
    """
    raise NotImplementedError("complementary_shapley: about 11 lines")


# 8. Reaching every player
def covering_coalitions(n: int, size: int, rng: np.random.Generator) -> list[frozenset[int]]:
    """Return ceil(n / size) random coalitions, of `size` players each, that together hold everyone.

    The players are 0, ..., n - 1, with 1 <= size <= n <= 50, and nobody may be in more than two of the
    coalitions. Treat all players alike: renaming them must not change the distribution of the result.
    In particular, all coalitions of this size are equally likely to appear. Take all randomness from
    `rng`. The list may be in any order.

    >>> cover = covering_coalitions(5, 2, np.random.default_rng(0))
    >>> [len(S) for S in cover], sorted(int(i) for i in frozenset().union(*cover))
    ([2, 2, 2], [0, 1, 2, 3, 4])
    """
    raise NotImplementedError("covering_coalitions: about 3 lines")


# 9. Maximum sample reuse
def msr_banzhaf(
    utility: Callable[[frozenset[int]], float], n: int, coalitions: list[frozenset[int]]
) -> np.ndarray:
    """Return, with shape (n,), the mean worth of the draws with each player minus that of the rest.

    `coalitions` holds at least one draw from the players 0, ..., n - 1, with n >= 1. A draw may be empty,
    and is then not always worth 0. A repeated draw counts each time. A player who is in all the draws, or
    in none, gets 0. Call `utility` at most once a draw.

    The draws are worth 1, 4 and 9, so player 0 gets (1 + 9) / 2 - 4. Player 2 is in none:

    >>> draws = [frozenset({0}), frozenset({1}), frozenset({0, 1})]
    >>> msr_banzhaf(lambda S: sum(i + 1 for i in S) ** 2, 3, draws)
    array([1. , 5.5, 0. ])
    """
    raise NotImplementedError("msr_banzhaf: about 7 lines")


# 10. Spending draws where the variance is
def neyman_from_pilot(
    utility: Callable[[frozenset[int]], float], n: int, pilot: list[frozenset[int]]
) -> np.ndarray:
    """Return the share of further draws that each size should get, with shape (n + 1,).

    A draw S of `pilot` has 1 to n - 1 members, with n >= 2. It puts U(S) - U(N - S) in cell (i, len(S))
    of each member i, and the negative of that in cell (j, n - len(S)) of each other player j. A repeated
    draw counts each time, and every cell of the sizes 1, ..., n - 1 gets at least two observations.
    Let V[s] be the sum over players of the sample variances (divisor: count - 1) of their cells of size s.

    For n / 2 <= s < n, entry s is proportional to sqrt(V[s] / s + V[n - s] / (n - s)), halved where
    s == n / 2. The other entries are 0, and the shares sum to 1. If every V[s] is 0, those same sizes get
    equal shares; worths are whole numbers, so rounding does not hide this. Call `utility` at most twice
    a draw.

    Only player 0 matters, and the pilot is all 14 possible draws. V[1] is 0, and V[2] = V[3] = 115.2:

    >>> from itertools import combinations
    >>> pilot = [frozenset(S) for size in (1, 2, 3) for S in combinations(range(4), size)]
    >>> neyman_from_pilot(lambda S: 6.0 * (0 in S), 4, pilot).round(4)
    array([0.    , 0.    , 0.4641, 0.5359, 0.    ])
    """
    raise NotImplementedError("neyman_from_pilot: about 15 lines")


# Given: A market of data owners
def owner_accuracies(n: int) -> dict[frozenset[int], float]:
    """Return the validation accuracy of each coalition of n <= 12 owners of synthetic data.

    Every owner has two points of each of two classes in the plane, and owner 3 has the labels the wrong
    way round. A coalition predicts the class whose mean in its data is nearer; with no data it scores
    1/2. Owner i has the same data whatever n is. The entries are in the order of a table, in which S has
    index sum(1 << i for i in S).

    >>> owner_accuracies(2)[frozenset()]
    0.5
    """
    rng = np.random.default_rng(0)
    centres = np.array([[-0.7, 0], [0.7, 0]])
    labels = np.arange(200) % 2
    validation = centres[labels] + rng.normal(size=(200, 2))
    class_means = (centres + rng.normal(size=(12, 2, 2, 2))).mean(axis=1)
    class_means[3] *= -1
    accuracies = {frozenset(): 0.5}
    for index in range(1, 2**n):
        owners = [i for i in range(n) if index >> i & 1]
        distances = ((validation[:, None] - class_means[owners].mean(axis=0)) ** 2).sum(axis=2)
        accuracies[frozenset(owners)] = float(np.mean(distances.argmin(axis=1) == labels))
    return accuracies

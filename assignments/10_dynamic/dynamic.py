"""Updating Shapley values when players join or leave

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

from collections.abc import Callable
from math import comb

import numpy as np


# 1. What to keep from a valuation
def prefix_worths(utility: Callable[[frozenset[int]], float], orders: np.ndarray) -> np.ndarray:
    """Return the array, of shape (count, n + 1), whose entry [r, k] is the worth of orders[r, :k].

    `orders` is an integer array of shape (count, n), with count >= 1 and n >= 1. Every row holds the same
    n different players, who need not be 0, ..., n - 1. The empty coalition need not be worth 0.
    Call `utility` at most count * (n - 1) + 2 times.

    >>> prefix_worths(lambda S: sum(i + 1 for i in S) ** 2, np.array([[0, 1, 2], [2, 0, 1]]))
    array([[ 0.,  1.,  9., 36.],
           [ 0.,  9., 16., 36.]])
    """
    raise NotImplementedError("prefix_worths: about 7 lines")


# 2. The part that a newcomer cannot change
# Builds on: prefix_worths
def pivot_left(utility: Callable[[frozenset[int]], float], orders: np.ndarray) -> np.ndarray:
    """Return the estimate of L for each old player, with shape (n,).

    `orders` has shape (count, n), with count >= 1 and n >= 1, and each row is an order of the players
    0, ..., n - 1. Multiply what a player adds to s earlier players by (n - s) / (n + 1), and average over
    the orders. The empty coalition need not be worth 0. Call `utility` at most count * (n - 1) + 2 times.

    Players 2, 0 and 1 add 9, 7 and 20 in turn, with weights 3/4, 2/4 and 1/4:

    >>> pivot_left(lambda S: sum(i + 1 for i in S) ** 2, np.array([[2, 0, 1]]))
    array([3.5 , 5.  , 6.75])
    """
    raise NotImplementedError("pivot_left: about 6 lines")


# 3. Pivot, on the same orders
def pivot_add_same(
    utility: Callable[[frozenset[int]], float], orders: np.ndarray, slots: np.ndarray, prefixes: np.ndarray
) -> np.ndarray:
    """Return the mean marginal contributions once player n joins the stored orders, with shape (n + 1,).

    `orders` has shape (count, n), with count >= 1 and n >= 1, and each row is an order of the players
    0, ..., n - 1. The newcomer goes after the first `slots[r]` players of row r, where 0 <= slots[r] <= n.
    `prefixes[r, k]` is the worth of the first k players of row r, for k = 0, ..., n.

    Evaluate only prefixes of the longer orders that hold the newcomer. The budget is
    n + 1 - slots[r] calls for row r.

    The longer orders are 0, 1, 2, which credits (1, 8, 27), and 1, 2, 0, which credits (11, 4, 21):

    >>> orders, prefixes = np.array([[0, 1], [1, 0]]), np.array([[0.0, 1, 9], [0, 4, 9]])
    >>> pivot_add_same(lambda S: sum(i + 1 for i in S) ** 2, orders, np.array([2, 1]), prefixes)
    array([ 6.,  6., 24.])
    """
    raise NotImplementedError("pivot_add_same: about 6 lines")


# 4. Pivot, on different orders
def pivot_add(utility: Callable[[frozenset[int]], float], left: np.ndarray, orders: np.ndarray) -> np.ndarray:
    """Return L + R for the n old players and the newcomer, with shape (n + 1,).

    `left`, of shape (n,) with n >= 1, holds L for the old players; the newcomer is player n and has L = 0.
    `orders` has shape (count, n + 1), with count >= 1, and each row is an order of the players 0, ..., n.
    R is the mean, over all the rows, of a player's marginal contribution, counted as 0 in a row where
    they come before the newcomer. The empty coalition need not be worth 0.

    Where t players precede the newcomer, evaluate only the row's prefixes of t or more players. The
    budget is n + 2 - t calls for that row.

    Players 0, 1 and 2 get 0, 20 and 15 from the first order, and 11, 16 and 9 from the second:

    >>> orders = np.array([[0, 2, 1], [2, 1, 0]])
    >>> pivot_add(lambda S: sum(i + 1 for i in S) ** 2, np.array([1.0, 2.0]), orders)
    array([ 6.5, 20. , 12. ])
    """
    raise NotImplementedError("pivot_add: about 7 lines")


# 6. Estimating only the change
# Builds on: prefix_worths
def delta_add(
    utility: Callable[[frozenset[int]], float], values: np.ndarray, orders: np.ndarray
) -> np.ndarray:
    """Return the updated values of the old players, then that of the newcomer, with shape (n + 1,).

    `values`, of shape (n,) with n >= 1, holds the old values, which may be estimates. The newcomer is
    player n. `orders` has shape (count, n), with count >= 1, and each row is an order of 0, ..., n - 1.

    In one order, let D[k] be what the newcomer adds to the first k players, for k = 0, ..., n. The value
    of the k-th player to arrive changes by k / (n + 1) * (D[k] - D[k - 1]), and the newcomer's value is the
    mean of D. Average both over the orders. The empty coalition need not be worth 0. Call `utility` at
    most 2 * count * (n - 1) + 4 times.

    Here D is (9, 15, 27), so the old values change by 6 / 3 and 2 * 12 / 3:

    >>> delta_add(lambda S: sum(i + 1 for i in S) ** 2, np.array([3.0, 6.0]), np.array([[0, 1]]))
    array([ 5., 14., 17.])
    """
    raise NotImplementedError("delta_add: about 6 lines")


# 8. The change when a player leaves
# Builds on: prefix_worths
def delta_delete(
    utility: Callable[[frozenset[int]], float], values: np.ndarray, p: int, orders: np.ndarray
) -> np.ndarray:
    """Return the survivors' values once player `p` leaves, in their old order, with shape (n - 1,).

    `values`, of shape (n,) with n >= 2, holds the old values of the players 0, ..., n - 1, which may be
    estimates. `orders` has shape (count, n - 1), with count >= 1. Each row is an order of the survivors,
    under their old numbers, which `utility` uses too.

    In one order, let D[k] be what `p` adds to the first k survivors, for k = 0, ..., n - 1. The value of
    the k-th to arrive falls by k / n * (D[k] - D[k - 1]). Average this over the orders. The empty
    coalition need not be worth 0. Call `utility` at most 2 * count * (n - 2) + 4 times.

    Here D is (9, 21, 27), so player 1 loses 12 / 3 and player 0 loses 2 * 6 / 3:

    >>> delta_delete(lambda S: sum(i + 1 for i in S) ** 2, np.array([6.0, 12, 18]), 2, np.array([[1, 0]]))
    array([2., 8.])
    """
    raise NotImplementedError("delta_delete: about 6 lines")


# 9. Sums to store before anyone leaves
def yn_arrays(v: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the pair (yn, nn), each of shape (n, n, n + 1).

    `v` has length 2**n, with 1 <= n <= 11, and `v[sum(1 << i for i in S)]` is the worth of coalition S.
    `yn[i, j, k]` is the sum of the worths of the coalitions of size k with i and without j, and
    `nn[i, j, k]` is the sum over those with neither. A sum over no coalitions is 0. The empty coalition
    has size 0 and need not be worth 0.

    The same words hold for i == j: `yn[i, i]` is all 0, and `nn[i, i]` sums the coalitions without i.

    >>> yn, nn = yn_arrays(np.array([0.0, 1, 4, 9, 9, 16, 25, 36]))
    >>> yn[0, 2], nn[0, 2], nn[0, 0]
    (array([0., 1., 9., 0.]), array([0., 4., 0., 0.]), array([ 0., 13., 25.,  0.]))
    """
    raise NotImplementedError("yn_arrays: about 9 lines")


# 10. Deleting without a single evaluation
def yn_delete(yn: np.ndarray, nn: np.ndarray, p: int) -> np.ndarray:
    """Return the Shapley values of the game without player `p`, in the old order, with shape (n - 1,).

    `yn` and `nn` have shape (n, n, n + 1), with 2 <= n <= 30, and 0 <= p < n. `yn[i, j, k]` is the total
    worth of the coalitions of size k with i and without j, and `nn[i, j, k]` of those with neither. The
    empty coalition need not be worth 0. The arrays are all that you have: there is no utility to call,
    and thirty players have too many coalitions to go through.

    Players 0 and 1 are worth 1 and 4 alone, and 9 together. These are the entries that matter for p = 2:

    >>> yn, nn = np.zeros((2, 3, 3, 4))
    >>> yn[0, 2], nn[0, 2] = [0, 1, 9, 0], [0, 4, 0, 0]
    >>> yn[1, 2], nn[1, 2] = [0, 4, 9, 0], [0, 1, 0, 0]
    >>> yn_delete(yn, nn, 2)
    array([3., 6.])
    """
    raise NotImplementedError("yn_delete: about 3 lines")


# 11. Deleting several players
def sampled_delete(orders: np.ndarray, prefixes: np.ndarray, leaving: frozenset[int]) -> np.ndarray:
    """Return estimates of the survivors' Shapley values, in their old order, with shape (n - d,).

    `orders` has shape (count, n), with count >= 1 and 2 <= n <= 100, and each row is an order of the
    players 0, ..., n - 1. `prefixes[r, k]` is the worth of the first k players of row r, for k = 0, ..., n.
    `leaving` holds d of the players, with 1 <= d < n.

    If a survivor is the k-th to arrive and no leaver has come yet, multiply their marginal contribution by
    n * comb(n - 1, k - 1) / ((n - d) * comb(n - d - 1, k - 1)). Otherwise it counts as 0. Average over all
    the rows.

    With one leaver of three the weights are 3/2 and 3. Player 0 adds 1, and then comes too late; player 1
    adds 8 in second place and 4 in first:

    >>> orders, prefixes = np.array([[0, 1, 2], [1, 2, 0]]), np.array([[0.0, 1, 9, 36], [0, 4, 25, 36]])
    >>> sampled_delete(orders, prefixes, frozenset({2}))
    array([ 0.75, 15.  ])
    """
    raise NotImplementedError("sampled_delete: about 10 lines")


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

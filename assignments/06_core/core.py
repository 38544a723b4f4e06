"""The core: divisions that nobody walks out of

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

from itertools import combinations

import numpy as np
from scipy.optimize import linprog


# 1. Does merging pay?
def is_superadditive(v: np.ndarray) -> bool:
    """Return whether v(S | T) >= v(S) + v(T) for all coalitions S and T that share no player.

    `v` is a game of 1 to 6 players, with v[0] = 0. Its worths are whole numbers, possibly negative,
    so you can compare them exactly.

    >>> is_superadditive(np.array([0.0, 1, 2, 3])), is_superadditive(np.array([0.0, 2, 2, 3]))
    (True, False)
    """
    raise NotImplementedError("is_superadditive: about 2 lines")


# 2. Convex games
def is_convex(v: np.ndarray) -> bool:
    """Return whether v(S | T) + v(S & T) >= v(S) + v(T) for all coalitions S and T.

    `v` is a game of 1 to 6 players, with v[0] = 0. Its worths are whole numbers, possibly negative,
    so you can compare them exactly.

    >>> hospitals, majority = np.array([0.0, 0, 0, 1, 0, 2, 1, 3]), np.array([0.0, 0, 0, 1, 0, 1, 1, 1])
    >>> is_convex(hospitals), is_convex(majority)
    (True, False)
    """
    raise NotImplementedError("is_convex: about 2 lines")


# 3. Who has a complaint?
def excesses(v: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Return v(S) - x(S) for every coalition S, as an array of shape (2**n,) indexed like `v`.

    `v` is a game of 1 to 10 players, with v[0] = 0. `x` holds any n floats: it need not be efficient.
    The empty coalition and the coalition of everyone are included.

    >>> excesses(np.array([0.0, 1, 2, 5]), np.array([4.0, 1]))
    array([ 0., -3.,  1.,  0.])
    """
    raise NotImplementedError("excesses: about 2 lines")


# 4. Is this division stable?
# Builds on: excesses
def in_core(v: np.ndarray, x: np.ndarray) -> bool:
    """Return whether x(N) is within 1e-9 of v(N) and no coalition's excess is above 1e-9.

    `v` is a game of 1 to 10 players, with v[0] = 0, and `x` holds n floats. Worths and payments lie
    between -1000 and 1000. The allowance of 1e-9 is absolute, whatever the size of the worths.

    Player 0 has a left glove, players 1 and 2 have right gloves, and a pair is worth 6. If player 2
    gets anything, the other two walk out:

    >>> gloves = np.array([0.0, 0, 0, 6, 0, 6, 0, 6])
    >>> in_core(gloves, np.array([6.0, 0, 0])), in_core(gloves, np.array([4.0, 1, 1]))
    (True, False)
    """
    raise NotImplementedError("in_core: about 2 lines")


# Given: Coalitions as rows of a matrix
def membership_matrix(n: int) -> np.ndarray:
    """Return the (2**n, n) array whose entry [S, i] is 1 if player i is in coalition S, else 0.

    >>> membership_matrix(2)
    array([[0., 0.],
           [1., 0.],
           [0., 1.],
           [1., 1.]])
    """
    return (np.arange(2**n)[:, None] >> np.arange(n) & 1).astype(float)


# 6. Finding a point of the core
def core_point(v: np.ndarray) -> np.ndarray | None:
    """Return any allocation in the core, as an array of shape (n,), or None if the core is empty.

    `v` is a game of 1 to 8 players, with v[0] = 0. Its worths are whole numbers from -1000 to 1000,
    and payments may be negative. The core may be a single point. Each of its conditions must hold to
    within 1e-6.

    The only left glove takes all of the 6 that a pair is worth. The majority game has no core:

    >>> core_point(np.array([0.0, 0, 0, 6, 0, 6, 0, 6])).round(6) + 0
    array([6., 0., 0.])
    >>> core_point(np.array([0.0, 0, 0, 1, 0, 1, 1, 1])) is None
    True
    """
    raise NotImplementedError("core_point: about 4 lines")


# 7. The corners of the core
# Builds on: excesses, in_core
# Off limits: scipy.spatial.HalfspaceIntersection
def core_vertices(v: np.ndarray) -> np.ndarray:
    """Return the k vertices of the core as the rows of a (k, n) array, each once, in any order.

    `v` is a game of 2 to 4 players, with v[0] = 0. Its worths are whole numbers from -1000 to 1000,
    but a vertex may have fractional or negative payments, which must be right to within 1e-6. A core
    that is a single point has k = 1, and an empty core gives shape (0, n).

    Two players earn 1 and 2 alone, and 5 together. At each end of the core, one takes all the gain:

    >>> sorted(core_vertices(np.array([0.0, 1, 2, 5])).round(6).tolist())
    [[1.0, 4.0], [3.0, 2.0]]
    """
    raise NotImplementedError("core_vertices: about 10 lines")


# 9. Proving that the core is empty
def empty_core_certificate(v: np.ndarray) -> np.ndarray | None:
    """Return balanced weights that earn more than v(N), or None if the core is not empty.

    `v` is a game of 1 to 6 players, with v[0] = 0, whose worths are whole numbers from -100 to 100.
    The weights have shape (2**n,) and are indexed like `v`. Any will do that are non-negative and
    balanced to within 1e-6, with weights @ v >= v(N) + 0.001. For these games, such weights exist
    whenever the core is empty.

    In the majority game, each pair works half of the time. That earns 3/2, where v(N) is 1:

    >>> empty_core_certificate(np.array([0.0, 0, 0, 1, 0, 1, 1, 1])).round(6) + 0
    array([0. , 0. , 0. , 0.5, 0. , 0.5, 0.5, 0. ])
    """
    raise NotImplementedError("empty_core_certificate: about 3 lines")


# 10. The least core
def least_core(v: np.ndarray) -> tuple[float, np.ndarray]:
    """Return (epsilon, x): the least possible largest excess, and an efficient x that reaches it.

    The largest excess is taken over all coalitions but the empty one and N. `v` is a game of 2 to 8
    players, with v[0] = 0 and worths from -1000 to 1000. `epsilon` may be negative. `x` has shape (n,),
    and a payment may be negative, or less than the player earns alone. Any best `x` will do; the value
    and each condition must hold to within 1e-6.

    Two players earn 1 and 2 alone, and 5 together. Each can be given a margin of 1:

    >>> epsilon, x = least_core(np.array([0.0, 1, 2, 5]))
    >>> print(round(epsilon, 6), x.round(6))
    -1.0 [2. 3.]
    """
    raise NotImplementedError("least_core: about 12 lines")


# 11. The nucleolus
def nucleolus(v: np.ndarray) -> np.ndarray:
    """Return the imputation whose excesses, sorted from the largest down, are lexicographically least.

    `v` is a game of 1 to 6 players, with v[0] = 0, whose worths are whole numbers from -1000 to 1000.
    Its core may be empty. The result has shape (n,), pays each player at least their own worth, and
    must be right to within 1e-5. If the players' own worths add up to more than v(N), there is no
    imputation: raise ValueError.

    For the three hospitals, the first programme settles x[1] = 1/2 and the second splits the rest:

    >>> nucleolus(np.array([0.0, 0, 0, 1, 0, 2, 1, 3])).round(6)
    array([1.25, 0.5 , 1.25])
    """
    raise NotImplementedError("nucleolus: about 20 lines")

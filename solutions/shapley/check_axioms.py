# ---
# title: Putting a rule on trial
# points: 5
# minutes: 55
# hints:
#   - Write two helpers first. One says if a player is null in a game, one if two are interchangeable.
#   - Both must try every coalition that lacks the players in question, the empty one included.
#   - Each verdict is an `all(...)` over the games, or over the pairs from `combinations_with_replacement`.
# ---

# %% [markdown]
# A **rule** $\psi$ turns any game into one payment for each player. Data owners could fairly
# demand four things of it.
#
# - **Efficiency.** The payments add up to $v(N) - v(\emptyset)$.
# - **Symmetry.** Players $i$ and $j$ are paid alike if they are *interchangeable*:
#   $v(S \cup \{i\}) = v(S \cup \{j\})$ for every $S$ that holds neither.
# - **Null player.** Player $i$ is paid 0 if they are *null*: $v(S \cup \{i\}) = v(S)$ for every $S$.
# - **Additivity.** $\psi(v + w) = \psi(v) + \psi(w)$: selling to two buyers under one contract
#   pays the same as under two.
#
# Shapley (1953) proved that his value is the only rule that meets all four. So every other rule
# breaks one of them somewhere, and a program can look for the place. A failed check is a proof; a
# passed one speaks only of the games that were tried.

# %%
from collections.abc import Callable
from itertools import combinations, combinations_with_replacement

import numpy as np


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
    ### BEGIN SOLUTION
    n = len(games[0]).bit_length() - 1

    def equal(a, b):
        return np.abs(a - b).max() < 1e-9

    def null(v, i):
        return all(v[S | 1 << i] == v[S] for S in range(len(v)))

    def interchangeable(v, i, j):
        return all(v[S | 1 << i] == v[S | 1 << j] for S in range(len(v)) if not S & (1 << i | 1 << j))

    paid = [(v, rule(v)) for v in games]
    pairs = list(combinations(range(n), 2))
    sums = combinations_with_replacement(paid, 2)
    return {
        "efficiency": all(equal(x.sum(), v[-1] - v[0]) for v, x in paid),
        "symmetry": all(equal(x[i], x[j]) for v, x in paid for i, j in pairs if interchangeable(v, i, j)),
        "null_player": all(equal(x[i], 0) for v, x in paid for i in range(n) if null(v, i)),
        "additivity": all(equal(rule(v + w), x + y) for (v, x), (w, y) in sums),
    }
    ### END SOLUTION

# ---
# title: What only a whole team achieves
# points: 3
# minutes: 30
# hints:
#   - The dividend of T is what is left of v(T) once the dividends of all its proper subsets are taken out.
#   - A proper subset has a smaller index, so fill the table from index 0 upwards.
#   - S is a subset of T exactly when `S & T == S`.
# ---

# %% [markdown]
# One hospital holds scans and another the diagnoses. Neither can train a model alone, so what they
# achieve together belongs to the pair. The **Harsanyi dividend** $d(T)$ is the part of the worth
# that appears only when the team $T$ is complete. A coalition collects the dividend of every team
# that it contains:
#
# $$v(S) = \sum_{T \subseteq S} d(T).$$
#
# These $2^n$ equations have exactly one solution, $d(T) = \sum_{S \subseteq T} (-1)^{|T| - |S|} v(S)$.
# A positive dividend means that the team's data complement each other, and a negative one for a
# pair that their data overlap.

# %%
import numpy as np


def harsanyi_dividends(v: np.ndarray) -> np.ndarray:
    """Return the table d, shaped and indexed like `v`, in which v(S) sums d(T) over the subsets T of S.

    `v` has length 2**n, with 1 <= n <= 8, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.
    The subsets T of S include S itself and the empty set, so d[0] is v[0].

    From a baseline of 1, two owners add 4 and 5 alone, but together only 7:

    >>> harsanyi_dividends(np.array([1.0, 5, 6, 8]))
    array([ 1.,  4.,  5., -2.])
    """
    ### BEGIN SOLUTION
    d = np.zeros(len(v))
    for T in range(len(v)):
        d[T] = v[T] - sum(d[S] for S in range(T) if S & T == S)
    return d
    ### END SOLUTION

"""Testing random utility

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

import numpy as np
from scipy.special import softmax


# 1. From rankings to choices
def table_from_rankings(rankings: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return the choice table of a distribution over rankings, with shape (2**n, n).

    `rankings` is an integer array of shape (m, n), with 1 <= n <= 6 and 1 <= m <= 100. Each row lists all
    the items, best first, and rows may repeat. The m `weights` are non-negative and sum to 1. Entry [S, j]
    of the result is P(j | S), or 0 if j is not in S. Row 0 is all zeros.

    The rows are the menus {}, {0}, {1} and {0, 1}:

    >>> table_from_rankings(np.array([[0, 1], [1, 0]]), np.array([0.7, 0.3]))
    array([[0. , 0. ],
           [1. , 0. ],
           [0. , 1. ],
           [0.7, 0.3]])
    """
    raise NotImplementedError("table_from_rankings: about 7 lines")


# 2. Regularity
def regularity_violations(p: np.ndarray) -> list[tuple[int, int, int]]:
    """Return every triple (j, S, k) for which adding item k to menu S raises the share of j.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 6. In a triple, S is the index of the smaller
    menu, j is in S and k is not. A rise of 1e-9 or less is rounding, and does not count. List each triple
    once, in any order. A regular table gives an empty list.

    Item 0 gets 0.5 of the menu {0, 1}, whose index is 3, but 0.6 once item 2 is there:

    >>> p = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0.5, 0.5, 0],
    ...               [0, 0, 1], [0.9, 0, 0.1], [0, 0.7, 0.3], [0.6, 0.3, 0.1]])
    >>> regularity_violations(p)
    [(0, 3, 2)]
    """
    raise NotImplementedError("regularity_violations: about 8 lines")


# 3. The decoy effect
def decoy_probs(x: np.ndarray, weight: float, bonus: float) -> np.ndarray:
    """Return the choice probabilities of the items on one menu, as an array of shape (n,).

    `x` has shape (n, d): a row of attributes from 0 to 1 for each item, with n >= 1 and d >= 1. Items may
    tie on some attributes or on all. `weight` is w and `bonus` is b, each from 0 to 10.

    T and K would get 0.5 each without the decoy in the last row:

    >>> decoy_probs(np.array([[0.8, 0.3], [0.3, 0.8], [0.7, 0.2]]), 3.0, 1.5).round(3)
    array([0.743, 0.166, 0.091])
    """
    raise NotImplementedError("decoy_probs: about 3 lines")


# 4. The compromise effect
def compromise_shares(x: np.ndarray, weight: float, penalty: float) -> np.ndarray:
    """Return the choice probabilities of the items on one menu, as an array of shape (n,).

    `x` has shape (n, d): a row of attributes from 0 to 1 for each item, with n >= 1 and d >= 1. `weight`
    is w and `penalty` is c, each from 0 to 10.

    Each extreme is 0.4 from the centre, and so loses 1.2:

    >>> compromise_shares(np.array([[0.1], [0.5], [0.9]]), 0.0, 3.0).round(3)
    array([0.188, 0.624, 0.188])
    """
    raise NotImplementedError("compromise_shares: about 2 lines")


# 6. Block–Marschak polynomials
def block_marschak(p: np.ndarray) -> np.ndarray:
    """Return K, with the shape of `p`: entry [S, j] is K(j, S), or 0 if j is not in S.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 9. It need not come from a random utility
    model, so polynomials may be negative. Leave `p` itself unchanged.

    Item 0 is first with probability 0.7, and so last with probability 0.3:

    >>> block_marschak(np.array([[0, 0], [1, 0], [0, 1], [0.7, 0.3]])).round(6)
    array([[0. , 0. ],
           [0.3, 0. ],
           [0. , 0.7],
           [0.7, 0.3]])
    """
    raise NotImplementedError("block_marschak: about 8 lines")


# 7. Falmagne's test
# Builds on: block_marschak
def falmagne_witness(p: np.ndarray) -> tuple[int, int] | None:
    """Return the pair (j, S) with the most negative polynomial, or None if `p` comes from random utility.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 6, and S is the index of a menu. A polynomial
    counts as negative only below -1e-9. If several are smallest, to within 1e-9, return any of them.

    K(0, {0, 1}) is 0.5 - 0.6, and ties with K(1, {1}) = 1 - 0.5 - 0.9 + 0.3:

    >>> p = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0.5, 0.5, 0],
    ...               [0, 0, 1], [0.8, 0, 0.2], [0, 0.9, 0.1], [0.6, 0.3, 0.1]])
    >>> falmagne_witness(p) in [(0, 3), (1, 2)]
    True
    """
    raise NotImplementedError("falmagne_witness: about 3 lines")


# 9. Nested logit beyond λ = 1
def nested_logit_table(v: np.ndarray, nest: np.ndarray, lam: float) -> np.ndarray:
    """Return the choice table of a nested logit model, with shape (2**n, n).

    `v` holds 1 <= n <= 6 utilities between -3 and 3. `nest[j]` is the integer label of item j's nest;
    labels may have gaps and come in any order. `lam` is from 0.1 to 5. Entry [S, j] of the result is
    P(j | S), or 0 if j is not in S. Row 0 is all zeros.

    Item 0 is alone, and gets 1 / (1 + 2**3) of the full menu:

    >>> nested_logit_table(np.zeros(3), np.array([0, 1, 1]), 3.0)[[3, 7]].round(3)
    array([[0.5  , 0.5  , 0.   ],
           [0.111, 0.444, 0.444]])
    """
    raise NotImplementedError("nested_logit_table: about 10 lines")


# 11. Classifying a table
# Builds on: block_marschak, falmagne_witness, regularity_violations
def classify_table(p: np.ndarray) -> str:
    """Return the smallest class that holds `p`: "logit", "random utility", "regular" or "irregular".

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 6. A table in which some item on a menu has
    probability 0 is not logit. Allow 1e-9 for rounding: a table either meets each condition to within
    1e-12 or misses it by more than 1e-6.

    Everyone ranks item 0 above item 1, which no positive worths explain:

    >>> classify_table(np.array([[0.0, 0], [1, 0], [0, 1], [1, 0]]))
    'random utility'
    """
    raise NotImplementedError("classify_table: about 8 lines")


# 12. A crowd as a certificate
# Builds on: block_marschak
def ranking_distribution(p: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
    """Return `rankings` and `weights` that reproduce `p`, or None if some polynomial is below -1e-9.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 9. `rankings` has shape (m, n), with
    m <= 5000, and each row lists all the items, best first. `weights` has shape (m,), is non-negative and
    sums to 1. When each ranking chooses its best item from each menu, the shares must match `p`. Any such
    crowd is right, and an error of 1e-6 is allowed. Nine items have too many rankings to try them all.

    >>> rankings, weights = ranking_distribution(np.array([[0, 0], [1, 0], [0, 1], [0.7, 0.3]]))
    >>> [round(float(weights[rankings[:, 0] == j].sum()), 6) for j in (0, 1)]
    [0.7, 0.3]
    """
    raise NotImplementedError("ranking_distribution: about 17 lines")

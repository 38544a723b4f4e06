"""Luce's axiom, IIA and Plackett–Luce

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

from itertools import combinations

import numpy as np


# 1. Luce's rule
def luce_probs(worths: np.ndarray, menu: list[int]) -> np.ndarray:
    """Return every item's chance of being chosen from `menu`, as an array of shape (n,).

    `worths` holds n positive floats (worths, not their logarithms), on any scale. `menu` lists one
    or more distinct items, in any order. Entry j of the result belongs to item j, and is 0 if j is
    not on the menu.

    >>> luce_probs(np.array([1.0, 4.0, 3.0]), [2, 0])
    array([0.25, 0.  , 0.75])
    """
    raise NotImplementedError("luce_probs: about 3 lines")


# 3. Predicting a menu from pairs
# Builds on: luce_probs
def menu_from_pairs(i: np.ndarray, j: np.ndarray, p: np.ndarray, menu: list[int]) -> np.ndarray:
    """Return the choice probabilities on `menu` that Luce's rule predicts, with shape (n,).

    `i`, `j` and `p` have length n - 1, with 2 <= n <= 20. Item i[k] is chosen over item j[k] with
    probability p[k], from 0.01 to 0.99. The pairs link all n items, directly or through others, but
    come in any order, and either item of a pair may be named first. `menu` lists one or more
    distinct items, in any order; items not on it get 0.

    Item 0 has twice the worth of item 1, which has three times that of item 2:

    >>> menu_from_pairs(np.array([2, 0]), np.array([1, 1]), np.array([1 / 4, 2 / 3]), [0, 2]).round(4)
    array([0.8571, 0.    , 0.1429])
    """
    raise NotImplementedError("menu_from_pairs: about 3 lines")


# 5. Yellott's table
def yellott_ratios(v: np.ndarray, thirds: np.ndarray, noise: np.ndarray) -> np.ndarray:
    """Return (wins of a) / (wins of b) on each of m + 1 menus, as an array of shape (m + 1,).

    `v` holds the utilities of a and b. The first menu is {a, b}. Each of the others is {a, b, c},
    where c has the next of the m >= 0 utilities in `thirds`. `noise` has shape (draws, 3), with
    columns for a, b and c, and every menu uses all its rows. In a row, the item on the menu with
    the largest utility plus noise wins. There are no ties, and b wins at least once on every menu.

    Item a wins the first two rows, until c takes one of them:

    >>> noise = np.array([[0.0, 0, 0], [0, 0, 2], [0, 3, 0]])
    >>> yellott_ratios(np.array([1.0, 0]), np.array([-2.0, 0.5]), noise)
    array([2., 2., 1.])
    """
    raise NotImplementedError("yellott_ratios: about 5 lines")


# 6. The probability of a ranking
def plackett_luce_prob(s: np.ndarray, ranking: list[int]) -> float:
    """Return the Plackett–Luce probability that the listed items, shown alone, are ranked in this order.

    `s` holds the n items' scores, the logarithms of their worths. Scores lie from -1000 to 1000,
    and may be far apart. `ranking` lists from 1 to n distinct items, best first. Items that it
    omits were not shown.

    >>> print(round(plackett_luce_prob(np.log([5.0, 3.0, 2.0]), [1, 2, 0]), 4))  # 3/10 * 2/7
    0.0857
    """
    raise NotImplementedError("plackett_luce_prob: about 4 lines")


# 7. Pairs inside a ranking
# Builds on: plackett_luce_prob
def plackett_luce_pair_probs(s: np.ndarray) -> np.ndarray:
    """Return the (n, n) array whose entry [a, b] is Pr(a is ahead of b) in a ranking of all the items.

    The ranking follows Plackett–Luce with scores `s`, which lie from -30 to 30. Item a need not be
    next to b. Put 0.5 on the diagonal. With 1 <= n <= 50, there are too many rankings to add up.

    >>> plackett_luce_pair_probs(np.log([3.0, 1.0, 1.0])).round(4)
    array([[0.5 , 0.75, 0.75],
           [0.25, 0.5 , 0.5 ],
           [0.25, 0.5 , 0.5 ]])
    """
    raise NotImplementedError("plackett_luce_pair_probs: about 2 lines")


# 8. Who comes last
def last_place_probs(s: np.ndarray) -> np.ndarray:
    """Return each item's chance of coming last in a Plackett–Luce ranking of all, with shape (n,).

    `s` holds n scores from -5 to 5, with 1 <= n <= 11. Eleven items have too many rankings to add up.

    With worths (2, 1, 1), item 0 is last in two rankings, each of probability 1/4 * 1/3:

    >>> last_place_probs(np.log([2.0, 1.0, 1.0])).round(4)
    array([0.1667, 0.4167, 0.4167])
    """
    raise NotImplementedError("last_place_probs: about 7 lines")


# 9. Fitting scores to rankings
# Builds on: plackett_luce_prob
def plackett_luce_scores(rankings: list[list[int]], n: int) -> np.ndarray:
    """Return the maximum-likelihood Plackett–Luce scores, with shape (n,) and shifted to sum to 0.

    There are 2 <= n <= 6 items and at most 50 rankings, which may repeat. Each lists 2 or more distinct
    items, best first, and says nothing about the items that it omits. Exactly one maximum has scores
    that sum to 0. Use any method that gets every score to within 0.001; going on until no score moves by
    1e-7 in an MM step is enough.

    Three wins to one make a gap of log 3:

    >>> plackett_luce_scores([[0, 1], [0, 1], [1, 0], [0, 1]], 2).round(3)
    array([ 0.549, -0.549])
    """
    raise NotImplementedError("plackett_luce_scores: about 9 lines")


# 10. A bootstrap test of IIA
# Off limits: scipy.stats.bootstrap
def iia_interval(
    pair: np.ndarray, triple: np.ndarray, pair_rows: np.ndarray, triple_rows: np.ndarray, level: float
) -> tuple[float, float]:
    """Return (low, high), the bootstrap percentile interval for the shift D in the log-odds of a to b.

    D is log(count of a / count of b) on the triple, minus the same on the pair.

    `pair` holds the choices made from {a, b}, and `triple` those from {a, b, c}, as integers: 0 for a,
    1 for b and 2 for c. Their lengths may differ. The resampling has been done for you: resample r is
    pair[pair_rows[r]] together with triple[triple_rows[r]]. Leave it out if a or b is missing from
    either part; c may be missing. At least one resample remains.

    The interval cuts off (1 - level) / 2 of the remaining values of D at each end, where 0 < level < 1.
    Interpolate linearly between the sorted values, as `np.quantile` does by default.

    Two resamples give D = 0 and D = log 2, and the third has no b from the pair:

    >>> pair_rows = np.array([[0, 1], [1, 0], [0, 0]])
    >>> triple_rows = np.array([[0, 1, 2], [0, 0, 1], [0, 1, 1]])
    >>> np.round(iia_interval(np.array([0, 1]), np.array([0, 1, 2]), pair_rows, triple_rows, 0.5), 4)
    array([0.1733, 0.5199])
    """
    raise NotImplementedError("iia_interval: about 8 lines")


# 11. Taste against fluctuation
def agreement_rates(answers: np.ndarray) -> tuple[float, float, float]:
    """Return (within, between, variance) for annotators who answered one question several times.

    `answers` is an integer array of zeros and ones, with a row for each of 2 to 100 annotators and a
    column for each of 2 to 6 askings. Take all the pairs of two different entries. `within` is the
    share that are equal among the pairs from one row. `between` is that share among the pairs from two
    different rows, whatever their columns. `variance` is (within - between) / 2, even if negative.

    Here 4 of the 6 pairs within a row agree, and 3 of the 9 pairs between rows:

    >>> np.round(agreement_rates(np.array([[1, 1, 1], [0, 1, 0]])), 4)
    array([0.6667, 0.3333, 0.1667])
    """
    raise NotImplementedError("agreement_rates: about 7 lines")

"""Which axioms a choice table obeys: IIA, regularity and Falmagne's condition.

These are statements about probabilities. Observed frequencies break them by chance, so `tol` allows for
rounding or quadrature error, and is no statistical test.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice.tables import checked_table, menu_membership, over_supersets, split_on, table_shaped

__all__ = [
    "block_marschak",
    "classify_table",
    "iia_violation",
    "inverse_block_marschak",
    "is_random_utility",
    "is_regular",
    "negative_polynomials",
    "rank_probs",
    "regularity_margins",
    "regularity_violations",
    "satisfies_iia",
]

# Above the 2**n machine epsilons that cancellation can cost, for tables of up to 22 items.
TOLERANCE = 1e-9


def _tolerance(tol: float) -> float:
    return check.positive_number(tol, "tol", allow_zero=True)


def iia_violation(p: ArrayLike) -> float:
    """Return the largest breach of Luce's axiom in a choice table, which is 0 exactly under IIA.

    The breach is |P(j | S ∪ {k}) − P(j | S)·P(S | S ∪ {k})|. Unlike a ratio, it allows zero probabilities.

    Examples
    --------
    >>> from choicegames import nested_logit_table
    >>> iia_violation(nested_logit_table([0, 0, 0], [0, 1, 1], 0))
    0.125
    """
    p, worst = checked_table(p), 0.0
    for added in range(p.shape[1]):
        small, large = split_on(p, added)
        breach = np.abs(large - small * (1 - large[..., added, None]))
        breach[..., added] = 0
        worst = max(worst, float(breach.max()))
    return worst


def satisfies_iia(p: ArrayLike, tol: float = TOLERANCE) -> bool:
    """Say whether a choice table is that of a logit, or of a limit of logits.

    Examples
    --------
    >>> from choicegames import logit_table
    >>> satisfies_iia(logit_table([1, 0, -1]))
    True
    """
    return iia_violation(p) <= _tolerance(tol)


def _margins(p: Floats) -> Iterator[tuple[int, Ints, Floats]]:
    """Yield each item, the menus without it, and what adding it takes from each item (NaN off the menu)."""
    inside = menu_membership(p.shape[1])
    for added in range(p.shape[1]):
        small, large = split_on(p, added)
        lost = np.where(split_on(inside, added)[0], small - large, np.nan)
        yield added, np.flatnonzero(~inside[:, added]), lost.reshape(-1, p.shape[1])


def regularity_margins(p: ArrayLike) -> Floats:
    """Return all n(n − 1)·2**(n − 2) differences P(j | S) − P(j | S ∪ {k}), ordered by k, S and j.

    Examples
    --------
    >>> regularity_margins([[0, 0], [1, 0], [0, 1], [0.75, 0.25]])
    array([0.75, 0.25])
    """
    return np.concatenate([lost[~np.isnan(lost)] for _, _, lost in _margins(checked_table(p))])


def regularity_violations(p: ArrayLike, tol: float = TOLERANCE) -> list[tuple[int, int, int, float]]:
    """List the cases in which one more item on the menu makes another item more likely.

    Returns
    -------
    list of (item, menu index, added item, gain in probability)
        Largest gain first.

    Examples
    --------
    >>> from choicegames import choice_table, decoy_probs
    >>> goods = np.array([[0.8, 0.3], [0.3, 0.8], [0.7, 0.2]])
    >>> [case[:3] for case in regularity_violations(choice_table(lambda S: decoy_probs(goods[S]), 3))]
    [(0, 3, 2)]
    """
    tol = _tolerance(tol)
    cases = [
        (int(item), int(menus[row]), added, float(-lost[row, item]))
        for added, menus, lost in _margins(checked_table(p))
        for row, item in np.argwhere(lost < -tol)
    ]
    return sorted(cases, key=lambda case: -case[3])


def is_regular(p: ArrayLike, tol: float = TOLERANCE) -> bool:
    """Say whether enlarging a menu never makes one of its items more likely.

    Examples
    --------
    >>> from choicegames import nested_logit_table
    >>> is_regular(nested_logit_table([0, 0, 0, 1], [0, 0, 0, 1], 3))
    False
    """
    tol = _tolerance(tol)
    return not any((lost < -tol).any() for _, _, lost in _margins(checked_table(p)))


def block_marschak(p: ArrayLike) -> Floats:
    """Return the Block–Marschak polynomials K[S, j] = Σ (−1)**|T − S| · P(j | T), summed over menus T ⊇ S.

    In a random utility model, K[S, j] is the chance that the items ranked above j are exactly those outside
    S. The fast Möbius transform finds them all in about n²·2**n steps.

    Parameters
    ----------
    p : array_like, shape (2**n, n)
        A choice table.

    Returns
    -------
    ndarray, shape (2**n, n)
        0 where j is not in S.

    Examples
    --------
    >>> block_marschak([[0, 0], [1, 0], [0, 1], [0.75, 0.25]]).tolist()
    [[0.0, 0.0], [0.25, 0.0], [0.0, 0.75], [0.75, 0.25]]
    """
    return over_supersets(checked_table(p), np.subtract)


def inverse_block_marschak(k: ArrayLike) -> Floats:
    """Return the table P(j | S) = Σ K[T, j], summed over menus T ⊇ S. It undoes `block_marschak`.

    Examples
    --------
    >>> inverse_block_marschak([[0, 0], [0.25, 0], [0, 0.75], [0.75, 0.25]]).tolist()
    [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.75, 0.25]]
    """
    return over_supersets(table_shaped(k, "k"), np.add)


def negative_polynomials(p: ArrayLike, tol: float = TOLERANCE) -> list[tuple[int, int, float]]:
    """List the Block–Marschak polynomials that rule out random utility.

    Returns
    -------
    list of (item, menu index, value)
        Most negative first.

    Examples
    --------
    >>> from choicegames import logit_table
    >>> p = logit_table([0, 0, 0, 0])
    >>> p[0b0011, :2] = 0.6, 0.4
    >>> [(item, menu, round(60 * value)) for item, menu, value in negative_polynomials(p)]
    [(1, 3, -1)]
    """
    k = block_marschak(p)
    cases = [(int(item), int(menu), float(k[menu, item])) for menu, item in np.argwhere(k < -_tolerance(tol))]
    return sorted(cases, key=lambda case: case[2])


def is_random_utility(p: ArrayLike, tol: float = TOLERANCE) -> bool:
    """Apply Falmagne's test: some ranking distribution gives the table exactly if no polynomial is negative.

    Examples
    --------
    >>> from choicegames import nested_logit_table
    >>> [is_random_utility(nested_logit_table([0, 0, 0, 0], [0, 0, 0, 1], lam)) for lam in (0.5, 3)]
    [True, False]
    """
    return bool(block_marschak(p).min() >= -_tolerance(tol))


def rank_probs(p: ArrayLike, tol: float = TOLERANCE) -> Floats:
    """Return the matrix of Pr(item j is in place r), indexed [j, r], where place 0 is the best.

    All ranking distributions that give the table agree on it.

    Raises
    ------
    ValueError
        If the table is not that of a random utility model.

    Examples
    --------
    >>> rank_probs([[0, 0], [1, 0], [0, 1], [0.75, 0.25]]).tolist()
    [[0.75, 0.25], [0.25, 0.75]]
    """
    k = block_marschak(p)
    if k.min() < -_tolerance(tol):
        raise ValueError(f"no ranking distribution gives this table: a polynomial is {k.min():.3g}")
    sizes = np.bitwise_count(np.arange(len(k)))
    return np.maximum([np.bincount(sizes, column)[:0:-1] for column in k.T], 0)


def classify_table(p: ArrayLike, tol: float = TOLERANCE) -> str:
    """Return the narrowest class of a choice table: "logit", "random utility", "regular" or "irregular".

    Examples
    --------
    >>> from choicegames import nested_logit_table
    >>> [classify_table(nested_logit_table([0, 0, 0, 0], [0, 0, 0, 1], lam)) for lam in (1, 0.5, 3)]
    ['logit', 'random utility', 'regular']
    """
    if satisfies_iia(p, tol):
        return "logit"
    if is_random_utility(p, tol):
        return "random utility"
    return "regular" if is_regular(p, tol) else "irregular"

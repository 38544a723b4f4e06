"""Choice tables: the choice probabilities on every menu.

A table `p` has shape (2**n, n). Menu S has the index sum(1 << j for j in S), and p[S, j] is P(j | S), or 0
if j is not in S. Row 0, the empty menu, is all zeros.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice._arguments import full_rankings, mixture_weights
from choicegames.choice.logit import raw_softmax
from choicegames.choice.nested import Lambdas, nested_arguments, raw_nested_logit

__all__ = [
    "choice_table",
    "logit_table",
    "menu_membership",
    "nested_logit_table",
    "pair_probs",
    "table_from_rankings",
]


def menu_membership(n: int) -> NDArray[np.bool_]:
    """Return the array of shape (2**n, n) that says in entry [S, j] whether item j is on menu S.

    Examples
    --------
    >>> menu_membership(2).astype(int).tolist()
    [[0, 0], [1, 0], [0, 1], [1, 1]]
    """
    n = check.integer(n, "n", 1)
    check.fits_in_memory(n << min(n, 1000), f"a choice table for {n:,} items")
    octets = np.arange(2**n, dtype="<u4").view(np.uint8).reshape(-1, 4)
    return np.unpackbits(octets, axis=1, count=n, bitorder="little").view(bool)


def menu_name(menu: int) -> str:
    """Write a menu's index as a set."""
    return "{" + ", ".join(str(j) for j in range(int(menu).bit_length()) if menu >> j & 1) + "}"


def table_shaped(values: ArrayLike, name: str) -> Floats:
    """Check for a finite array of shape (2**n, n) that is 0 for items outside the menu."""
    array = check.finite_array(values, name, 2)
    rows, n = array.shape
    if rows != 2**n:
        raise ValueError(f"{name} must have shape (2**n, n), a row for every menu, got {array.shape}")
    check.require(menu_membership(n) | (array == 0), array, name, "be 0 for items that are not on the menu")
    return array


def checked_table(p: ArrayLike, menus: Ints | slice = slice(1, None)) -> Floats:
    """Check a choice table. The rows in `menus` must sum to 1."""
    p = table_shaped(p, "p")
    check.require(p >= 0, p, "p", "be non-negative")
    wrong = np.abs(p[menus] @ np.ones(p.shape[1]) - 1) > check.SUM_TOLERANCE
    if wrong.any():
        menu = np.arange(len(p))[menus][np.argmax(wrong)]
        raise ValueError(
            f"the row of menu {menu_name(menu)} must sum to 1, but p[{menu}] sums to {p[menu].sum():.10g}"
        )
    return p


def split_on(table: NDArray, item: int) -> tuple[NDArray, NDArray]:
    """Return views of the rows of the menus without `item`, and of the same menus with it."""
    halves = table.reshape(-1, 2, 1 << item, *table.shape[1:])
    return halves[:, 0], halves[:, 1]


def over_supersets(table: Floats, combine: np.ufunc) -> Floats:
    """Sum over larger menus (`np.add`), or undo that sum (`np.subtract`), one item at a time."""
    result = np.array(table, order="C")
    for item in range(result.shape[1]):
        without, with_item = split_on(result, item)
        combine(without, with_item, out=without)
    np.putmask(result, ~menu_membership(result.shape[1]), 0)
    return result


def choice_table(model: Callable[[Ints], ArrayLike], n: int) -> Floats:
    """Tabulate any choice model on every menu of `n` items.

    Parameters
    ----------
    model : callable
        Takes the items of a menu, as an increasing integer array, and returns their probabilities.
    n : int

    Examples
    --------
    >>> worths = np.array([3, 1])
    >>> choice_table(lambda menu: worths[menu] / worths[menu].sum(), 2).tolist()
    [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.75, 0.25]]
    """
    inside = menu_membership(n)
    p = np.zeros(inside.shape)
    for menu in range(1, len(p)):
        items, name = np.flatnonzero(inside[menu]), f"model({menu_name(menu)})"
        shares = check.probabilities(model(items), name)
        check.same_length(**{"the menu": items, name: shares})
        p[menu, items] = shares
    return p


def _tabulate(v: Floats, rule: Callable[[Floats], Floats]) -> Floats:
    inside = menu_membership(len(v))
    p = np.zeros(inside.shape)
    for start in range(1, len(p), 4096):  # blocks keep the temporaries small
        rows = slice(start, start + 4096)
        p[rows] = rule(np.where(inside[rows], v, -np.inf))
    return p


def logit_table(v: ArrayLike) -> Floats:
    """Return the choice table of logit with utilities `v`.

    Examples
    --------
    >>> logit_table([0, 0]).tolist()
    [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.5, 0.5]]
    """
    return _tabulate(check.finite_array(v, "v", 1), raw_softmax)


def nested_logit_table(v: ArrayLike, nest: ArrayLike, lam: Lambdas) -> Floats:
    """Return the choice table of `nested_logit_probs`. A nest with no item on a menu drops out of it.

    Examples
    --------
    >>> nested_logit_table([0, 0, 0], [0, 1, 1], 0)[[0b011, 0b111]].tolist()
    [[0.5, 0.5, 0.0], [0.5, 0.25, 0.25]]
    """
    v, nest, lam = nested_arguments(v, nest, lam)
    return _tabulate(v, lambda rows: raw_nested_logit(rows, nest, lam))


def suffix_menus(rankings: Ints) -> Ints:
    """Return, for each place in each ranking, the menu of the items from that place on."""
    return np.cumsum(1 << rankings[:, ::-1], axis=1)[:, ::-1]


def table_from_rankings(rankings: ArrayLike, weights: ArrayLike | None = None) -> Floats:
    """Return the choice table of a chooser who draws a ranking and takes its best item on the menu.

    Parameters
    ----------
    rankings : array_like, shape (rows, n)
        Full rankings, best first.
    weights : array_like, shape (rows,), optional
        Their probabilities; by default, equal.

    Examples
    --------
    >>> table_from_rankings([[0, 1, 2], [2, 1, 0]], [0.75, 0.25])[[0b110, 0b111]].tolist()
    [[0.0, 0.75, 0.25], [0.75, 0.0, 0.25]]
    """
    rankings = full_rankings(rankings)
    flow = np.zeros(menu_membership(rankings.shape[1]).shape)
    np.add.at(flow, (suffix_menus(rankings), rankings), mixture_weights(weights, len(rankings))[:, None])
    return np.minimum(over_supersets(flow, np.add), 1)


def pair_probs(p: ArrayLike) -> Floats:
    """Return the matrix of P(a | {a, b}) from a choice table, with 1/2 on the diagonal.

    Examples
    --------
    >>> pair_probs([[0, 0], [1, 0], [0, 1], [0.75, 0.25]]).tolist()
    [[0.5, 0.75], [0.25, 0.5]]
    """
    p = checked_table(p)
    items = np.arange(p.shape[1])
    pairs = p[1 << items[:, None] | 1 << items, items[:, None]]
    np.fill_diagonal(pairs, 0.5)
    return pairs

"""Updating sampled Shapley values when a player joins or leaves (Zhang et al., ICDE 2023).

The n old players are 0 to n - 1 and the newcomer is player n. A `utility` is a function of a frozenset or a
table, which may also hold later newcomers, and `prefixes` come from
`prefix_worths`.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import (
    Floats,
    Ints,
    finite_array,
    fits_in_memory,
    integer,
    integer_array,
    same_length,
)
from choicegames.games._coalitions import Utility, as_allocation, as_orders, as_players, as_utility, survivors
from choicegames.valuation._samples import as_prefixes, mean_by_player, walk, walk_orders
from choicegames.valuation.permutations import prefix_worths


class PivotUpdate(NamedTuple):
    """The values after an addition, with the longer orders and prefix worths that the next one needs."""

    values: Floats
    orders: Ints
    prefixes: Floats


def _as_slots(slots: ArrayLike, orders: Ints) -> Ints:
    checked = integer_array(slots, "slots", 1, below=orders.shape[1] + 1)
    same_length(orders=orders, slots=checked)
    return checked


def _chance_before(n: int) -> Floats:
    """The chance that the player with s predecessors arrives before a newcomer in a uniform slot."""
    return np.arange(n, 0, -1) / (n + 1)


def pivot_left(utility: Utility | ArrayLike, orders: ArrayLike, slots: ArrayLike | None = None) -> Floats:
    """The part of each old player's future value that is earned before the newcomer arrives.

    Over all orders it is half of ``beta_shapley(v, 2, 1)``. Only old coalitions are evaluated.

    Parameters
    ----------
    utility : callable or array_like
    orders : array_like, shape (count, n)
    slots : array_like, shape (count,), optional
        How many players of each order precede the newcomer, 0 to n. By default, average over all slots.

    Returns
    -------
    ndarray, shape (n,)

    Examples
    --------
    >>> pivot_left([0, 5, 6, 12], [[0, 1], [1, 0]]) * 6
    array([16., 19.])
    """
    orders = as_orders(orders)
    n = orders.shape[1]
    kept = _chance_before(n) if slots is None else np.arange(n) < _as_slots(slots, orders)[:, None]
    return mean_by_player(orders, kept * np.diff(prefix_worths(utility, orders)))


def pivot_add_same(
    utility: Utility | ArrayLike, orders: ArrayLike, slots: ArrayLike, prefixes: ArrayLike
) -> PivotUpdate:
    """Insert the newcomer into stored orders, evaluating only coalitions that hold the newcomer.

    The values equal `permutation_shapley` on the longer orders, so they are efficient.

    Parameters
    ----------
    utility : callable or array_like
        Called ``n - slot`` times an order, and once on everyone.
    orders : array_like, shape (count, n)
    slots : array_like, shape (count,)
        How many players precede the newcomer; uniform on 0 to n for an unbiased result.
    prefixes : array_like, shape (count, n + 1)

    Examples
    --------
    >>> v, orders = [0, 5, 6, 12, 3, 10, 13, 20], [[0, 1], [1, 0]]
    >>> pivot_add_same(v, orders, [2, 0], prefix_worths(v, orders)).values
    array([6. , 8.5, 5.5])
    """
    orders = as_orders(orders)
    slots, old, n = _as_slots(slots, orders), as_prefixes(prefixes, orders), orders.shape[1]
    worth = as_utility(utility, n + 1, allow_more=True)
    full = worth(frozenset(range(n + 1)))
    longer, worths = [], []
    for order, slot, known in zip(orders.tolist(), slots.tolist(), old.tolist()):
        longer.append([*order[:slot], n, *order[slot:]])
        worths.append([*known[: slot + 1], *walk(worth, order, slot, n, (n,)), full])
    return PivotUpdate(mean_by_player(np.array(longer), np.diff(worths)), np.array(longer), np.array(worths))


def _gains_from_newcomer(utility: Utility | ArrayLike, orders: Ints) -> Floats:
    """Marginal contributions by position, left at 0 before the last-numbered player arrives."""
    n = orders.shape[1]
    worth = as_utility(utility, n, allow_more=True)
    full, gains = worth(frozenset(range(n))), np.zeros(orders.shape)
    for row, order in zip(gains, orders.tolist()):
        slot = order.index(n - 1)
        row[slot:] = np.diff([*walk(worth, order, slot, n), full])
    return gains


def pivot_add(utility: Utility | ArrayLike, left: ArrayLike, orders: ArrayLike) -> Floats:
    """Complete `pivot_left` with fresh orders, evaluated from the coalition that the newcomer joins.

    Unbiased, but efficient only on average.

    Parameters
    ----------
    utility : callable or array_like
    left : array_like, shape (n,)
    orders : array_like, shape (count, n + 1)
        Orders of the old players and the newcomer.

    Returns
    -------
    ndarray, shape (n + 1,)

    Examples
    --------
    >>> from itertools import permutations
    >>> pivot_add([0, 5, 6, 12, 3, 10, 13, 20], [8 / 3, 19 / 6], list(permutations(range(3)))) * 6
    array([37., 49., 34.])
    """
    left = finite_array(left, "left", 1)
    orders = as_orders(orders, np.arange(len(left) + 1))
    return np.append(left, 0) + mean_by_player(orders, _gains_from_newcomer(utility, orders))


def _mean_by_position(orders: Ints, gains: Floats) -> Floats:
    n = orders.shape[1]
    fits_in_memory(n * n, f"the terms of {n} players")
    return np.bincount((orders * n + np.arange(n)).ravel(), gains.ravel(), n * n).reshape(n, n) / len(orders)


def pivot_terms(utility: Utility | ArrayLike, orders: ArrayLike) -> Floats:
    """Split `permutation_shapley` by the number of predecessors, for `pivot_add_terms`.

    Returns
    -------
    ndarray, shape (n, n)
        Indexed by player and number of predecessors. Rows sum to the values.

    Examples
    --------
    >>> pivot_terms([0, 5, 6, 12], [[0, 1], [1, 0]])
    array([[2.5, 3. ],
           [3. , 3.5]])
    """
    orders = as_orders(orders)
    return _mean_by_position(orders, np.diff(prefix_worths(utility, orders)))


def pivot_add_terms(utility: Utility | ArrayLike, terms: ArrayLike, orders: ArrayLike) -> Floats:
    """`pivot_add` in a form that can be repeated: from the terms of n players to those of n + 1.

    Each term is carried forward with its own chance of preceding the newcomer. One factor for all of them
    would bias every addition after the first.

    Examples
    --------
    >>> from itertools import permutations
    >>> v = [0, 5, 6, 12, 3, 10, 13, 20]
    >>> terms = pivot_terms(v, [[0]])
    >>> for n in (2, 3):
    ...     terms = pivot_add_terms(v, terms, list(permutations(range(n))))
    >>> terms.sum(axis=1) * 6
    array([37., 49., 34.])
    """
    terms = finite_array(terms, "terms", 2)
    n = len(terms)
    if terms.shape != (n, n):
        raise ValueError(f"terms must be square, got shape {terms.shape}")
    orders = as_orders(orders, np.arange(n + 1))
    updated = _mean_by_position(orders, _gains_from_newcomer(utility, orders))
    updated[:n, :n] += terms * _chance_before(n)
    return updated


def _presence(worth: Utility, orders: Ints, player: int, old: Floats | None) -> tuple[Floats, float]:
    """How much the presence of `player` adds to the others' values, by number, and that player's value."""
    n = orders.shape[1]
    gains = walk_orders(worth, orders, (player,)) - (walk_orders(worth, orders) if old is None else old)
    return mean_by_player(orders, np.diff(gains) * np.arange(1, n + 1) / (n + 1)), gains.mean()


def delta_add(
    utility: Utility | ArrayLike, values: ArrayLike, orders: ArrayLike, prefixes: ArrayLike | None = None
) -> Floats:
    """Estimate how the newcomer changes each old value, and the newcomer's own value.

    Parameters
    ----------
    utility : callable or array_like
        Called ``2 * (n - 1)`` times an order, plus 4; half that with `prefixes`.
    values : array_like, shape (n,)
        The old values. Any error in them carries over.
    orders : array_like, shape (count, n)
        Orders of the old players.
    prefixes : array_like, shape (count, n + 1), optional

    Returns
    -------
    ndarray, shape (n + 1,)

    Examples
    --------
    >>> delta_add([0, 5, 6, 12, 3, 10, 13, 20], [5.5, 6.5], [[0, 1], [1, 0]]) * 6
    array([37., 49., 34.])
    """
    orders = as_orders(orders)
    n = orders.shape[1]
    values, old = (
        as_allocation(values, n, "values"),
        None if prefixes is None else as_prefixes(prefixes, orders),
    )
    changes, own = _presence(as_utility(utility, n + 1, allow_more=True), orders, n, old)
    return np.append(values + changes, own)


def delta_delete(utility: Utility | ArrayLike, values: ArrayLike, p: int, orders: ArrayLike) -> Floats:
    """Estimate the survivors' values once player `p` leaves. On the same orders it undoes `delta_add`.

    Parameters
    ----------
    utility : callable or array_like
    values : array_like, shape (n,)
    p : int
    orders : array_like, shape (count, n - 1)
        Orders of the survivors, under their old numbers.

    Returns
    -------
    ndarray, shape (n - 1,)

    Examples
    --------
    >>> delta_delete([0, 5, 6, 12, 3, 10, 13, 20], [37 / 6, 49 / 6, 17 / 3], 2, [[0, 1], [1, 0]])
    array([5.5, 6.5])
    """
    values = finite_array(values, "values", 1)
    n = len(values)
    p = integer(p, "p", 0, n - 1)
    staying = survivors(n, [p])
    changes, _ = _presence(as_utility(utility, n, allow_more=True), as_orders(orders, staying), p, None)
    return values[staying] - changes[staying]


def sampled_delete(orders: ArrayLike, prefixes: ArrayLike, leaving: Iterable[int]) -> Floats:
    """Estimate the survivors' values from stored orders of all n players, with no evaluation.

    A contribution counts when everyone in `leaving` arrives later, and is divided by the chance of that. The
    result is unbiased, but noisy when many leave.

    Returns
    -------
    ndarray, shape (n - len(leaving),)

    Examples
    --------
    >>> from itertools import permutations
    >>> orders = list(permutations(range(3)))
    >>> sampled_delete(orders, prefix_worths([0, 5, 6, 12, 3, 10, 13, 20], orders), [2])
    array([5.5, 6.5])
    """
    orders = as_orders(orders)
    n = orders.shape[1]
    gains, leaving = np.diff(as_prefixes(prefixes, orders)), as_players(leaving, n, "leaving")
    staying = survivors(n, leaving)
    early = np.logical_and.accumulate(~np.isin(orders, leaving), axis=1)
    later = n - np.arange(1, early.sum(axis=1).max(initial=1))
    factors = n / len(staying) * np.cumprod([1, *(later / (later - len(leaving)))])
    return mean_by_player(orders, early * gains * np.pad(factors, (0, n - len(factors))))[staying]

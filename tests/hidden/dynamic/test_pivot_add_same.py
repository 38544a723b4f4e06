from itertools import product

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.basics import seeds
from support.dynamic import additions, stored_worths
from support.games import games, player_count
from support.sampling import SQUARES, assert_budget, assert_evaluates_only, every_order

shapley_value = once(choicegames.shapley_value)


@once
def new_values(v, orders, slots, prefixes):
    return choicegames.pivot_add_same(v, orders, slots, prefixes).values


def stored(v, orders, slots):
    orders = np.array(orders)
    return v, orders, np.array(slots), stored_worths(v, orders)


@st.composite
def insertions(draw):
    v, _, orders = draw(additions())
    return stored(v, orders, np.random.default_rng(draw(seeds)).integers(player_count(v), size=len(orders)))


cases = insertions()


@weight(3)
@given(case=cases)
@example(case=stored(np.array([2.0, 5, 3, 9]), [[0], [0]], [0, 1]))
def test_definition(student, case):
    """The result is the mean marginal contribution over the longer orders."""
    v, *sample = case
    assert_close(student.pivot_add_same(set_function(v), *sample), new_values(*case))


@weight(2)
@settings(max_examples=3)
@given(v=games(min_players=3, max_players=4, empty_is_zero=True))
def test_unbiased(student, v):
    """The estimate from one order, averaged over all orders and slots, is the new Shapley value."""
    n = player_count(v) - 1
    runs = [
        as_array(student.pivot_add_same(set_function(v), *stored(v, [order], [slot])[1:]), n + 1)
        for order, slot in product(every_order(range(n)), range(n + 1))
    ]
    assert_close(np.mean(runs, axis=0), shapley_value(v), what="the mean of your estimates")


@weight(3)
@settings(max_examples=12)
@given(case=cases)
@example(case=stored(SQUARES, [[0, 1], [1, 0]], [2, 1]))
def test_budget(student, case):
    """The right total is shared out by evaluating each order only from the newcomer on."""
    v, orders, slots, prefixes = case
    n, utility = orders.shape[1], Counted(set_function(v))
    phi = as_array(student.pivot_add_same(utility, orders, slots, prefixes), n + 1)
    allowed = [frozenset([*order[:k], n]) for order, t in zip(orders, slots) for k in range(t, n + 1)]
    assert_evaluates_only(utility, allowed, "which is not a prefix that holds the newcomer")
    assert_budget(utility, len(allowed))
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your estimates")


MISTAKES = [
    Edit(
        "evaluates_too_often",
        "*stored[: t + 1]",
        "*stored[:t], utility(frozenset(order[:t]))",
        "Your estimates are right, but you make evaluations that the pivot saves. Every worth before the "
        "newcomer arrives is in `prefixes`, and each later one is needed once.",
    ),
    Edit(
        "credits_the_newcomer_last",
        "np.insert(order, t, n)",
        "np.append(order, n)",
        "You hand out the contributions as if the newcomer came last. Those after the slot have each moved "
        "back one place.",
    ),
    Edit(
        "keeps_later_contributions",
        "[utility(frozenset(order[:k]) | {n}) for k in range(t, n + 1)]",
        "utility(frozenset(order[:t]) | {n}) + stored[t:] - stored[t]",
        "You keep the old contributions of the players after the newcomer. They now join coalitions that "
        "hold the newcomer, so what they add has changed.",
    ),
    Edit(
        "assumes_empty_is_zero",
        "[*stored[: t + 1]",
        "[0, *stored[1 : t + 1]",
        "You start each order from 0. The worth of the empty coalition is in the first column of `prefixes`.",
    ),
]


EQUIVALENT = {
    "fresh = [utility(frozenset(order[:k]) ^ {n}) for k in range(t, n + 1)]": "No old order holds n.",
}


@second_answer
def with_a_table_of_known_worths(utility, orders, slots, prefixes):
    count, n = orders.shape
    known = {frozenset(row[:k]): kept[k] for row, kept in zip(orders, prefixes) for k in range(n + 1)}
    values = [0] * (n + 1)
    for row, slot in zip(orders.tolist(), slots):
        row.insert(slot, n)
        S = frozenset()
        for i in row:
            if S | {i} not in known:
                known[S | {i}] = utility(S | {i})
            values[i] += (known[S | {i}] - known[S]) / count
            S |= {i}
    return values

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.basics import seeds
from support.dynamic import stored_worths, without
from support.games import games, player_count
from support.sampling import every_order, games_with_orders

sampled_delete = once(choicegames.sampled_delete)
shapley_value = once(choicegames.shapley_value)


@st.composite
def stored_orders(draw, fewest, most):
    """Those who leave come last in one order, so that every weight is used."""
    v, orders = draw(games_with_orders(min_players=fewest + 1, max_players=6))
    d = draw(st.integers(fewest, min(most, player_count(v) - 1)))
    return orders, stored_worths(v, orders), frozenset(orders[-1, -d:].tolist())


@weight(2)
@settings(max_examples=15)
@given(case=stored_orders(1, 1))
def test_one_leaves(student, case):
    """A contribution in position k, before the one leaver, has the weight n / (n - k)."""
    assert_close(student.sampled_delete(*case), sampled_delete(*case))


@weight(3)
@given(case=stored_orders(2, 5))
@example(case=(np.array([[1, 2, 0]]), np.array([[2.0, 5, 3, 9]]), frozenset({0, 1})))
def test_several_leave(student, case):
    """A contribution counts, with the weight of its position, only if no leaver has arrived."""
    assert_close(student.sampled_delete(*case), sampled_delete(*case))


@weight(2)
@settings(max_examples=3)
@given(
    v=games(min_players=4, max_players=4), leaving=st.frozensets(st.integers(0, 3), min_size=1, max_size=2)
)
def test_unbiased(student, v, leaving):
    """The estimate from one order, averaged over all orders, is the survivors' Shapley value."""
    runs = [
        as_array(student.sampled_delete(order, stored_worths(v, order), leaving), 4 - len(leaving))
        for order in every_order(range(4))[:, None]
    ]
    assert_close(np.mean(runs, axis=0), shapley_value(without(v, leaving)), what="the mean of your estimates")


@settings(max_examples=2)
@given(seed=seeds)
def test_hundred_players(student, seed):
    """The weights are right for 100 players, whose binomials overflow 64-bit integers."""
    rng = np.random.default_rng(seed)
    orders = np.array([rng.permutation(100) for _ in range(2)])
    prefixes = np.sqrt(np.pad(np.cumsum(orders + 1, axis=1), ((0, 0), (1, 0))))
    case = orders, prefixes, frozenset(orders[0, -3:].tolist())
    assert_close(student.sampled_delete(*case), sampled_delete(*case))


MISTAKES = [
    Edit(
        "no_weights",
        "weight * (worths",
        "(worths",
        "You keep the usable contributions as they are. Late positions are seldom usable, and need a larger "
        "weight to make up for it.",
    ),
    Edit(
        "weights_upside_down",
        "n * comb(n - 1, s) / (m * comb(m - 1, s))",
        "m * comb(m - 1, s) / (n * comb(n - 1, s))",
        "Your weights are upside down. A contribution that the stored orders seldom offer must count more "
        "than once, not less.",
    ),
    Edit(
        "always_one_leaver",
        "n - len(leaving)",
        "n - 1",
        "You use the weights for one leaver, however many leave. With more of them, a position is usable "
        "less often.",
    ),
]


@mistake(
    "You skip the leavers but carry on along the order. Everyone after a leaver joins a coalition that "
    "holds the leaver's data."
)
def carries_on_after_a_leaver(orders, prefixes, leaving):
    from math import comb

    count, n = orders.shape
    m, phi = n - len(leaving), np.zeros(n)
    weights = np.array([n * comb(n - 1, s) / (m * comb(m - 1, s)) for s in range(m)])
    for order, worths in zip(orders, prefixes):
        phi[order[:m]] += weights * np.diff(worths)[:m]
    return np.delete(phi, list(leaving)) / count


@second_answer
def with_a_running_weight(orders, prefixes, leaving):
    count, n = orders.shape
    values = {i: 0 for i in range(n) if i not in leaving}
    for row, worths in zip(orders, prefixes):
        weight = 1
        for k, i in enumerate(row):
            if i in leaving:
                break
            weight *= (n - k) / (len(values) - k)
            values[i] += weight * (worths[k + 1] - worths[k]) / count
    return list(values.values())

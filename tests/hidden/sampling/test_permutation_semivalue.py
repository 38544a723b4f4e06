from functools import cache

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.basics import seeds
from support.games import games
from support.sampling import GLOVES, assert_budget, every_order, games_with_orders

permutation_semivalue = once(choicegames.permutation_semivalue)
semivalue = once(choicegames.semivalue)


@st.composite
def weighted_orders(draw):
    v, orders = draw(games_with_orders())
    n = orders.shape[1]
    return v, orders, np.random.default_rng(draw(seeds)).multinomial(10, np.full(n, 1 / n)) / 10


cases = weighted_orders()
UNEVEN = np.array([0.6, 0.3, 0.1])


@weight(4)
@given(case=cases)
@example(case=(np.array([2.0, 5]), np.array([[0]]), np.array([1.0])))
def test_definition(student, case):
    """A contribution to s earlier players counts n * weights[s] times."""
    v, orders, weights = case
    assert_close(
        student.permutation_semivalue(set_function(v), orders, weights), permutation_semivalue(*case)
    )


@weight(2)
@settings(max_examples=4)
@given(v=games(min_players=3, max_players=3, empty_is_zero=True))
def test_unbiased(student, v):
    """The estimate from one order, averaged over all orders, is the semivalue."""
    runs = [
        as_array(student.permutation_semivalue(set_function(v), order[None], UNEVEN), 3)
        for order in every_order(range(3))
    ]
    assert_close(np.mean(runs, axis=0), semivalue(v, UNEVEN), what="the mean of your estimates")


@weight(2)
@settings(max_examples=10)
@given(case=cases)
@example(case=(GLOVES, np.array([[0, 1, 2], [2, 1, 0]]), UNEVEN))
def test_budget(student, case):
    """The right total is shared out in at most count * (n - 1) + 2 evaluations."""
    v, orders, weights = case
    (count, n), utility = orders.shape, Counted(set_function(v))
    psi = as_array(student.permutation_semivalue(utility, orders, weights), n)
    assert_budget(utility, count * (n - 1) + 2)
    assert_close(psi.sum(), permutation_semivalue(*case).sum(), what="the sum of your estimates")


MISTAKES = [
    Edit(
        "no_factor_n",
        "+= n * weights",
        "+= weights",
        "Your estimates are n times too small. A player lands in each position only one time in n, and the "
        "weight has to make up for that.",
    ),
    Edit(
        "weights_by_player",
        "weights * np.diff",
        "weights[order] * np.diff",
        "You look the weight up by the player's number. It depends on how many players arrived before them.",
    ),
    Edit(
        "assumes_empty_is_zero",
        "[nobody, *",
        "[0, *",
        "You start each order from 0. The first player adds to the worth of the empty coalition, so "
        "evaluate it.",
    ),
]


@second_answer
def position_by_position_with_a_cache(utility, orders, weights):
    worth = cache(lambda *players: utility(frozenset(players)))
    values = [0] * len(weights)
    for s, w in enumerate(weights):
        for row in orders if w else []:
            gain = worth(*sorted(row[: s + 1])) - worth(*sorted(row[:s]))
            values[row[s]] += len(weights) * w * gain / len(orders)
    return values

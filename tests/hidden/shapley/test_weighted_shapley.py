from itertools import permutations

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.basics import vectors
from support.games import games, player_count


@st.composite
def weighted_games(draw):
    v = draw(games(max_players=4))
    return v, draw(vectors(player_count(v), player_count(v), 0.2, 5))


WEIGHTED_GAMES = weighted_games()


@once
def value_by_orders(v, weights):
    """Of those still to be placed, each arrives last with probability in proportion to their weight."""
    orders = map(np.array, permutations(range(len(weights))))
    return sum(np.prod(weights[o] / weights[o].cumsum()) * choicegames.marginal_vector(v, o) for o in orders)


@weight(5)
@given(case=WEIGHTED_GAMES)
@example(case=(np.array([1.0, 5, 6, 12, 3, 10, 13, 20.5]), np.array([1.0, 4, 2])))
def test_definition(student, case):
    """Each team's dividend is split among its members in proportion to their weights."""
    assert_close(student.weighted_shapley(*case), value_by_orders(*case))


@given(case=WEIGHTED_GAMES)
def test_efficiency(student, case):
    """The values add up to v(everyone) - v(nobody), whatever the weights."""
    v, weights = case
    phi = as_array(student.weighted_shapley(v, weights), len(weights))
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your values")


@weight(2)
def test_null_players(student):
    """Players 1, 4 and 6 of eight split by weight the 7 that needs them all; null players get 0."""
    team = 0b1010010
    v = 7.0 * (np.arange(2**8) & team == team)
    assert_close(student.weighted_shapley(v, np.arange(1.0, 9)), [0, 1, 0, 0, 2.5, 0, 3.5, 0])


MISTAKES = [
    Edit(
        "ignores_weights",
        "weights[i] / weights[team].sum()",
        "1 / len(team)",
        "These are the plain Shapley values: you split each dividend equally. Where do the weights enter?",
    ),
    Edit(
        "divides_by_all_weights",
        "weights[team].sum()",
        "weights.sum()",
        "You divide by the weights of all players, so part of each dividend is never paid. Who shares it?",
    ),
    Edit(
        "splits_worths",
        "harsanyi_dividends(v)",
        "v",
        "You split each team's worth. That pays for its smaller teams again: split its dividend.",
    ),
]


@mistake(
    "You rescale the plain Shapley values by the weights. The weights act inside each team, on that "
    "team's dividend."
)
def rescales_shapley_values(v, weights):
    from math import comb

    n = len(weights)
    phi = np.zeros(n)
    for S, i in np.ndindex(2**n, n):
        if not S >> i & 1:
            phi[i] += (v[S | 1 << i] - v[S]) / (n * comb(n - 1, S.bit_count()))
    return phi * weights / weights.mean()


@second_answer
def by_leaving_in_a_weighted_order(v, weights):
    reached, pay = [0.0] * (len(v) - 1) + [1.0], [0.0] * len(weights)
    for S in range(len(v) - 1, 0, -1):
        members = [i for i in range(len(weights)) if S & 2**i]
        for i in members:
            chance = reached[S] * weights[i] / sum(weights[j] for j in members)
            reached[S - 2**i] += chance
            pay[i] += chance * (v[S] - v[S - 2**i])
    return pay

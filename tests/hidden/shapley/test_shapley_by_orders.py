import functools

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.games import assert_budget, games, player_count

shapley_value = once(choicegames.shapley_value)

GAMES = games(max_players=4)


@weight(4)
@given(v=GAMES)
@example(v=np.array([0.5, 0.25]))
@example(v=np.random.default_rng(6).uniform(size=2**6).round(2))
def test_definition(student, v):
    """Each value is the player's marginal contribution, averaged over all arrival orders."""
    assert_close(student.shapley_by_orders(set_function(v), player_count(v)), shapley_value(v))


@given(v=GAMES)
def test_efficiency(student, v):
    """The values add up to utility(everyone) - utility(nobody)."""
    n = player_count(v)
    phi = as_array(student.shapley_by_orders(set_function(v), n), n)
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your values")


@weight(3)
@settings(max_examples=3)
@given(v=games(min_players=2, max_players=4))
@example(v=np.array([1.0, 5, 6, 12, 3, 10, 13, 20]))
def test_budget(student, v):
    """The right values take at most 2**n calls to the utility."""
    utility = Counted(set_function(v))
    phi = student.shapley_by_orders(utility, player_count(v))
    assert_budget(utility, len(v))
    assert_close(phi, shapley_value(v))


MISTAKES = [
    Edit(
        "divides_by_players",
        "np.mean(vectors, axis=0)",
        "np.sum(vectors, axis=0) / n",
        "You divide the total by the number of players. How many marginal vectors did you add up?",
    ),
    Edit(
        "assumes_empty_is_zero",
        "for S in range(2**n)])",
        "if S else 0.0 for S in range(2**n)])",
        "You take the empty coalition to be worth 0. Ask the utility for its worth too.",
    ),
    Edit(
        "bits_reversed",
        "S >> i & 1",
        "S >> (n - 1 - i) & 1",
        "Your players come out in reverse. Player 0 is the lowest bit of an index, which is the last "
        "digit when the index is written in binary.",
    ),
]


@mistake(
    "Your values are right, but you ask for the same coalition more than once. Each call trains a model, "
    "so keep the answers."
)
def retrains_for_every_order(utility, n):
    from itertools import permutations

    orders = list(permutations(range(n)))
    phi = np.zeros(n)
    for order in orders:
        for k, i in enumerate(order):
            phi[i] += utility(frozenset(order[: k + 1])) - utility(frozenset(order[:k]))
    return phi / len(orders)


@second_answer
def by_recursion_with_a_cache(utility, n):
    worth = functools.cache(utility)

    def mean_gains(S):
        rest = [i for i in range(n) if i not in S]
        gains = np.zeros(n)
        for i in rest:
            gains += mean_gains(S | {i}) / len(rest)
            gains[i] += (worth(S | {i}) - worth(S)) / len(rest)
        return gains

    return mean_gains(frozenset())

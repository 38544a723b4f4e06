import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.games import games, player_count
from support.sampling import GLOVES, every_order


@once
def error_of_one_order(v):
    credits = [choicegames.marginal_vector(v, order) for order in every_order(range(player_count(v)))]
    return np.mean((credits - choicegames.shapley_value(v)) ** 2)


@once
def majority_with_fees():
    """Whoever arrives seventh adds 12 to a fee of their own, so each credit has variance 11."""
    inside = np.arange(2**12)[:, None] >> np.arange(12) & 1
    return 3 + inside @ np.linspace(-2, 3, 12) + 12 * (inside.sum(axis=1) >= 7)


@weight(3)
@settings(max_examples=15)
@given(v=games(min_players=2))
def test_one_order(student, v):
    """With a budget for one order, the error is the mean squared miss over all orders and players."""
    assert_close(student.permutation_error(v, player_count(v) + 1), error_of_one_order(v))


@weight(3)
@given(v=games(min_players=2, max_players=4), budget=st.integers(5, 60))
@example(v=GLOVES, budget=7)
@example(v=GLOVES, budget=8)
def test_budget(student, v, budget):
    """The error falls in proportion to the number of whole orders that the budget pays for."""
    count = max(c for c in range(budget) if c * (player_count(v) - 1) + 2 <= budget)
    assert_close(student.permutation_error(v, budget), error_of_one_order(v) / count)


@weight(2)
def test_twelve_players(student):
    """The error for twelve players is found within the time limit."""
    assert_close(student.permutation_error(majority_with_fees(), 46), 11 / 4)


MISTAKES = [
    Edit(
        "coalitions_equally_likely",
        "1 / (n * comb(n - 1, S.bit_count()))",
        "1 / len(before)",
        "You take all coalitions to be equally likely to precede a player. In a uniform order it is the "
        "sizes that are equally likely.",
    ),
    Edit(
        "second_moment",
        "(credit - chance @ credit) ** 2",
        "credit**2",
        "You average the squared credit itself. The error is the credit's distance from its mean, the "
        "Shapley value.",
    ),
    Edit(
        "fraction_of_an_order",
        "(budget - 2) // (n - 1)",
        "(budget - 2) / (n - 1)",
        "You let the budget buy a fraction of an order. Evaluations that do not complete an order go unused.",
    ),
    Edit(
        "sums_over_players",
        "np.mean(variances)",
        "np.sum(variances)",
        "You add up the players' errors, which is n times the mean that is asked for.",
    ),
]


EQUIVALENT = {
    "credit = np.array([v[S ^ 1 << i] - v[S] for S in before])": "S never holds i.",
}


@second_answer
def from_moments_at_each_size(v, budget):
    n = len(v).bit_length() - 1
    count = 1
    while (count + 1) * (n - 1) + 2 <= budget:
        count += 1
    total = 0
    for i in range(n):
        gains = [[] for _ in range(n)]
        for S in range(2**n):
            if not S >> i & 1:
                gains[S.bit_count()].append(v[S + 2**i] - v[S])
        total += np.mean([np.var(g) for g in gains]) + np.var([np.mean(g) for g in gains])
    return total / n / count

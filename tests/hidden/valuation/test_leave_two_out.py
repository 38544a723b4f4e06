import functools
import statistics

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, Formula, assert_close, set_function, weight
from support.games import assert_budget, games, player_count

marginal_means = once(choicegames.marginal_means)


@weight(3)
@given(v=games(min_players=2))
@example(v=np.array([0.5, 0.9, 0.4, 0.7]))
def test_definition(student, v):
    """Each value is the mean of what the player adds to the coalitions that lack them and one other."""
    assert_close(student.leave_two_out(set_function(v), player_count(v)), marginal_means(v)[:, -2])


@weight(2)
@settings(max_examples=3)
@given(v=games(min_players=2, max_players=4))
@example(v=np.array([1.0, 5, 6, 12, 3, 10, 13, 20]))
def test_budget(student, v):
    """The right values take at most n (n + 1) / 2 calls to the utility."""
    utility, n = Counted(set_function(v)), player_count(v)
    values = student.leave_two_out(utility, n)
    assert_budget(utility, n * (n + 1) // 2)
    assert_close(values, marginal_means(v)[:, -2])


def test_substitutes(student):
    """Among 40 owners, one with unique data gets 1, and one with a duplicate gets 1/39."""
    utility = Formula("lambda S: float(len({i % 30 for i in S}))")
    assert_close(student.leave_two_out(utility, 40), [1 / 39] * 10 + [1] * 20 + [1 / 39] * 10)


MISTAKES = [
    Edit(
        "divides_by_all_players",
        "(n - 1)",
        "n",
        "You divide by the number of all players. How many can be the other one who is missing?",
    ),
    Edit(
        "drop_from_everyone",
        "[utility(everyone - {i}) for i in range(n)]",
        "[utility(everyone)] * n",
        "You credit a player with the whole drop when two leave. Compare with the coalition that already "
        "lacks the other one.",
    ),
    Edit(
        "credits_the_other",
        "totals[i] += without[j] - neither\n        totals[j] += without[i] - neither",
        "totals[i] += without[i] - neither\n        totals[j] += without[j] - neither",
        "You credit each player with what the other one adds. The larger coalition must hold the player "
        "being valued.",
    ),
    Edit(
        "scores_pairs_twice",
        "totals[j] += without[i] - neither",
        "totals[j] += without[i] - utility(everyone - {i, j})",
        "Your values are right, but you ask for the same coalition more than once. Leaving out i and j is "
        "the same as leaving out j and i.",
    ),
]


EQUIVALENT = {
    "without = [utility(everyone ^ {i}) for i in range(n)]": (
        "The players are all there, so ^ removes them as - does."
    ),
    "neither = utility(everyone ^ {i, j})": "The players are all there, so ^ removes them as - does.",
}


@second_answer
def with_a_cache(utility, n):
    worth, everyone = functools.cache(utility), frozenset(range(n))
    return [
        statistics.fmean(worth(everyone - {j}) - worth(everyone - {i, j}) for j in everyone - {i})
        for i in range(n)
    ]

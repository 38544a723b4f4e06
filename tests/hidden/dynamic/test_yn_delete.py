import math

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support import dynamic
from support.dynamic import departures, without
from support.games import games, player_count

yn_arrays = once(choicegames.yn_arrays)
shapley_value = once(choicegames.shapley_value)
fee_game_arrays = once(dynamic.fee_game_arrays)


@weight(4)
@given(case=departures(max_players=6))
@example(case=(np.array([2.0, 5, 3.5, 9]), 0))
def test_definition(student, case):
    """The result is the Shapley value of the game among the survivors."""
    v, p = case
    assert_close(student.yn_delete(*yn_arrays(v), p), shapley_value(without(v, [p])))


@weight(2)
@settings(max_examples=10)
@given(v=games(min_players=2, max_players=4, empty_is_zero=True))
def test_null_player_leaves(student, v):
    """When a last player who adds nothing to any coalition leaves, nobody's value changes."""
    assert_close(student.yn_delete(*yn_arrays(np.tile(v, 2)), player_count(v)), shapley_value(v))


@weight(2)
def test_thirty_players(student):
    """One of thirty players is deleted from the arrays alone, within the time limit."""
    fees, bonus = np.arange(30) * 7 % 11, np.arange(31) ** 2
    got = student.yn_delete(*fee_game_arrays(fees.tolist(), bonus.tolist()), 12)
    assert_close(got, np.delete(fees, 12) + bonus[29] / 29)


MISTAKES = [
    Edit(
        "same_size_in_both",
        "nn[:, p, k - 1]",
        "nn[:, p, k]",
        "You subtract sums of the same size. The coalition that a player joins has one member fewer than "
        "the one that results.",
    ),
    Edit(
        "counts_the_leaver",
        "comb(n - 2, k - 1)",
        "comb(n - 1, k - 1)",
        "Your binomial still counts the player who left. How many others can be in a coalition that a "
        "survivor joins?",
    ),
    Edit(
        "divides_by_n",
        "/ (n - 1)",
        "/ n",
        "You average over n sizes, as in the old game. The survivors' game has one size fewer.",
    ),
    Edit(
        "drops_the_last_player",
        "(n - 1), p)",
        "(n - 1), -1)",
        "You drop the last entry of the result, whoever leaves. It is the entry of player p that has to go.",
    ),
]


@second_answer
def with_factorial_weights(yn, nn, p):
    m = len(yn) - 1
    weights = [math.factorial(s) * math.factorial(m - 1 - s) / math.factorial(m) for s in range(m)]
    return [
        sum(w * yn[i, p, s + 1] for s, w in enumerate(weights))
        - sum(w * nn[i, p, s] for s, w in enumerate(weights))
        for i in range(m + 1)
        if i != p
    ]

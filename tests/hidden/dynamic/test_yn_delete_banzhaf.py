import math
from math import comb

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support import dynamic
from support.dynamic import departures, without
from support.games import games, player_count

yn_arrays = once(choicegames.yn_arrays)
banzhaf_value = once(choicegames.banzhaf_value)
fee_game_arrays = once(dynamic.fee_game_arrays)


@weight(4)
@given(case=departures(max_players=6))
@example(case=(np.array([2.0, 5, 3.5, 9]), 0))
def test_definition(student, case):
    """The result is the Banzhaf value of the game among the survivors."""
    v, p = case
    assert_close(student.yn_delete_banzhaf(*yn_arrays(v), p), banzhaf_value(without(v, [p])))


@weight(2)
@settings(max_examples=10)
@given(v=games(min_players=3, max_players=4, empty_is_zero=True))
def test_null_player_leaves(student, v):
    """When a last player who adds nothing to any coalition leaves, nobody's value changes."""
    assert_close(student.yn_delete_banzhaf(*yn_arrays(np.tile(v, 2)), player_count(v)), banzhaf_value(v))


@weight(2)
def test_thirty_players(student):
    """One of thirty players is deleted from the arrays alone, within the time limit."""
    fees, bonus = np.arange(30) * 7 % 11, 10 * (np.arange(31) >= 15)
    got = student.yn_delete_banzhaf(*fee_game_arrays(fees.tolist(), bonus.tolist()), 12)
    assert_close(got, np.delete(fees, 12) + 10 * comb(28, 14) / 2**28)


MISTAKES = [
    Edit(
        "counts_the_leaver",
        "(len(yn) - 2)",
        "(len(yn) - 1)",
        "Your values are half what they should be. The coalitions that a survivor joins hold neither that "
        "survivor nor the player who left.",
    ),
    Edit(
        "skips_the_empty_coalition",
        "(yn[:, p] - nn[:, p])",
        "(yn[:, p, 1:] - nn[:, p, 1:])",
        "You leave out size 0 of nn. That is the empty coalition, which a survivor can join and which need "
        "not be worth 0.",
    ),
    Edit(
        "swaps_the_players",
        "yn[:, p] - nn[:, p]",
        "yn[p] - nn[p]",
        "You read the sums over coalitions that hold the leaver. The player who is left out goes in the "
        "second index.",
    ),
]


@second_answer
def size_by_size(yn, nn, p):
    n = len(yn)
    coalitions = sum(math.comb(n - 2, s) for s in range(n - 1))
    return [sum(yn[i, p, s + 1] - nn[i, p, s] for s in range(n - 1)) / coalitions for i in range(n) if i != p]

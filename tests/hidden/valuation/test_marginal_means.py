import itertools
import statistics

import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.games import games, player_count

marginal_means = once(choicegames.marginal_means)
shapley_value = once(choicegames.shapley_value)

GAMES = games()


@weight(4)
@given(v=GAMES)
@example(v=np.array([0.5, 0.25]))
@example(v=np.array([1.0, 5, 6, 12, 3, 10, 13, 20]))
def test_definition(student, v):
    """Entry [i, s] is the mean of what player i adds to the coalitions of size s that lack them."""
    assert_close(student.marginal_means(v), marginal_means(v))


@given(v=GAMES)
def test_data_shapley(student, v):
    """The mean of each row is that player's Shapley value."""
    n = player_count(v)
    means = as_array(student.marginal_means(v), (n, n))
    assert_close(means.mean(axis=1), shapley_value(v), what="your row means")


def test_symmetry_and_null_player(student):
    """Seven players who each bring 3 to any coalition add 3 at every size, and a null eighth adds 0."""
    v = np.tile(3.0 * np.bitwise_count(np.arange(2**7)), 2)
    assert_close(student.marginal_means(v), np.outer([3] * 7 + [0], np.ones(8)))


MISTAKES = [
    Edit(
        "sums_for_means",
        " / comb(n - 1, s)",
        "",
        "You add up the contributions of each size but never average them. How many are there?",
    ),
    Edit(
        "counts_among_all_players",
        "comb(n - 1, s)",
        "comb(n, s)",
        "You divide by the number of all coalitions of that size. Count only those that lack the player.",
    ),
    Edit(
        "sizes_in_rows",
        "means[i, s]",
        "means[s, i]",
        "Your table is transposed. Each row belongs to a player, and each column to a size.",
    ),
    Edit(
        "assumes_empty_is_zero",
        "- v[S])",
        "- (v[S] if S else 0))",
        "Your first column takes the empty coalition to be worth 0. Read its worth from v[0].",
    ),
]


EQUIVALENT = {
    "means[i, s] += (v[S ^ 1 << i] - v[S]) / comb(n - 1, s)": "S lacks the player, so ^ adds them as | does.",
}


@second_answer
def by_listing_each_stratum(v):
    bits = [2**i for i in range(len(v).bit_length() - 1)]

    def mean_gain(bit, size):
        teams = itertools.combinations([other for other in bits if other != bit], size)
        return statistics.fmean(v[sum(team) + bit] - v[sum(team)] for team in teams)

    return [[mean_gain(bit, size) for size in range(len(bits))] for bit in bits]

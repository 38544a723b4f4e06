import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, as_tuple, assert_close, weight
from support.games import games, player_count

yn_arrays = once(choicegames.yn_arrays)
tables = games(min_players=2)


def answer(student, v):
    n = player_count(v)
    yn, nn = as_tuple(student.yn_arrays(v), 2)
    return as_array(yn, (n, n, n + 1), what="yn"), as_array(nn, (n, n, n + 1), what="nn")


def off_diagonal(sums):
    return sums * (1 - np.eye(len(sums)))[:, :, None]


@weight(3)
@settings(max_examples=15)
@given(v=tables)
def test_yn(student, v):
    """For i != j, yn[i, j, k] sums the coalitions of size k with i and without j."""
    assert_close(off_diagonal(answer(student, v)[0]), yn_arrays(v)[0], what="yn, with 0 for i == j,")


@weight(3)
@settings(max_examples=15)
@given(v=tables)
def test_nn(student, v):
    """For i != j, nn[i, j, k] sums the coalitions of size k with neither, the empty one included."""
    got = off_diagonal(answer(student, v)[1])
    assert_close(got, off_diagonal(yn_arrays(v)[1]), what="nn, with 0 for i == j,")


@settings(max_examples=15)
@given(v=tables)
@example(v=np.array([0.5, 2.25]))
def test_one_player_twice(student, v):
    """yn[i, i] is all 0, and nn[i, i] sums the coalitions without i."""
    for name, got, sums in zip(["yn", "nn"], answer(student, v), yn_arrays(v)):
        assert_close(got.diagonal().T, sums.diagonal().T, what=f"the rows {name}[i, i]")


MISTAKES = [
    Edit(
        "skips_the_empty_coalition",
        "in enumerate(v)",
        "in enumerate(v[1:], start=1)",
        "You leave out the empty coalition. It holds neither player, so its worth belongs in nn at size 0.",
    ),
    Edit(
        "swaps_the_players",
        "sums[i, j,",
        "sums[j, i,",
        "Your first two indices are the wrong way round. In yn, the first player is the one inside the "
        "coalition.",
    ),
    Edit(
        "skips_the_diagonal",
        "for j in outside:",
        "for j in set(outside) - {i}:",
        "You leave nn[i, i] at 0. A coalition without i holds neither i nor i, so it counts there.",
    ),
    Edit(
        "overwrites",
        "+= worth",
        "= worth",
        "Each of your entries keeps only the last coalition that reaches it. It should hold the sum of them "
        "all.",
    ),
]


@second_answer
def by_counting_into_bins(v):
    n = len(v).bit_length() - 1
    holds = [np.arange(2**n) // 2**i % 2 for i in range(n)]
    sizes = sum(holds)
    yn = np.array([[np.bincount(sizes, v * a * (1 - b)) for b in holds] for a in holds])
    without = np.array([np.bincount(sizes, v * (1 - b)) for b in holds])
    return [yn, without - yn]

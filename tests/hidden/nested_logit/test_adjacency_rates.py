import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.choice_tables import crowds

adjacency = once(choicegames.adjacency_rates)


@weight(3)
@given(rankings=crowds(max_items=6).map(lambda crowd: crowd[0]))
@example(rankings=np.array([[0]]))
@example(rankings=np.array([[1, 3, 0, 2]]))
def test_definition(student, rankings):
    """Each entry is the fraction of rankings in which the two items stand side by side."""
    assert_close(student.adjacency_rates(rankings), adjacency(rankings))


def test_repeated_rankings(student):
    """A ranking counts as often as it occurs."""
    got = student.adjacency_rates(np.array([[2, 0, 1]] * 4 + [[0, 1, 2]]))
    assert_close(got, [[0, 1, 0.8], [1, 0, 0.2], [0.8, 0.2, 0]])


def test_planted_twins(student):
    """Two answers that share their noise are always neighbours, and no other pair comes close."""
    rng = np.random.default_rng(6)
    utilities = rng.gumbel(size=(1000, 6))
    utilities[:, 4] = utilities[:, 1] + rng.normal(0, 1e-9, 1000)
    rankings = np.argsort(-utilities, axis=1)
    rates = as_array(student.adjacency_rates(rankings), (6, 6))
    assert_close(rates[1, 4], 1, what="the rate of the twins, 1 and 4,")
    assert_close(rates, adjacency(rankings))


MISTAKES = [
    Edit(
        "one_order_only",
        "(just_ahead + just_ahead.T)",
        "just_ahead",
        "You count i and j only when i comes first. They are neighbours in either order.",
    ),
    Edit(
        "loses_repeats",
        "np.add.at(just_ahead, (rankings[:, :-1], rankings[:, 1:]), 1)",
        "just_ahead[rankings[:, :-1], rankings[:, 1:]] += 1",
        "You count each ordered pair at most once. With arrays as indices, `+=` does not add up repeats.",
    ),
    Edit(
        "rows_as_ranks",
        "m, n = rankings.shape",
        "m, n = rankings.shape\n    rankings = rankings.argsort(axis=1)",
        "You read entry j of a row as the place of item j. It is the item that stands in place j.",
    ),
    Edit(
        "wraps_round",
        "(rankings[:, :-1], rankings[:, 1:])",
        "(np.roll(rankings, 1, axis=1), rankings)",
        "You make the first and last items neighbours. In Python the place before 0 is the last one.",
    ),
]


@second_answer
def by_comparing_places(rankings):
    places = np.argsort(rankings, axis=1).T
    return [[float(np.mean(abs(mine - yours) == 1)) for yours in places] for mine in places]

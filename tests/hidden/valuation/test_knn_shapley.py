import math

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.labelled_data import data_sets, on_a_line

knn_shapley = once(choicegames.knn_shapley)


def has_no_ties(data):
    x_train, _, x_test, _ = data
    return all(len(set(((x_train - x) ** 2).sum(axis=1))) == len(x_train) for x in x_test)


# Ties have tests of their own, so that a slip there does not cost every point.
CASES = st.tuples(data_sets(reach=20).filter(has_no_ties), st.integers(1, 4))
DIAGONAL_IS_NEARER = np.array([[0, 3.0], [2, 2]]), np.array([0, 1]), np.zeros((1, 2)), np.array([1])


@once
def table(data, k):
    return choicegames.game_from_utility(choicegames.knn_utility(*data, k), len(data[1]))


@once
def value_of_the_table(data, k):
    return choicegames.shapley_value(table(data, k))


@weight(4)
@given(case=CASES)
@example(case=(on_a_line([3, 1, 2.5, 7], [1, 1, 0, 1], [0, 6], [1, 0]), 1))
@example(case=(on_a_line([1, 2], [0, 1], [0], [1]), 3))
@example(case=(DIAGONAL_IS_NEARER, 1))
def test_definition(student, case):
    """The result is the Shapley value of the nearest-neighbour game, also when k exceeds n."""
    data, k = case
    assert_close(student.knn_shapley(*data, k), value_of_the_table(data, k))


@given(case=CASES)
def test_efficiency(student, case):
    """The values add up to the score of the whole training set."""
    data, k = case
    phi = as_array(student.knn_shapley(*data, k), len(data[1]))
    assert_close(phi.sum(), table(data, k)[-1], what="the sum of your values")


def test_ties(student):
    """Of rows at the same distance, the one with the lower index is nearer."""
    data = on_a_line([1, -1, 1], [1, 0, 0], [0, 0], [1, 0])
    assert_close(student.knn_shapley(*data, 1), value_of_the_table(data, 1))


@weight(3)
def test_four_hundred_rows(student):
    """Four hundred rows, many of them at equal distances, are valued within the time limit."""
    rng = np.random.default_rng(400)
    x, y = rng.integers(0, 5, (406, 2)).astype(float), rng.integers(0, 3, 406)
    case = x[:400], y[:400], x[400:], y[400:], 5
    assert_close(student.knn_shapley(*case), knn_shapley(*case))


MISTAKES = [
    Edit(
        "rank_from_zero",
        "max(j, k)",
        "max(j if j == n else j - 1, k)",
        "You divide by a rank that is one too small. In the recursion the nearest row has j = 1.",
    ),
    Edit(
        "starts_from_one_over_n",
        "max(j, k)",
        "(n if j == n else max(j, k))",
        "You start the farthest row at a / n, which is wrong when there are fewer than k rows. The score "
        "is always divided by k.",
    ),
    Edit(
        "leaves_sorted",
        "phi[order[j - 1]] +=",
        "phi[j - 1] +=",
        "You store the values by rank. Each test row ranks the training rows differently, so give each "
        "value back to its own row.",
    ),
    Edit(
        "unstable_sort",
        ', kind="stable"',
        "",
        "Rows at equal distances come out in the wrong order. NumPy's default sort does not keep ties in "
        "order of index.",
    ),
]


@second_answer
def as_entering_less_pushing_out(x_train, y_train, x_test, y_test, k):
    rows, values = x_train.tolist(), [0.0] * len(y_train)
    for point, label in zip(x_test.tolist(), y_test):
        ranked = sorted((math.dist(row, point), i) for i, row in enumerate(rows))
        pushed_out = 0.0
        for place in range(len(rows), 0, -1):
            i = ranked[place - 1][1]
            right = int(y_train[i] == label)
            values[i] += (right / max(place, k) - pushed_out) / len(y_test)
            if place > k:
                pushed_out += right / (place * (place - 1))
    return values

import math

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.labelled_data import data_sets, on_a_line

# No distance between whole-number points is near these radii.
CASES = st.tuples(data_sets(reach=5), st.sampled_from([1.5, 2.5, 3.5, 9.5]))
DIAGONAL_IS_INSIDE = np.array([[0, 4.0], [2, 2]]), np.array([0, 1]), np.zeros((1, 2)), np.array([1])


def neighbours(data, radius):
    """Which training rows are neighbours of each test row, and which of those are right."""
    x_train, y_train, x_test, y_test = data
    near = ((x_test[:, None] - x_train) ** 2).sum(axis=2) <= radius**2
    return near, near & (y_test[:, None] == y_train)


@once
def value_of_the_table(data, radius):
    near, right = neighbours(data, radius)

    def utility(S):
        return np.mean(right[:, list(S)].sum(axis=1) / near[:, list(S)].sum(axis=1).clip(1))

    return choicegames.shapley_value(choicegames.game_from_utility(utility, len(data[1])))


@once
def value_by_harmonic_numbers(data, radius):
    """Needs two neighbours or more for each test row."""
    near, right = neighbours(data, radius)
    c, share = near.sum(axis=1, keepdims=True), right.sum(axis=1, keepdims=True) / near.sum(axis=1)[:, None]
    harmonic = np.cumsum(1 / np.arange(1, c.max() + 1))[c - 1]
    return np.mean(near * (right / c + (right - share) * (harmonic - 1) / (c - 1)), axis=0)


@weight(4)
@given(case=CASES)
@example(case=(on_a_line([3, 1, 2, 7], [1, 1, 0, 1], [2, 8], [1, 1]), 1.5))
@example(case=(DIAGONAL_IS_INSIDE, 3.5))
def test_definition(student, case):
    """The result is the Shapley value of the game in which the neighbours within the radius vote."""
    data, radius = case
    assert_close(student.radius_shapley(*data, radius), value_of_the_table(data, radius))


@given(case=CASES)
def test_efficiency(student, case):
    """The values add up to the score of the whole training set."""
    data, radius = case
    phi = as_array(student.radius_shapley(*data, radius), len(data[1]))
    assert_close(phi.sum(), value_of_the_table(data, radius).sum(), what="the sum of your values")


def test_edges(student):
    """A row exactly at the radius is a neighbour, and a test row with no neighbours counts in the mean."""
    data = on_a_line([3, 9, -1], [1, 1, 0], [0, 20], [1, 1])
    assert_close(student.radius_shapley(*data, 3.0), [0.375, 0, -0.125])


@weight(3)
def test_two_hundred_rows(student):
    """Two hundred rows are valued within the time limit."""
    rng = np.random.default_rng(200)
    x, y = rng.integers(0, 10, (205, 2)).astype(float), rng.integers(0, 3, 205)
    data = x[:200], y[:200], x[200:], y[200:]
    assert_close(student.radius_shapley(*data, 4.5), value_by_harmonic_numbers(data, 4.5))


MISTAKES = [
    Edit(
        "open_ball",
        "<= radius",
        "< radius",
        "You leave out a row that lies exactly at the radius. It is a neighbour too.",
    ),
    Edit(
        "mean_includes_the_row",
        "(a.sum() - a) / (c - 1)",
        "a.mean()",
        "You compare each neighbour with the mean of all of them. Those who arrive earlier are the others.",
    ),
    Edit(
        "divides_by_all_rows",
        "later) / c",
        "later) / len(y_train)",
        "You divide by the number of all training rows. Only the order among the neighbours matters.",
    ),
    Edit(
        "sums_over_test_rows",
        "phi / len(y_test)",
        "phi",
        "You add up the values over the test rows. A coalition's worth is the mean of its scores.",
    ),
]


@second_answer
def by_symmetry_and_efficiency(x_train, y_train, x_test, y_test, radius):
    values = [0.0] * len(y_train)
    for point, label in zip(x_test, y_test):
        near = [i for i, row in enumerate(x_train) if math.dist(row, point) <= radius]
        c, right = len(near), sum(y_train[i] == label for i in near)
        gap = sum(1 / s / (c - 1) for s in range(1, c))
        for i in near:
            a = int(y_train[i] == label)
            values[i] += (right / c**2 + (a - right / c) * gap) / len(y_test)
    return values

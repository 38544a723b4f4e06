import numpy as np

from checks.kit import assert_close
from checks.support.labelled_data import describe_data, on_a_line


def describe(x_train, y_train, x_test, y_test, k):
    return f"k = {k}\n{describe_data(x_train, y_train, x_test, y_test, 'test')}"


def test_worked_example(student):
    """A near row with the wrong label gets a negative value, and values come in the order of the rows."""
    data = on_a_line([4, 1, 2, 3], [1, 1, 0, 1], [0], [1])
    assert_close(student.knn_shapley(*data, 2), [0.25, 0.25, -0.25, 0.25])
    assert_close(student.knn_shapley(*data, 1), [0.25, 0.75, -0.25, 0.25])


def test_fewer_rows_than_k(student):
    """With k = 3, two rows with the right label always add 1/3 each."""
    assert_close(student.knn_shapley(*on_a_line([1, 2], [1, 1], [0], [1]), 3), [1 / 3, 1 / 3])


def test_two_test_rows(student):
    """The values are the mean of those for each test row, here (1, 0) and (0, 1)."""
    assert_close(student.knn_shapley(*on_a_line([0, 9], [0, 1], [1, 8], [0, 1]), 1), [0.5, 0.5])


def test_ties(student):
    """Of many rows at the same distance, those with the lowest indices count as the nearest."""
    right = np.isin(np.arange(60), [1, 3, 5, 7, 9])
    data = on_a_line([2, 1] * 30, right.astype(int), [0], [1])
    assert_close(student.knn_shapley(*data, 5), right / 5)

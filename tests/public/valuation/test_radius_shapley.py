from axiomlab.kit import assert_close, show
from support.labelled_data import describe_data, on_a_line


def describe(x_train, y_train, x_test, y_test, radius):
    return f"radius {show(radius)}\n{describe_data(x_train, y_train, x_test, y_test, 'test')}"


def test_worked_example(student):
    """A row exactly at the radius is a neighbour, and a row beyond it gets 0."""
    assert_close(student.radius_shapley(*on_a_line([1, 5, 2], [1, 1, 0], [0], [1]), 2.0), [0.75, 0, -0.25])


def test_all_right(student):
    """Three neighbours with the right label share the score of 1 equally."""
    assert_close(student.radius_shapley(*on_a_line([1, 2, 3], [1, 1, 1], [0], [1]), 4.0), [1 / 3] * 3)


def test_few_neighbours(student):
    """A lone right neighbour earns its test row's whole score, and a test row with none still counts."""
    assert_close(student.radius_shapley(*on_a_line([1, 5], [1, 1], [0, 9], [1, 1]), 2.0), [0.5, 0])

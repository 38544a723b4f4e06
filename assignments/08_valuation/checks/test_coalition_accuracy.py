from checks.kit import assert_close, show
from checks.support.labelled_data import FIRST_ROW, NEAREST_ROW, describe_data, on_a_line

DATA = on_a_line([0, 9, 2], [0, 1, 1], [1.5, 7, 8, 9], [0, 1, 1, 1])


def describe(model, x_train, y_train, x_valid, y_valid, S):
    data = describe_data(x_train, y_train, x_valid, y_valid)
    return f"S = {show(S)}; a model that {model.constants['title']}\n{data}"


def test_worked_example(student):
    """The model learns from the rows in S, and is scored on the validation rows."""
    assert_close(student.coalition_accuracy(NEAREST_ROW, *DATA, frozenset({0, 2})), 0.75)
    assert_close(student.coalition_accuracy(NEAREST_ROW, *DATA, frozenset({0, 1})), 1)


def test_one_class(student):
    """A coalition with one class predicts it everywhere, without the model."""
    assert_close(student.coalition_accuracy(NEAREST_ROW, *DATA, frozenset({0})), 0.25)
    assert_close(student.coalition_accuracy(NEAREST_ROW, *DATA, frozenset({1, 2})), 0.75)


def test_no_data(student):
    """With the labels 0, 1 and 4 in the training and validation data together, no data scores 1/3."""
    data = on_a_line([0, 9], [0, 4], [1, 7], [0, 1])
    assert_close(student.coalition_accuracy(NEAREST_ROW, *data, frozenset()), 1 / 3)


def test_row_order(student):
    """The model gets row 1 before row 8."""
    data = on_a_line(range(9), [0] * 8 + [1], [1, 2, 3, 4], [0, 0, 0, 1])
    assert_close(student.coalition_accuracy(FIRST_ROW, *data, frozenset({1, 8})), 0.75)

from dataclasses import dataclass

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Formula, assert_close, weight
from support.labelled_data import FIRST_ROW, NEAREST_ROW, data_and_coalitions, data_sets, on_a_line

DATA_SETS = data_sets()


@dataclass
class Estimator:
    model: Formula

    def fit(self, x, y):
        self.x, self.y = x, y

    def predict(self, x_new):
        return self.model(self.x, self.y, x_new)


@once
def accuracy(model, data, S):
    return choicegames.model_utility(Estimator(model), *data)(S)


def assert_accuracy(student, model, data, S):
    assert_close(student.coalition_accuracy(model, *data, S), accuracy(model, data, S))


@weight(4)
@given(case=data_and_coalitions())
@example(case=(on_a_line([0, 9, 2], [3, 1, 1], [1.5, 7, 0], [3, 1, 3]), frozenset({0, 1})))
@example(case=(on_a_line([0, 9, 2], [3, 1, 1], [1.5, 7, 0], [3, 1, 3]), frozenset({0, 2})))
def test_definition(student, case):
    """A coalition is worth the validation accuracy of the model trained on its rows."""
    assert_accuracy(student, NEAREST_ROW, *case)


def test_one_class(student):
    """A coalition with one class predicts it everywhere, without the model."""
    data = on_a_line([0, 9, 2], [3, 1, 1], [1, 7, 0, 4, 5], [3, 1, 3, 3, 0])
    for S in ({0}, {1, 2}):
        assert_accuracy(student, NEAREST_ROW, data, frozenset(S))


@settings(max_examples=6)
@given(data=DATA_SETS)
@example(data=on_a_line([0, 9], [0, 4], [1, 7], [0, 1]))
@example(data=on_a_line([0], [2], [1], [2]))
def test_no_data(student, data):
    """The empty coalition is worth 1 / C, where C counts the training and validation labels together."""
    assert_accuracy(student, NEAREST_ROW, data, frozenset())


def test_row_order(student):
    """The model gets the rows in increasing order of index."""
    data = on_a_line(range(17), [0] * 8 + [1] * 8 + [2], range(6), [0, 0, 0, 1, 1, 2])
    for S in ({1, 8}, {9, 16}, {3, 10, 16}):
        assert_accuracy(student, FIRST_ROW, data, frozenset(S))


MISTAKES = [
    Edit(
        "empty_is_zero",
        "1 / len({*y_train, *y_valid})",
        "0.0",
        "You score the empty coalition 0. With no data one can still guess a class.",
    ),
    Edit(
        "training_classes_only",
        "{*y_train, *y_valid}",
        "set(y_train)",
        "You count the classes of the training data only. The validation data may have others.",
    ),
    Edit(
        "trains_on_one_class",
        " if len(set(y)) > 1 else y[0]",
        "",
        "You call the model on a coalition with a single class, which it refuses. Make that prediction "
        "yourself.",
    ),
    Edit(
        "rows_in_set_order",
        "sorted(S)",
        "list(S)",
        "You pass the rows in the order in which the set happens to hold them, and {1, 8} yields 8 first.",
    ),
]


EQUIVALENT = {
    "predicted = model(x, y, x_valid) if len(set(y)) != 1 else y[0]": (
        "A coalition that is not empty has at least one class."
    ),
    "predicted = model(x, y, x_valid) if len(set(y)) > 1 else y[ -1]": "All the labels are equal.",
}


@second_answer
def by_masking_the_rows(model, x_train, y_train, x_valid, y_valid, S):
    keep = [i in S for i in range(len(y_train))]
    labels = {y_train[i] for i in S}
    if not labels:
        return 1 / len({*y_train, *y_valid})
    if len(labels) == 1:
        return list(y_valid).count(labels.pop()) / len(y_valid)
    guesses = model(x_train[keep], y_train[keep], x_valid)
    return 1 - np.count_nonzero(guesses - y_valid) / len(y_valid)

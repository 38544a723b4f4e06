import statistics
from dataclasses import dataclass

from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Formula, assert_close, weight
from support.labelled_data import CLASS_SHARES, data_and_coalitions, data_sets, model, on_a_line

PLAIN, SQUARE = Formula("lambda t: t"), Formula("lambda t: t**2")
SWISH = Formula("lambda t: t / (1 + np.exp(-t))")

NEAR_VOTES = model(
    "lets each row vote for its class with weight 1 / (1 + distance)",
    "(lambda w: w @ (y[:, None] == np.unique(y)) / w.sum(1)[:, None])"
    "(1 / (1 + abs(x_new[:, None] - x).sum(2)))",
)
SURE_OF_FIRST = model(
    "is sure of the label of its first row", "np.tile(1.0 * (np.unique(y) == y[0]), (len(x_new), 1))"
)

CASES = data_and_coalitions()
THREE_CLASSES = on_a_line([0, 9, 2, 5], [0, 1, 2, 2], [1, 7, 3], [2, 1, 0])


@dataclass
class Estimator:
    model: Formula

    def fit(self, x, y):
        self.x, self.y = x, y

    def predict_proba(self, x_new):
        return self.model(self.x, self.y, x_new)


@once
def confidence(model, data, g, S):
    return choicegames.probability_utility(Estimator(model), *data, calibration=g)(S)


def assert_confidence(student, model, data, g, S):
    assert_close(student.coalition_confidence(model, *data, g, S), confidence(model, data, g, S))


@weight(3)
@settings(max_examples=20)
@given(case=CASES)
@example(case=(THREE_CLASSES, frozenset(range(4))))
@example(case=(THREE_CLASSES, frozenset({0, 2, 3})))
@example(case=(THREE_CLASSES, frozenset({2, 3})))
def test_true_labels(student, case):
    """With g(t) = t, the score is the mean probability of the true labels, and 0 for an unseen one."""
    data, S = case
    assert_confidence(student, NEAR_VOTES, data, PLAIN, S)


@weight(2)
def test_calibration(student):
    """The calibration is applied once, to the mean probability."""
    for g in (SQUARE, SWISH):
        assert_confidence(student, NEAR_VOTES, THREE_CLASSES, g, frozenset(range(4)))


@settings(max_examples=6)
@given(data=data_sets())
@example(data=on_a_line([0, 9], [0, 4], [1, 7], [0, 1]))
def test_too_few_classes(student, data):
    """A coalition with one class is sure of it, the empty one guesses uniformly, and g still applies."""
    for S in (frozenset(), frozenset({0})):
        assert_confidence(student, CLASS_SHARES, data, SQUARE, S)


def test_accuracy(student):
    """A model that is always sure scores its accuracy. It gets the rows in increasing order of index."""
    data = on_a_line(range(17), [0] * 8 + [1] * 8 + [2], range(6), [0, 0, 0, 1, 1, 2])
    for S in ({1, 8, 16}, {9, 16}):
        assert_confidence(student, SURE_OF_FIRST, data, PLAIN, frozenset(S))


MISTAKES = [
    Edit(
        "largest_probability",
        "(probabilities * (y_valid[:, None] == seen)).sum(axis=1)",
        "probabilities.max(axis=1) if len(seen) > 1 else 1.0 * (y_valid == seen)",
        "You take the largest probability in each row, which rewards a model for being sure and wrong. "
        "Take that of the true label.",
    ),
    Edit(
        "label_as_column",
        "(probabilities * (y_valid[:, None] == seen)).sum(axis=1)",
        "probabilities[np.arange(len(y_valid)), y_valid] if len(seen) > 1 else 1.0 * (y_valid == seen)",
        "You use the label as a column number. The model has columns only for the labels that it saw.",
    ),
    Edit(
        "calibrates_each_row",
        "g(q.mean())",
        "np.mean([g(t) for t in q])",
        "You apply g to each probability and then average. In this game g is applied to the mean.",
    ),
    Edit(
        "empty_not_calibrated",
        "g(1 / len({*y_train, *y_valid}))",
        "1 / len({*y_train, *y_valid})",
        "You skip g for the empty coalition. Its mean probability is calibrated like any other.",
    ),
]


EQUIVALENT = {
    "probabilities = model(x_train[rows], y_train[rows], x_valid) if len(seen) != 1 else 1": (
        "A coalition that is not empty has at least one class."
    ),
}


@second_answer
def by_a_dictionary_for_each_row(model, x_train, y_train, x_valid, y_valid, g, S):
    keep = [i in S for i in range(len(y_train))]
    labels = sorted({y_train[i] for i in S} or {*y_train, *y_valid})
    if S and len(labels) > 1:
        table = model(x_train[keep], y_train[keep], x_valid)
    else:
        table = [[1 / len(labels)] * len(labels)] * len(y_valid)
    beliefs = [dict(zip(labels, row)) for row in table]
    return g(statistics.fmean(belief.get(y, 0) for belief, y in zip(beliefs, y_valid)))

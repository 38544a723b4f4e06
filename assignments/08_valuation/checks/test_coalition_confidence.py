from checks.kit import Formula, assert_close, show
from checks.support.labelled_data import CLASS_SHARES, describe_data, on_a_line

DATA = on_a_line([0, 1, 2, 3, 4], [0, 1, 2, 2, 2], [5, 6], [2, 1])
PLAIN, SQUARE = Formula("lambda t: t"), Formula("lambda t: t**2")


def describe(model, x_train, y_train, x_valid, y_valid, g, S):
    data = describe_data(x_train, y_train, x_valid, y_valid)
    return f"S = {show(S)}; g = {show(g)}; a model that {model.constants['title']}\n{data}"


def test_true_labels(student):
    """True labels with the probabilities 0.6 and 0.2 score 0.4, or 0.16 if g squares."""
    assert_close(student.coalition_confidence(CLASS_SHARES, *DATA, PLAIN, frozenset(range(5))), 0.4)
    assert_close(student.coalition_confidence(CLASS_SHARES, *DATA, SQUARE, frozenset(range(5))), 0.16)


def test_missing_class(student):
    """Trained without class 1, the model's second column is class 2, and class 1 has probability 0."""
    assert_close(student.coalition_confidence(CLASS_SHARES, *DATA, PLAIN, frozenset({0, 2, 3, 4})), 0.375)
    assert_close(student.coalition_confidence(CLASS_SHARES, *DATA, PLAIN, frozenset({1, 2, 3, 4})), 0.5)


def test_too_few_classes(student):
    """A coalition with one class is sure of it, the empty one guesses among three, and g still applies."""
    assert_close(student.coalition_confidence(CLASS_SHARES, *DATA, SQUARE, frozenset({2, 3})), 0.25)
    assert_close(student.coalition_confidence(CLASS_SHARES, *DATA, SQUARE, frozenset()), 1 / 9)

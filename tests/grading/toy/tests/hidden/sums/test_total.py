import numpy as np
from hypothesis import given

from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import assert_close, weight
from support.amounts import amounts


@once
def secret_oracle(x):
    return x.sum()


@weight(3)
@given(x=amounts)
def test_sum(student, x):
    """The answer is the sum."""
    assert_close(student.total(x), secret_oracle(x))


def test_one_number(student):
    """A single number is its own total."""
    assert_close(student.total(np.array([7.0])), 7)


@weight(0)
def test_no_numbers(student):
    """Beyond the spec: no numbers total 0."""
    assert_close(student.total(np.array([])), 0)


MISTAKES = [Edit("skips_first", "in x)", "in x[1:])", "You leave out the first number.")]


@mistake("This is the mean, not the sum.")
def averages(x):
    return np.mean(x)


@second_answer
def by_dot_product(x):
    return np.dot(x, np.ones(len(x)))

import numpy as np
from hypothesis import given

from axiomlab.judge.staff import Edit, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.amounts import amounts


@weight(3)
@given(x=amounts)
def test_definition(student, x):
    """Each share is the entry over the total."""
    assert_close(student.shares(x), x / x.sum())


@given(x=amounts)
def test_sum_to_one(student, x):
    """The shares sum to 1."""
    assert_close(as_array(student.shares(x), len(x)).sum(), 1, what="the sum of your shares")


MISTAKES = [
    Edit("by_largest", "total(x)", "max(x)", "You divide by the largest number."),
    Edit("by_count", "total(x)", "len(x)", "You divide by how many numbers there are."),
]


@second_answer
def by_ratios(x):
    return [1 / np.sum(x / entry) for entry in x]

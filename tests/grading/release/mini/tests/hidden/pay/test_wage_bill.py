from hypothesis import given

from axiomlab.judge.staff import Edit, second_answer
from axiomlab.kit import assert_close
from support.wages import wages


def test_example(student):
    """Wages of 1 and 2 cost 3."""
    assert_close(student.wage_bill([1, 2]), 3)


@given(w=wages)
def test_definition(student, w):
    """The bill is the sum of the wages."""
    assert_close(student.wage_bill(w), sum(w))


MISTAKES = [
    Edit("skips_first", "range(len(w))", "range(1, len(w))", "You leave out the first worker's wage.")
]


@second_answer
def by_halves(w):
    first_half, second_half = w[: len(w) // 2], w[len(w) // 2 :]
    return sum(first_half) + sum(second_half)

from hypothesis import given

from axiomlab.kit import assert_close
from support.wages import describe_wages, wages

describe = describe_wages


def test_example(student):
    """Wages of 1 and 2 cost 3."""
    assert_close(student.wage_bill([1, 2]), 3)


@given(w=wages)
def test_equal_wages(student, w):
    """Equal wages cost their number times the wage."""
    assert_close(student.wage_bill([w[0]] * len(w)), w[0] * len(w))

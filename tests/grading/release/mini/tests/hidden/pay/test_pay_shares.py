from hypothesis import given

from axiomlab.kit import as_array, assert_close
from support.wages import describe_wages, wages

describe = describe_wages


@given(w=wages)
def test_sum(student, w):
    """The shares add up to 1."""
    assert_close(as_array(student.pay_shares(w), len(w)).sum(), 1)

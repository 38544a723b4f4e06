import math

from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, assert_refuses, weight

bt_two_items = once(choicegames.bt_two_items)
counts = st.tuples(st.integers(1, 40), st.integers(1, 40))


@weight(2)
@given(record=counts)
@example(record=(1, 10**6))
def test_gap(student, record):
    """At the fitted gap, the chance of a win equals the observed share of wins."""
    gap = as_array(student.bt_two_items(*record), 2)[0]
    assert_close(gap, bt_two_items(*record)[0], what="your gap")


@weight(2)
@given(record=counts)
@example(record=(10**6, 1))
def test_error(student, record):
    """The standard error is 1 / sqrt(N p (1 - p))."""
    error = as_array(student.bt_two_items(*record), 2)[1]
    assert_close(error, bt_two_items(*record)[1], what="your standard error")


def test_one_sided(student):
    """A count of 0 raises ValueError, but one win each is enough for a gap."""
    for record in (3, 0), (0, 3), (0, 0):
        assert_refuses(lambda record=record: student.bt_two_items(*record))
    assert_close(as_array(student.bt_two_items(1, 1), 2)[0], 0, what="your gap")


MISTAKES = [
    Edit(
        "log_of_share",
        "np.log(wins / losses)",
        "np.log(wins / (wins + losses))",
        "You take the logarithm of the share of wins. An even split should give a gap of 0: what is the "
        "inverse of σ?",
    ),
    Edit(
        "variance",
        "np.sqrt(1 / wins + 1 / losses)",
        "1 / wins + 1 / losses",
        "You return the variance of the gap. A standard error is in the same units as the gap.",
    ),
    Edit(
        "error_of_share",
        "np.sqrt(1 / wins + 1 / losses)",
        "np.sqrt(wins * losses / (wins + losses) ** 3)",
        "You give the standard error of the share of wins, not of the gap. Look at where p(1 − p) stands in "
        "the curvature.",
    ),
    Edit(
        "refuses_only_no_losses",
        "not wins or not losses",
        "not losses",
        "You refuse an item that never loses, but not one that never wins. Neither has a finite gap.",
    ),
]


@second_answer
def from_the_share_of_wins(wins, losses):
    if wins * losses == 0:
        raise ValueError("one side won every vote")
    p = wins / (wins + losses)
    return 2 * math.atanh(2 * p - 1), ((wins + losses) * p * (1 - p)) ** -0.5

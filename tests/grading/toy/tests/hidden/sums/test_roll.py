import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from axiomlab.judge.staff import Edit, second_answer
from axiomlab.kit import assert_close


@given(seed=st.integers(0, 99))
def test_follows_the_generator(student, seed):
    """Rolls come from the generator that is passed in."""
    expected = 1 + np.random.default_rng(seed).integers(1000)
    assert_close(student.roll(np.random.default_rng(seed)), expected)


MISTAKES = [
    Edit("from_zero", "1 + ", "", "Your rolls start at 0."),
    Edit("six_sides", "1000", "6", "This die has more than six sides."),
]


@second_answer
def in_one_draw(rng):
    return rng.integers(1, 1001)

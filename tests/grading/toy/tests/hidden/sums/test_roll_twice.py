import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from axiomlab.judge.staff import Edit, second_answer
from axiomlab.kit import assert_close


@given(seed=st.integers(0, 99))
def test_follows_the_generator(student, seed):
    """Rolls come from the generator that is passed in."""
    expected = 1 + np.random.default_rng(seed).integers(1000, size=2)
    assert_close(student.roll_twice(np.random.default_rng(seed)), expected)


MISTAKES = [
    Edit("one_roll", "for _ in range(2)]", "] * 2", "You use one roll twice."),
    Edit("three_rolls", "range(2)", "range(3)", "You roll three times."),
]


@second_answer
def in_one_draw(rng):
    return rng.integers(1, 1001, size=2)

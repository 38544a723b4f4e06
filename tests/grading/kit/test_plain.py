import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from axiomlab.kit import Formula, as_array, as_bool, as_ints, as_tuple, assert_close, set_function, show
from axiomlab.kit.expect import Mismatch
from axiomlab.kit.plain import pack, unpack
from axiomlab.kit.show import call_to_paste

scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=3)
values = st.recursive(
    scalars | st.frozensets(scalars, max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.tuples(inner) | st.dictionaries(scalars, inner, max_size=2)
    ),
    max_leaves=8,
)
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@seeded
@given(values)
def test_plain_data_survives_packing_and_pasting(value):
    assert unpack(pack(value)) == value
    assert eval(call_to_paste("f", (value,), {}), {"f": lambda x: x, "np": np}) == value


@seeded
@given(
    values | st.sampled_from([10**400, 1j, np.zeros((10**9, 0)), np.array([[1.5]]), [np.ones(2), np.ones(3)]])
)
def test_comparisons_fail_only_by_mismatch(value):
    for check in (
        as_bool,
        lambda x: as_array(x, (None,)),
        lambda x: as_ints(x, 2, below=3),
        lambda x: as_tuple(x, 2),
    ):
        with contextlib.suppress(Mismatch):
            check(value)
    with pytest.raises(Mismatch):
        assert_close(value, [0.123, 4.56])
    assert len(show(value)) < 1000


@pytest.mark.parametrize(
    "tree",
    [
        ["formula", "lambda: 1", ["dict"]],
        ["array", "|O", [1], b"12345678"],
        ["rng", ["dict", "bit_generator", "seed"]],
        ["set", *(["int", hex(k * (2**61 - 1))] for k in range(2000))],
    ],
)
def test_a_tree_from_a_student_builds_nothing_but_data(tree):
    with pytest.raises((ValueError, KeyError)):
        unpack(tree)


def test_infinities_match_only_themselves():
    assert_close([-np.inf, 1], [-np.inf, 1])
    for wrong in ([np.inf, 1], [-1e308, 1], [-np.inf, np.inf]):
        with pytest.raises(Mismatch):
            assert_close(wrong, [-np.inf, 1])


def test_a_pasted_function_gives_the_same_values():
    line = call_to_paste("f", (set_function([0, 1, 2, 7]), Formula("lambda t: a**t", a=-2)), {})
    assert eval(line, {"f": lambda v, power: (v({0, 1}), power(2))}) == (7, 4)

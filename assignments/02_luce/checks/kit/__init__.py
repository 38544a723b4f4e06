"""What tests are written with. Every release holds a copy, so it uses only the students' packages."""

from .callables import Counted, Formula, set_function
from .expect import (
    as_array,
    as_bool,
    as_ints,
    as_number,
    as_tuple,
    assert_close,
    assert_refuses,
    assert_that,
    weight,
)
from .show import show

__all__ = [
    "Counted",
    "Formula",
    "as_array",
    "as_bool",
    "as_ints",
    "as_number",
    "as_tuple",
    "assert_close",
    "assert_refuses",
    "assert_that",
    "set_function",
    "show",
    "weight",
]

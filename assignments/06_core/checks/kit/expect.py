"""Comparisons. Each checks type, then shape, then values, and never trips over what it is given."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .outcome import NoAnswer
from .plain import Opaque
from .show import show

Shape = int | tuple[int | None, ...]
TestFunction = TypeVar("TestFunction", bound=Callable[..., None])

_UNSAID: Any = object()


class Mismatch(AssertionError):
    """An answer breaks the test's claim. A string given as either answer is shown as it stands."""

    def __init__(self, problem: str, expected: Any = _UNSAID, got: Any = _UNSAID) -> None:
        super().__init__(problem)
        self.expected = "" if expected is _UNSAID else expected if type(expected) is str else show(expected)
        self.got = "" if got is _UNSAID else got if type(got) is str else show(got)


def weight(share: float) -> Callable[[TestFunction], TestFunction]:
    """Set a test's share of its exercise's points, relative to the default of 1. Zero only reports."""
    if not 0 <= share < np.inf:
        raise ValueError(f"a test's weight must be 0 or more, not {share}")

    def mark(test: TestFunction) -> TestFunction:
        test.weight = share  # type: ignore[attr-defined]
        return test

    return mark


def assert_that(holds: Any, problem: str, *, expected: Any = _UNSAID, got: Any = _UNSAID) -> None:
    """Fail with the sentence `problem` unless `holds`."""
    if not holds:
        raise Mismatch(problem, expected, got)


def assert_close(
    got: Any, expected: ArrayLike, *, rtol: float = 1e-6, atol: float = 1e-8, what: str = "your answer"
) -> None:
    """Fail unless `got` has the shape of `expected` and is within `atol + rtol * |expected|` of it."""
    if type(got) is float and isinstance(expected, float) and _close(got, float(expected), rtol, atol):
        return
    right = np.asarray(expected, dtype=float)
    yours = _numbers(got, right.shape, what, right)
    with np.errstate(all="ignore"):
        close = _close(yours, right, rtol, atol)
    if np.count_nonzero(close) == right.size:
        return
    if np.isnan(right).any():
        raise ValueError("the test expects NaN")
    _refuse_nan(yours, np.isfinite(right), what, right)
    index = tuple(np.argwhere(~close)[0].tolist())
    where = f"Entry {list(index)} of {what}" if index else _capital(what)
    tolerance = atol + rtol * abs(right[index])
    is_near = abs(yours[index] - right[index]) < 1e4 * tolerance < np.inf
    allowed = f"; the allowed error is {tolerance:.1g}" if is_near else ""
    raise Mismatch(f"{where} is {show(yours[index])}, not {show(right[index])}{allowed}.", right, yours)


def _close(yours: Any, right: Any, rtol: float, atol: float) -> Any:
    return (abs(yours - right) < atol + rtol * abs(right)) | (yours == right)


def assert_refuses(call: Callable[[], Any], error: type[Exception] = ValueError) -> None:
    """Fail unless `call`, which calls the student's function, makes it raise `error`."""
    try:
        got = call()
    except NoAnswer as stop:
        if stop.outcome.ending == "raised" and error.__name__ in stop.outcome.error_types:
            return
        raise
    raise Mismatch("Your function returned where it should refuse.", f"a {error.__name__}", show(got))


def as_array(
    got: Any, shape: Shape, *, finite: bool = True, what: str = "your answer"
) -> NDArray[np.float64]:
    """`got` as floats of the given shape, in which None is any length. NaN always fails."""
    shape = (shape,) if isinstance(shape, int) else shape
    wanted = _wanted(shape)
    yours = _numbers(got, shape, what, wanted)
    _refuse_nan(yours, finite, what, wanted)
    return yours


def as_number(got: Any, *, finite: bool = True, what: str = "your answer") -> float:
    return float(as_array(got, (), finite=finite, what=what))


def as_ints(
    got: Any, shape: Shape, *, below: int | None = None, what: str = "your answer"
) -> NDArray[np.int64]:
    """`got` as whole numbers; with `below`, as indices from 0 to `below - 1`."""
    yours = as_array(got, shape, what=what)
    low, high = (-(2**53), 2**53) if below is None else (0, below)
    if np.count_nonzero((yours != np.rint(yours)) | (yours < low) | (yours >= high)):
        wanted = "whole numbers" + ("" if below is None else f" from 0 to {below - 1}")
        raise Mismatch(f"{_capital(what)} should hold {wanted}.", wanted, yours)
    return yours.astype(np.int64)


def as_bool(got: Any, *, what: str = "your answer") -> bool:
    scalar = got.item() if isinstance(got, np.ndarray) and got.ndim == 0 else got
    if not (isinstance(scalar, int | np.bool_) and scalar in (0, 1)):
        raise Mismatch(f"{_capital(what)} is {_kind(got)}.", "True or False", show(got))
    return bool(scalar)


def as_tuple(got: Any, length: int | None, *, what: str = "your answer") -> tuple[Any, ...]:
    """`got` as a sequence of `length` parts, or of any length for None. Check each part in turn."""
    wanted = "a sequence" if length is None else f"{length} values"
    if not (isinstance(got, list | tuple) or (isinstance(got, np.ndarray) and got.ndim and got.size < 2**22)):
        raise Mismatch(f"{_capital(what)} is {_kind(got)}.", wanted, show(got))
    if len(got) > 2**22 or length not in (None, len(got)):
        raise Mismatch(f"{_capital(what)} has {len(got)} parts.", wanted, show(got))
    return tuple(got)


def _numbers(got: Any, shape: tuple[int | None, ...], what: str, expected: Any) -> NDArray[np.float64]:
    yours = to_floats(got)
    if yours is None:
        raise Mismatch(
            f"{_capital(what)} is {_kind(got)}; it should be {_wanted(shape)}.", expected, show(got)
        )
    if yours.shape == shape:
        return yours
    if yours.shape == (0,) and shape and shape[0] in (0, None):  # an empty list has no second axis
        return yours.reshape([length or 0 for length in shape])
    if len(shape) != yours.ndim or any(want not in (None, have) for want, have in zip(shape, yours.shape)):
        problem = f"{_capital(what)} is {_wanted(yours.shape)}; it should be {_wanted(shape)}."
        raise Mismatch(problem, expected, yours)
    return yours


def to_floats(value: Any) -> NDArray[np.float64] | None:
    """`value` as an array of floats, or None unless it is a block of real numbers."""
    try:
        if isinstance(value, list | tuple) and _holds_text(value):
            return None  # NumPy would make every entry as wide as the longest string
        array = np.asarray(value)
        if array.dtype.kind == "c" and not array.imag.any():
            array = array.real
        wide_integers = array.dtype.kind == "O" and all(isinstance(x, int | float) for x in array.flat)
        return array.astype(float, copy=False) if array.dtype.kind in "biuf" or wide_integers else None
    except (ValueError, OverflowError, MemoryError, RuntimeError):
        return None


def _holds_text(items: list[Any] | tuple[Any, ...]) -> bool:
    kinds = set(map(type, items))
    if kinds.isdisjoint((list, tuple)):
        return str in kinds
    return str in kinds or any(_holds_text(item) for item in items if isinstance(item, list | tuple))


def _refuse_nan(yours: NDArray[np.float64], finite: Any, what: str, expected: Any) -> None:
    if np.count_nonzero(np.isfinite(yours)) == yours.size:
        return
    if np.isnan(yours).any():
        raise Mismatch(f"{_capital(what)} holds NaN (not a number).", expected, yours)
    if (np.isinf(yours) & finite).any():
        raise Mismatch(f"{_capital(what)} holds an infinite value.", expected, yours)


def _wanted(shape: tuple[int | None, ...]) -> str:
    return f"an array of shape {str(shape).replace('None', 'any')}" if shape else "a single number"


def _kind(got: Any) -> str:
    if got is None:
        return "None (is a `return` missing?)"
    if isinstance(got, list | tuple):
        return f"a {type(got).__name__} of {len(got)} parts that are not all numbers, or differ in length"
    return f"an object of type {got.kind if isinstance(got, Opaque) else type(got).__name__}"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]

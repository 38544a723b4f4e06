"""Slips that any exercise invites: sign, transpose, a constant factor, order and overflow."""

from collections.abc import Iterable
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from axiomlab.kit.expect import to_floats
from axiomlab.kit.student import Call

Floats = NDArray[np.float64]
Slip = tuple[str, str]  # its name and its clue

FEWEST_ANSWERS = 4  # fewer could agree by chance
LARGE = 300  # the square of exp(355) overflows

_SIGN = "sign", "Your answers are right but for their sign. Look for a subtraction the wrong way round."
_TRANSPOSE = "transpose", "Your answers are the transpose of the right ones: rows and columns are swapped."
_ORDER = (
    "order",
    "Your answers hold the right values in the wrong places. Check which entry belongs to which.",
)
_OVERFLOW = (
    "overflow",
    "You get infinity, NaN or an overflow only on large inputs: a value on the way does not fit in a float. "
    "Rearrange the formula so that none does.",
)


def close(a: Floats, b: Floats) -> bool:
    with np.errstate(all="ignore"):
        return a.shape == b.shape and bool(np.allclose(a, b, rtol=1e-6, atol=1e-9, equal_nan=True))


def general_slip(failing_cases: Iterable[list[tuple[Call, Call]]], passes_some: bool) -> Slip:
    """The slip that explains every failing case, given as pairs of the student's and the model's calls."""
    possible: list[Slip] | None = None
    right_answers: dict[bytes, Floats] = {}
    for calls in failing_cases:
        wrong = [
            found for ours, theirs in calls if (found := _slips(ours, theirs, right_answers)) is not None
        ]
        for found in wrong or [[]]:
            possible = found if possible is None else [slip for slip in possible if slip in found]
        if not possible:
            return "", ""
    # Any two rankings, or lists of indices, are one another's reordering.
    if all((right == right.round()).all() for right in right_answers.values()):
        possible = [slip for slip in possible or [] if slip != _ORDER]
    if possible and (passes_some if possible[0] == _OVERFLOW else len(right_answers) >= FEWEST_ANSWERS):
        return possible[0]
    return "", ""


def _slips(ours: Call, theirs: Call, right_answers: dict[bytes, Floats]) -> list[Slip] | None:
    """The slips that would explain one wrong answer, the most specific first; None if it is not wrong."""
    yours, right = to_floats(ours.outcome.value), to_floats(theirs.outcome.value)
    # Where NumPy gives infinity or NaN, plain Python raises.
    if "ArithmeticError" in ours.outcome.error_types:
        return [_OVERFLOW] if _has_large_input(ours) else []
    if yours is None or right is None or isinstance(theirs.outcome.value, bool):
        return []
    if close(yours, right):
        return None
    right_answers[right.tobytes()] = right
    if (~np.isfinite(yours)).sum() > (~np.isfinite(right)).sum():
        return [_OVERFLOW] if _has_large_input(ours) else []
    found = [_TRANSPOSE] * (right.ndim == 2 and close(yours, right.T))
    if yours.shape == right.shape:
        found += [_SIGN] if close(yours, -right) else _factor(yours, right)
        found += [_ORDER] * close(np.sort(yours, axis=None), np.sort(right, axis=None))
    return found


def _factor(yours: Floats, right: Floats) -> list[Slip]:
    largest = np.abs(right).argmax()
    with np.errstate(all="ignore"):
        factor = float(yours.flat[largest] / right.flat[largest])
        if not (1e-6 < abs(factor) < 1e6 and abs(factor - 1) > 0.01 and close(yours, factor * right)):
            return []
    simple = Fraction(factor).limit_denominator(12)
    times = str(simple) if abs(simple - factor) < 1e-6 * abs(factor) else f"{factor:.4g}"
    return [("factor", f"Your answers are always {times} times the right ones. Look for a constant factor.")]


def _has_large_input(call: Call) -> bool:
    """Integers are counts and indices, which nobody exponentiates."""
    values = (value for value in (*call.args, *call.kwargs.values()) if to_floats(value) is not None)
    return any(array.dtype.kind == "f" and (np.abs(array) > LARGE).any() for array in map(np.asarray, values))

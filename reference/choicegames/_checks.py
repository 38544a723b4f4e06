"""Input checks shared by the whole library. Each returns the clean value or raises a ValueError."""

import math
from collections.abc import Iterator, Mapping, MappingView, Set
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

# Fixed, so that an input is accepted or refused alike on every machine.
MAX_BYTES = 2**31
SUM_TOLERANCE = 1e-8


def as_floats(values: ArrayLike, name: str) -> Floats:
    """Convert to a float array. NaN and infinities pass; the result may share memory with `values`."""
    try:
        array = np.asarray(values)
        if array.dtype.kind in "biufO":
            floats = array.astype(np.float64, copy=False)
            # A masked entry is missing, whatever number lies under the mask.
            mask = getattr(values, "mask", None) if isinstance(values, np.ndarray) else None
            return floats if mask is None else np.where(mask, np.nan, floats)
    except (TypeError, ValueError, OverflowError) as error:
        if isinstance(values, Mapping | MappingView | Set | Iterator):
            raise ValueError(f"{name} must be a list or an array, got a {type(values).__name__}") from None
        raise ValueError(f"{name} must be a rectangular array of real numbers: {error}") from None
    found = "text" if array.dtype.kind in "US" else f"values of type {array.dtype}"
    raise ValueError(f"{name} must hold real numbers, got {found}")


def require(ok: ArrayLike, array: NDArray[Any], name: str, claim: str) -> None:
    """Raise "`name` must `claim`", with the first entry of `array` at which `ok` is false."""
    ok = np.asarray(ok)
    if not ok.all():
        at = np.unravel_index(np.argmin(ok), ok.shape)
        entry = f"{name}[{', '.join(map(str, at))}]" if at else name
        raise ValueError(f"{name} must {claim}, but {entry} is {array[at]}")


def finite_array(
    values: ArrayLike, name: str, ndim: int | tuple[int, ...] | None = None, *, allow_empty: bool = False
) -> Floats:
    """Convert to a finite float array, with `ndim` dimensions if that is given."""
    array = as_floats(values, name)
    allowed = (ndim,) if isinstance(ndim, int) else ndim
    if allowed is not None and array.ndim not in allowed:
        wanted = " or ".join(map(str, allowed))
        raise ValueError(f"{name} must be {wanted}-dimensional, got shape {array.shape}")
    if array.size == 0 and not allow_empty:
        raise ValueError(f"{name} must not be empty")
    require(np.isfinite(array), array, name, "be finite")
    return array


def finite_number(value: Any, name: str) -> float:
    """Convert to one finite float."""
    if isinstance(value, float) and math.isfinite(value):
        return float(value)
    array = finite_array(value, name)
    if array.ndim:
        raise ValueError(f"{name} must be a single number, got shape {array.shape}")
    return float(array)


def positive_number(value: Any, name: str, *, allow_zero: bool = False) -> float:
    """Convert to one finite float above zero, or at least zero with `allow_zero`."""
    number = finite_number(value, name)
    if number < 0 or (number == 0 and not allow_zero):
        raise ValueError(f"{name} must be {'non-negative' if allow_zero else 'positive'}, got {number}")
    return number


def integer(value: Any, name: str, minimum: int = 0, maximum: int | None = None) -> int:
    """Convert a whole number (1e6 counts as one) between inclusive bounds to an int."""
    if not isinstance(value, int | np.integer) and not finite_number(value, name).is_integer():
        raise ValueError(f"{name} must be a whole number, got {value}")
    if value < minimum or (maximum is not None and value > maximum):
        bounds = f"at least {minimum}" if maximum is None else f"between {minimum} and {maximum}"
        raise ValueError(f"{name} must be {bounds}, got {value}")
    return int(value)


def integer_array(
    values: ArrayLike,
    name: str,
    ndim: int | tuple[int, ...] | None = None,
    *,
    below: int | None = None,
    allow_empty: bool = False,
) -> Ints:
    """Convert to non-negative integers: counts or, with `below`, indices into that many things."""
    array = finite_array(values, name, ndim, allow_empty=allow_empty)
    limit, claim = 2**53, "hold non-negative whole numbers"
    if below is not None:
        limit, claim = below, f"hold whole numbers from 0 to {below - 1}"
    require((array >= 0) & (array < limit) & (array == np.floor(array)), array, name, claim)
    return array.astype(np.intp)


def is_missing(label: Any) -> bool:
    """Whether a label is None, NaN or pandas' NA, which is neither equal nor unequal to itself."""
    try:
        return label is None or bool(label != label)
    except TypeError:
        return True


def label_vector(values: ArrayLike, name: str) -> NDArray[Any]:
    """Convert to a non-empty vector of labels, such as strings or numbers, with none missing."""
    try:
        labels = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} must be a vector of labels, got lists of unequal length") from None
    if labels.ndim != 1 or not len(labels):
        raise ValueError(f"{name} must be a non-empty vector of labels, got shape {labels.shape}")
    # In a list of strings, NumPy would turn a NaN into the label "nan".
    given = labels if isinstance(values, np.ndarray) else np.asarray(values, dtype=object)
    present = [not is_missing(label) for label in given] if given.dtype == object else given == given
    require(present, given, name, "have no missing labels")
    return labels


def unit_interval(values: ArrayLike, name: str, ndim: int | tuple[int, ...] | None = None) -> Floats:
    """Convert to a float array with every entry between 0 and 1."""
    array = finite_array(values, name, ndim)
    require((array >= 0) & (array <= 1), array, name, "lie between 0 and 1")
    return array


def probabilities(values: ArrayLike, name: str, ndim: int | tuple[int, ...] = 1) -> Floats:
    """Convert to non-negative floats that sum to 1 along the last axis."""
    array = finite_array(values, name, ndim)
    require(array >= 0, array, name, "be non-negative")
    totals = np.atleast_1d(array.sum(axis=-1)).ravel()
    worst = totals[np.argmax(np.abs(totals - 1))]
    if abs(worst - 1) > SUM_TOLERANCE:
        raise ValueError(f"{name} must sum to 1, got a sum of {worst:.10g}")
    return array


def same_length(**arrays: Any) -> None:
    """Require the named arrays to be equally long."""
    lengths = {name: len(array) for name, array in arrays.items()}
    if len(set(lengths.values())) > 1:
        found = ", ".join(f"{name} has {length}" for name, length in lengths.items())
        raise ValueError(f"lengths must be equal, but {found}")


def fits_in_memory(entries: int, what: str, itemsize: int = 8) -> None:
    """Refuse, before it is allocated, an array of more than `MAX_BYTES`."""
    if int(entries) * itemsize > MAX_BYTES:
        power = math.log10(int(entries) * itemsize)
        size = f"{10**power / 2**30:,.1f} GiB" if power < 15 else f"about 1e{power:.0f} bytes"
        raise ValueError(f"{what} would need {size} of memory; the limit is {MAX_BYTES // 2**30} GiB")


def generator(rng: np.random.Generator | int | None) -> np.random.Generator:
    """Pass a generator through, or make one from a seed."""
    try:
        return np.random.default_rng(rng)
    except (TypeError, ValueError):
        raise ValueError(f"rng must be a numpy.random.Generator or a seed, got {rng!r}") from None

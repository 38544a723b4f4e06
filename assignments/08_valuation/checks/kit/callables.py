"""The two ways to pass a function to a student's code."""

import math
from collections.abc import Callable
from functools import cached_property, lru_cache
from types import CodeType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike


class Formula:
    """A lambda, as text, that runs on the student's side: fast, uncounted and never secret.

    It may use `np`, `math`, `scipy` and the plain-data constants given by keyword.

    >>> Formula("lambda t: a * t", a=3)(2)
    6
    """

    def __init__(self, source: str, /, **constants: Any) -> None:
        self.source, self.constants = source, constants

    @cached_property
    def function(self) -> Callable[..., Any]:
        import scipy

        return eval(_compiled(self.source), {"np": np, "math": math, "scipy": scipy, **self.constants})

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)


@lru_cache(256)
def _compiled(source: str) -> CodeType:
    return compile(source.strip(), "<string>", "eval")


class Counted:
    """A function that stays on the test's side, so that `calls`, its arguments so far, can be trusted."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.calls: list[tuple[Any, ...]] = []

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        value = self.function(*args, **kwargs)
        self.calls.append((*args, *kwargs.values()))
        return value


def set_function(table: ArrayLike) -> Formula:
    """The function of a set S that looks up `table[sum(1 << i for i in S)]`.

    >>> set_function([0, 1, 2, 7])(frozenset({0, 1}))
    7.0
    """
    values = np.asarray(table, dtype=float).tolist()
    # Looking the bit up refuses a stranger such as -1 or 10**10, where a shift would not.
    bit = {i: 1 << i for i in range(len(values).bit_length() - 1)}
    return Formula("lambda S: values[sum(bit[i] for i in set(S))]", values=values, bit=bit)

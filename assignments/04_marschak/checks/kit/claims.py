"""Finds the tests in a module, draws their cases and tries them, without pytest."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from types import ModuleType
from typing import Any

import hypothesis
import numpy as np

from .callables import Formula
from .plain import pack, unpack
from .student import Ask, Call, Student

CASES_A_TEST = 30
PUBLIC_SEED = 0

Case = Any  # a test's arguments, packed


def use_settings() -> None:
    """Call before importing tests: `@given` keeps the settings that it finds."""
    hypothesis.settings.register_profile(
        "course",
        max_examples=CASES_A_TEST,
        derandomize=True,
        database=None,
        deadline=None,
        print_blob=False,
        report_multiple_bugs=False,
        phases=[hypothesis.Phase.explicit, hypothesis.Phase.generate, hypothesis.Phase.shrink],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    hypothesis.settings.load_profile("course")
    # Hypothesis mixes in constants from modules outside site-packages. The cases would then change with
    # every edit of a student's file, and differ between a checkout and a wheel.
    with suppress(ImportError):  # students may have any version
        from hypothesis.internal.conjecture import providers
        from hypothesis.internal.constants_ast import Constants

        if providers._get_local_constants is not Constants:
            vars(providers)["_get_local_constants"] = Constants
            getattr(getattr(providers, "CONSTANTS_CACHE", None), "cache", {}).clear()


@dataclass(frozen=True)
class Claim:
    """A test. Its docstring states what it claims of the answer."""

    name: str
    text: str
    weight: float
    test: Any
    body: Callable[..., None]

    def draw(self, seed: int) -> list[Case]:
        """The distinct cases that Hypothesis draws from `seed`, smallest first."""
        if not hasattr(self.test, "hypothesis"):
            return [pack({})]
        drawn: dict[str, Case] = {}

        def keep(student: None, **arguments: Any) -> None:
            case = pack(dict(sorted(arguments.items())))
            drawn[repr(case)] = case

        self.test.hypothesis.inner_test = keep
        try:
            hypothesis.seed(seed)(self.test)(student=None)
        finally:
            self.test.hypothesis.inner_test = self.body
        if any("['opaque', " in text for text in drawn):
            raise TypeError(f"{self.name} draws something that is not plain data")
        return sorted(drawn.values(), key=lambda case: _size(unpack(case, formula=Formula)))

    def attempt(self, case: Case, ask: Ask) -> tuple[AssertionError | None, list[Call]]:
        """Try one case: how it failed, if it did, and the calls made. Other errors are the test's own."""
        calls: list[Call] = []
        try:
            with np.errstate(all="ignore"):
                self.body(student=Student(ask, calls), **unpack(case, formula=Formula))
        except AssertionError as error:
            if not calls:
                raise RuntimeError(f"{self.name} failed before it called the student's code") from error
            return error, calls
        return None, calls


def claim_text(test: Any) -> str:
    return " ".join((inspect.getdoc(test) or "").partition("\n\n")[0].split())


def claims_in(module: ModuleType) -> list[Claim]:
    if "assume" in vars(module):
        raise TypeError(f"{module.__name__} uses `assume`: filter the strategy instead")
    claims = []
    for name, test in vars(module).items():
        if not (name.startswith("test_") and callable(test)):
            continue
        if list(inspect.signature(test).parameters) != ["student"] or not claim_text(test):
            raise TypeError(f"{name} must have a docstring, and take only `student` and `@given` arguments")
        body = test.hypothesis.inner_test if hasattr(test, "hypothesis") else test
        claims.append(Claim(name, claim_text(test), getattr(test, "weight", 1), test, body))
    return claims


def _size(value: Any) -> tuple[int, int]:
    """How many numbers a value holds, then how many characters they take to write."""
    if isinstance(value, np.ndarray):
        return (value.size, 0) if value.size > 200 else _size(value.tolist())
    if isinstance(value, Formula):
        return _size(value.constants)
    if isinstance(value, dict):
        return _size(list(value.values()))
    if isinstance(value, list | tuple | set | frozenset):
        sizes = [_size(item) for item in value]
        return sum(count for count, _ in sizes), sum(length for _, length in sizes)
    return 1, len(repr(value)) if isinstance(value, int | float) else 0

"""The `student` that tests call, and the way it reaches code in this process."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from .outcome import NoAnswer, Outcome
from .plain import Function, bare_formula, pack, unpack
from .program import Program

Ask = Callable[[str, tuple[Any, ...], dict[str, Any]], Outcome]


@dataclass
class Call:
    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    outcome: Outcome


class Student:
    """`student.f(x)` calls the student's `f` on a copy of `x`, and returns plain data.

    Every attribute is one of the student's functions; the calls are appended to `log`.
    """

    def __init__(self, ask: Ask, log: list[Call]) -> None:
        self.__ask, self.__log = ask, log

    def __getattr__(self, name: str) -> Function:
        if name.startswith("_"):
            raise AttributeError(name)
        return partial(self.__call, name)

    def __call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        outcome = self.__ask(name, args, kwargs)
        self.__log.append(Call(name, args, kwargs, outcome))
        if outcome.ending != "returned":
            raise NoAnswer(outcome)
        return outcome.value

    def __repr__(self) -> str:
        return "student"


def ask_locally(program: Program) -> Ask:
    """Reach a program in this process, through the same copying as the grader's sandbox."""

    def ask(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
        lent: list[Function] = []

        def lend(function: Function) -> int:
            lent.append(function)
            return len(lent) - 1

        def copied(value: Any) -> Any:
            return unpack(pack(value, lend), borrow, bare_formula)

        def borrow(number: int) -> Function:
            def call_lent(*args: Any, **kwargs: Any) -> Any:
                with program.turn(students=False):
                    return copied(lent[number](*copied(args), **copied(kwargs)))

            return call_lent

        def call_returned(number: int, /, *args: Any, **kwargs: Any) -> Any:
            outcome = program.attempt(lent[number], copied(args), copied(kwargs), lend)
            if outcome.ending != "returned":
                raise NoAnswer(outcome)
            return unpack(outcome.value)

        outcome = program.call(name, copied(args), copied(kwargs), lend)
        outcome.value = unpack(outcome.value, lambda number: partial(call_returned, number))
        return outcome

    return ask

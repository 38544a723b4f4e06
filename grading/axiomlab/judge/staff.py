"""What hidden test files use beyond the kit: remembered answers, named mistakes, a second answer."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any

import msgspec

from axiomlab.kit.plain import Function, pack, unpack

MOST_REMEMBERED = 5_000

Memory = dict[bytes, Any]

_memories: list[Memory] = [{}]


@contextmanager
def remembering(memory: Memory) -> Iterator[None]:
    """Have `once` keep its answers in `memory`, which is stored with an exercise's cases."""
    _memories.append(memory)
    try:
        yield
    finally:
        _memories.pop()


def once(function: Function) -> Function:
    """Compute `function` once for each distinct input. It must be pure, from plain data to plain data."""
    if "<" in function.__qualname__:
        raise TypeError("`once` needs a function defined with `def` at the top level of a module")

    def refuse(argument: Function) -> int:
        raise TypeError(f"`once` cannot remember {function.__name__} of a function that is not a Formula")

    @wraps(function)
    def lookup(*args: Any, **kwargs: Any) -> Any:
        call = [function.__module__, function.__qualname__, pack(args, refuse), pack(kwargs, refuse)]
        key = hashlib.blake2b(msgspec.msgpack.encode(call), digest_size=16).digest()
        remembered = _memories[-1]
        if key in remembered:
            return unpack(remembered[key])
        answer = pack(function(*args, **kwargs))
        if len(remembered) < MOST_REMEMBERED:
            remembered[key] = answer
        return unpack(answer)

    return lookup


@dataclass(frozen=True)
class Edit:
    """A named mistake: the model answer with the text `old`, which stands in it once, changed to `new`."""

    name: str
    old: str
    new: str
    clue: str


@dataclass(frozen=True)
class Rewrite:
    """A whole function that stands in for the model answer: a named mistake or, with no clue, a right one."""

    function: Function
    clue: str


def mistake(clue: str) -> Callable[[Function], Rewrite]:
    """Mark a function as a named mistake. It may use the test file's imports, but not its other names."""
    return lambda function: Rewrite(function, clue)


def second_answer(function: Function) -> Rewrite:
    """Mark a function as a right answer by another method than the model's."""
    return Rewrite(function, "")

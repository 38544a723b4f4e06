"""Which of their own functions a student's function may call, judged by the names in its code."""

from collections.abc import Iterable, Iterator, Mapping
from types import CodeType

from .statements import Statement


def definitions(statements: Iterable[Statement]) -> dict[str, CodeType | None]:
    """The code that last bound each name."""
    return {name: statement.code for statement in statements for name in statement.binds}


def used_by(name: str, defined: Mapping[str, CodeType | None]) -> set[str]:
    """The other names that the definition of `name` mentions, directly or through further definitions."""
    found, waiting = {name}, [name]
    while waiting:
        new = {mention for code in nested(defined.get(waiting.pop())) for mention in code.co_names} - found
        found |= new
        waiting += new
    return found - {name}


def nested(code: object) -> Iterator[CodeType]:
    if isinstance(code, CodeType):
        yield code
        for constant in code.co_consts:
            yield from nested(constant)

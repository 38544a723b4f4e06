"""Puts exercises together as one module."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from .items import Code, Exercise


def import_block(files: Iterable[Code]) -> str:
    """Every import of the files once, the standard library's first."""
    lines: set[str] = set()
    taken_from: dict[str, set[str]] = defaultdict(set)
    for statement in (statement for file in files for statement in file.imports):
        if statement.startswith("from "):
            start, _, names = statement.partition(" import ")
            taken_from[start].update(names.split(", "))
        else:
            lines.add(statement)
    ordered = [*sorted(lines), *(f"{s} import {', '.join(sorted(n))}" for s, n in sorted(taken_from.items()))]
    standard = [line for line in ordered if line.split()[1].partition(".")[0] in sys.stdlib_module_names]
    others = [line for line in ordered if line not in standard]
    return "\n\n".join("\n".join(group) for group in (standard, others) if group)


def module_source(exercises: Sequence[Exercise], instead: Mapping[str, str] | None = None) -> str:
    """The module with every model answer, but for the exercises whose code `instead` gives."""
    code = [(instead or {}).get(exercise.name, exercise.answer) for exercise in exercises]
    return "\n\n\n".join([import_block(exercises), *code]).lstrip() + "\n"

"""Finds pairs of submissions that share unusual code. It is a lead for a person, and changes no grade."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import decode_source
from pathlib import Path

import numpy as np
from copydetect.utils import filter_code, hashed_kgrams
from scipy.sparse import csr_array, triu

from axiomlab.course import Assignment
from axiomlab.gradebook import Gradebook, Standing
from axiomlab.gradebook.files import write_whole
from axiomlab.kit.statements import Cell, split
from axiomlab.sandbox.submission import Submission

from .pages import render

RUN = 25  # characters of code, once each name is one letter and layout is gone: about two lines
LEAST_RUNS = 60  # that a pair must share
LEAST_SHARE = 0.5
MOST_PAIRS_SHOWN = 100
MOST_LINES = 400  # of a function
MOST_LINE_LENGTH = 400

_LONG_STRING = re.compile(r'''[rR]?("""|\'\'\')[\s\S]*?\1''')


@dataclass(frozen=True)
class Function:
    """Without its docstring. Each run of its code comes with the first and last line that it touches."""

    lines: list[str]
    runs: list[tuple[int, int, int]]

    def marked(self, shared: Set[int]) -> list[tuple[str, bool]]:
        hit = {k for run, first, last in self.runs if run in shared for k in range(first, last + 1)}
        return [(line, k in hit) for k, line in enumerate(self.lines)]


@dataclass
class Work:
    standing: Standing
    functions: dict[str, Function]
    runs: set[int]


@dataclass
class Pair:
    first: Work
    second: Work
    share: float  # of the unusual code of whichever has less

    def sides(self) -> Iterator[tuple[str, list[list[tuple[str, bool]]]]]:
        """Each function that holds shared code, beside the other student's likeliest counterpart."""
        shared = self.first.runs & self.second.runs
        theirs = {name: _runs([function]) for name, function in self.second.functions.items()}
        for name, function in self.first.functions.items():
            if runs := _runs([function]) & shared:
                _, _, other = max((len(runs & has), other == name, other) for other, has in theirs.items())
                title = name if other == name else f"{name} / {other}"
                yield title, [function.marked(shared), self.second.functions[other].marked(shared)]


def most_holders(size: int) -> int:
    """Code that more of a class of this size have is a common answer."""
    return max(3, round(math.sqrt(size)))


def write_similar(book: Gradebook) -> tuple[Path, list[Pair], int]:
    """Returns the page, the pairs with the most alike first, and how many submissions were compared."""
    assignment = book.outline.course().assignment(book.outline.name)
    works = _works(book, assignment)
    pairs = _pairs(works)
    page = render(
        "similar.html",
        outline=book.outline,
        pairs=pairs[:MOST_PAIRS_SHOWN],
        found=len(pairs),
        compared=len(works),
        holders=most_holders(len(works)),
    )
    write_whole(path := book.folder / "similar.html", f"<!DOCTYPE html>\n{page}".encode())
    return path, pairs, len(works)


def _works(book: Gradebook, assignment: Assignment) -> list[Work]:
    """One for each student or group, with only the runs that are neither ours nor common."""
    names = [exercise.name for exercise in assignment.exercises]
    teams = {book.person(standing.student_id).team: standing for standing in reversed(book.standings)}
    works = []
    for standing in reversed(teams.values()):
        if submission := book.submission(standing):
            functions = {name: _function(text) for name, text in _in_use(submission, names).items()}
            works.append(Work(standing, functions, _runs(functions.values())))
    ours = _runs(_function(text) for code in assignment.code for text in (code.stub, code.answer))
    holders, most = _holders(works), most_holders(len(works))
    for work in works:
        work.runs = {run for run in work.runs if holders[run] <= most} - ours
    return works


def _pairs(works: Sequence[Work]) -> list[Pair]:
    numbers: dict[int, int] = defaultdict(lambda: len(numbers))
    rows = [k for k, work in enumerate(works) for _ in work.runs]
    columns = [numbers[run] for work in works for run in work.runs]
    if not rows:
        return []
    has = csr_array((np.ones(len(rows)), (rows, columns)))
    shared = triu(has @ has.T, k=1).tocoo()
    large = shared.data >= LEAST_RUNS
    pairs = [
        Pair(works[i], works[j], share)
        for i, j, size in sorted(zip(shared.row[large], shared.col[large], shared.data[large].tolist()))
        if (share := size / min(len(works[i].runs), len(works[j].runs))) >= LEAST_SHARE
    ]
    holders = _holders(works)

    def weight(pair: Pair) -> float:
        """What only these two have counts most."""
        return math.fsum(1 / (holders[run] - 1) for run in pair.first.runs & pair.second.runs)

    return sorted(pairs, key=weight, reverse=True)


def _holders(works: Sequence[Work]) -> Counter[int]:
    return Counter(run for work in works for run in work.runs)


def _in_use(submission: Submission, exercises: Sequence[str]) -> dict[str, str]:
    """The exercises and what they use. A notebook's own machinery and a student's scratch work are not."""
    cells = []
    for path, content in submission.files.items():
        with suppress(SyntaxError, ValueError, LookupError):
            cells += [Cell(path, decode_source(content))] if path.endswith(".py") else []
    texts: dict[str, str] = {}
    for cell in [*cells, *submission.cells]:
        lines, statements = cell.lines, split([cell])
        # A syntax error is reported at its own line, which need not be the statement's first.
        starts = [_start(lines, statement.line - 1) for statement in statements]
        for statement, start, end in zip(statements, starts, [*starts[1:], len(lines)]):
            if not statement.imports:
                texts |= dict.fromkeys(statement.binds, "\n".join(lines[start:end]))
    used = [name for name in exercises if name in texts]
    for name in used:
        words = dict.fromkeys(re.findall(r"\w+", _LONG_STRING.sub("", texts[name])))
        used += [word for word in words if word in texts and word not in used]
    return {name: texts[name] for name in used}


def _start(lines: Sequence[str], line: int) -> int:
    return next((k for k in range(line, -1, -1) if lines[k][:1].strip()), 0)


@cache
def _function(text: str) -> Function:
    lines = [line[:MOST_LINE_LENGTH] for line in _LONG_STRING.sub("", text).split("\n") if line.strip()]
    while lines and lines[-1].startswith(("#", "@")):  # they belong to the next function
        lines.pop()
    pieces = [_bare(line.strip()) for line in lines[:MOST_LINES]]
    line_of = [k for k, piece in enumerate(pieces) for _ in piece]
    hashes = hashed_kgrams("".join(pieces), RUN).tolist()
    return Function(lines[:MOST_LINES], list(zip(hashes, line_of, line_of[RUN - 1 :])))


@cache
def _bare(line: str) -> str:
    """Without names, strings, comments or spaces, which a copier can change at no cost."""
    return "".join(filter_code(line, "", "python")[0].split()).replace('"', "")


def _runs(functions: Iterable[Function]) -> set[int]:
    return {run for function in functions for run, _, _ in function.runs}

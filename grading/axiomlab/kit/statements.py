"""Cuts a student's source into top-level statements, so that one bad statement spoils no other."""

import __future__

import ast
import copy
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import CodeType

MOST_SYNTAX_ERRORS = 50

_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_STARTS_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
_STARTS_DEFINITION = re.compile(r"(async +)?def\b|class\b|@")
_DEFINED_NAME = re.compile(r"^(?:(?:async +)?def|class) +(\w+)|\A(\w+) *=", re.MULTILINE)
_COMMENT_OR_STRING = re.compile(
    r"""#.*|(?P<long>\"\"\"|''')(?:\\[\s\S]|[\s\S])*?(?:(?P<end>(?P=long))|\Z)"""
    r"""|(?P<short>["'])(?:\\[\s\S]|.)*?(?:(?P=short)|$)""",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Cell:
    """A module or one cell of a notebook, under the name by which messages refer to it."""

    name: str
    source: str

    @property
    def lines(self) -> list[str]:
        return re.split(r"\r\n?|\n", self.source)


@dataclass
class Statement:
    cell: str
    line: int
    text: str  # of that line
    binds: list[str]
    code: CodeType | None = None
    error: str = ""  # why there is no code
    imports: str = ""  # the dotted name, for an import
    definition: bool = False
    empty: bool = False  # a function with no work in it

    @property
    def place(self) -> str:
        return f"{self.cell}, line {self.line}"


def split(cells: Iterable[Cell]) -> list[Statement]:
    """Compile the cells statement by statement, running nothing."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return [statement for cell in cells for statement in _statements(cell)]


def _statements(cell: Cell) -> Iterator[Statement]:
    lines = cell.lines
    try:
        pieces: Iterable[ast.stmt | Statement] = ast.parse(cell.source).body
    except _UNPARSABLE:
        pieces = _recover(cell.name, lines)
    for piece in pieces:
        if isinstance(piece, Statement):
            yield piece
        else:
            yield from (_compile(node, cell.name, lines) for node in _one_import_each(piece))


def _one_import_each(node: ast.stmt) -> Iterator[ast.stmt]:
    if not isinstance(node, ast.Import | ast.ImportFrom):
        yield node
        return
    for alias in node.names:
        single = copy.copy(node)
        single.names = [alias]
        yield single


def _compile(node: ast.stmt, cell: str, lines: list[str]) -> Statement:
    statement = Statement(cell, node.lineno, lines[node.lineno - 1].strip(), [])
    match node:
        case ast.Import(names=[alias]):
            statement.binds, statement.imports = [alias.asname or alias.name.partition(".")[0]], alias.name
        case ast.ImportFrom(names=[alias]):
            statement.binds, statement.imports = [alias.asname or alias.name], f"{node.module}.{alias.name}"
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            statement.binds, statement.definition = [node.name], True
            statement.empty = all(map(_is_filler, node.body))
        case ast.Assign(targets=targets):
            names = (part for target in targets for part in ast.walk(target) if isinstance(part, ast.Name))
            statement.binds = [name.id for name in names if isinstance(name.ctx, ast.Store)]
    try:
        # Annotations stay unevaluated, so a wrong one, or one from a missing package, costs nothing.
        flags = __future__.annotations.compiler_flag
        statement.code = compile(ast.Module([node], []), cell, "exec", flags, dont_inherit=True)
    except _UNPARSABLE as error:
        return _broken(cell, lines, node.lineno - 1, node.end_lineno or node.lineno, error)
    return statement


def _is_filler(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def _broken(cell: str, lines: list[str], start: int, end: int, error: Exception) -> Statement:
    line = min(max(getattr(error, "lineno", None) or 0, start + 1), end)
    names = [first or second for first, second in _DEFINED_NAME.findall("\n".join(lines[start:end]))]
    reason = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    return Statement(cell, line, lines[line - 1].strip(), names, error=reason, definition=True)


def _recover(cell: str, lines: list[str]) -> Iterator[ast.stmt | Statement]:
    """Parse the shortest run of lines that makes a statement; where none does, give up only that one."""
    starts, errors, k = [0, *_possible_starts(lines), len(lines)], 0, 0
    while k < len(starts) - 1:
        first_error = None
        for j in range(k + 1, min(k + 200, len(starts))):
            try:
                yield from ast.parse("\n" * starts[k] + "\n".join(lines[starts[k] : starts[j]])).body
            except _UNPARSABLE as error:
                first_error = first_error or error
                if j + 1 < len(starts) and not _STARTS_DEFINITION.match(lines[starts[j]]):
                    continue
                break
            first_error, k = None, j
            break
        if first_error:
            errors += 1
            j = k + 1 if errors < MOST_SYNTAX_ERRORS else len(starts) - 1
            yield _broken(cell, lines, starts[k], starts[j], first_error)
            k = j


def _possible_starts(lines: list[str]) -> Iterator[int]:
    """Lines that begin in column 0, outside strings, and are not the rest of a decorated definition."""
    quoted, decorated = _lines_in_strings("\n".join(lines)), False
    for number, line in enumerate(lines):
        if number not in quoted and _STARTS_STATEMENT.match(line):
            if number and not decorated:
                yield number
            decorated = line.startswith("@")


def _lines_in_strings(source: str) -> set[int]:
    quoted: set[int] = set()
    position = line = 0
    while token := _COMMENT_OR_STRING.search(source, position):
        line += source.count("\n", position, token.start())
        position = token.end()
        if token["long"] and (next_def := re.search(r"\n(?=def )", token[0])):
            # Quotes left open run on to the next function, and seem to close where its docstring begins.
            runs_into_docstring = re.search(r":\s*(#.*)?\n\s+[rR]?...\Z", token[0])
            if not token["end"] or runs_into_docstring:
                position = token.start() + next_def.start()
        spanned = source.count("\n", token.start(), position)
        quoted.update(range(line + 1, line + spanned + 1))
        line += spanned
    return quoted

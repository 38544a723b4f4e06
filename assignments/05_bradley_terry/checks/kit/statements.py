"""Cuts a student's source into top-level statements, so that one bad statement spoils no other."""

import __future__

import ast
import copy
import re
import textwrap
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import CodeType

MOST_SYNTAX_ERRORS = 50
STATEMENT_SECONDS = 2  # for each statement at the top level
OLDEST_PYTHON = (3, 11)  # whose grammar holds everywhere, as the grader may run on it

_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_STARTS_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")
_STARTS_DEFINITION = re.compile(r"(async +)?def\b|class\b|@")
_DEFINED_NAME = re.compile(r"(?:^|\A +)(?:(?:async +)?def|class) +(\w+)|\A(\w+) *=(?!=)", re.MULTILINE)
_DEF_OR_IMPORT = re.compile(r"\n(?=def |import \w|from [\w.]+ import )")
_F_STRING = re.compile(r"""(?<![\w"'])(f)(["'])((?:\\.|\{\{|\{(?:[^{}]|\{[^{}]*\})*+\}|(?!\2)[^{\\])*+)\2""")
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
    def essential(self) -> bool:
        """Whether it is run even when the top level has used up its time."""
        return self.definition or bool(self.imports)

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
        pieces: Iterable[ast.stmt | Statement] = _parse(cell.source)
    except _UNPARSABLE:
        pieces = _recover(cell.name, _as_accepted_elsewhere(lines))
    for piece in pieces:
        if isinstance(piece, Statement):
            yield piece
        else:
            yield from (_compile(node, cell.name, lines) for node in _one_import_each(piece))


def _parse(source: str) -> list[ast.stmt]:
    return ast.parse(source, feature_version=OLDEST_PYTHON).body


def _as_accepted_elsewhere(lines: list[str]) -> list[str]:
    """Jupyter runs a wholly indented cell, and Python 3.12 lets `f"{d["k"]}"` reuse its quotes."""

    def requote(found: re.Match[str]) -> str:
        prefix, quote, text = found.groups()
        return prefix + 3 * quote + text + 3 * quote if quote in text else found[0]

    lines = textwrap.dedent("\n".join(lines)).split("\n")
    kept = _lines_in_strings("\n".join(lines)) | {n for n, line in enumerate(lines) if len(line) > 300}
    return [line if n in kept else _F_STRING.sub(requote, line) for n, line in enumerate(lines)]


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
        for j in range(k + 1, min(k + 200, len(starts))):
            parsed = _parse_lines(lines, starts[k], starts[j])
            if parsed is not None or j + 1 == len(starts) or _STARTS_DEFINITION.match(lines[starts[j]]):
                break
        if parsed is None:
            errors += 1
            j = k + 1 if errors < MOST_SYNTAX_ERRORS else len(starts) - 1
            error = _error_in(lines, starts[k], starts[k + 1])
            sound, start = _before_stray_indent(lines, starts[k], error)
            yield from sound
            yield _broken(cell, lines, start, starts[j], error)
        yield from parsed or ()
        k = j


def _parse_lines(lines: list[str], start: int, end: int) -> list[ast.stmt] | None:
    try:
        return [ast.increment_lineno(node, start) for node in _parse("\n".join(lines[start:end]))]
    except _UNPARSABLE:
        return None


def _error_in(lines: list[str], start: int, end: int) -> Exception:
    """Blank lines in front put the line numbers in its message right, but are too slow for every parse."""
    try:
        _parse("\n" * start + "\n".join(lines[start:end]))
    except _UNPARSABLE as error:
        return error
    return SyntaxError("invalid syntax")


def _before_stray_indent(lines: list[str], start: int, error: Exception) -> tuple[list[ast.stmt], int]:
    """The sound statements, and the line where they end.

    A line indented by mistake is no part of the import above it, nor is a `def` of the function above.
    """
    if isinstance(error, IndentationError) and error.lineno:
        for line in (error.lineno - 1, error.lineno - 2):
            if start < line < len(lines) and (above := _parse_lines(lines, start, line)):
                is_simple = not any(hasattr(node, "body") for node in above)
                if is_simple or re.match(r"\s+def ", lines[line]):
                    return above, line
    return [], start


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
        if token["long"] and "\ndef " in token[0] and (next_code := _DEF_OR_IMPORT.search(token[0])):
            # Quotes left open run on to the next function, and seem to close where its docstring begins.
            runs_into_docstring = re.search(r":\s*(#.*)?\n\s+[rR]?...\Z", token[0])
            if not token["end"] or runs_into_docstring:
                position = token.start() + next_code.start()
        spanned = source.count("\n", token.start(), position)
        quoted.update(range(line + 1, line + spanned + 1))
        line += spanned
    return quoted

"""The things that a manifest orders: exercises and written problems, with experiments to close."""

import ast
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from axiomlab.errors import Refusal

from .markers import replace_solutions, solution_lines
from .percent import Block, blocks, read_header

Amount = Annotated[float, msgspec.Meta(ge=0, le=10_000)]


class Header(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    title: str
    points: Amount = 0
    minutes: Amount = 0
    stretch: bool = False


class ExerciseHeader(Header, frozen=True):
    hints: list[str] = []
    off_limits: list[str] = []
    twist_of: str = ""
    given: bool = False  # a helper that students receive complete
    template: bool = False  # not an exercise: it draws pen-and-paper problems
    seconds: Annotated[float, msgspec.Meta(gt=0, le=600)] = 5  # of CPU time, for each test


@dataclass(frozen=True)
class Code:
    """A percent-format file, with its imports taken out of its code."""

    path: Path
    header: ExerciseHeader
    blocks: list[Block]
    imports: list[str]
    needs: list[str]  # the exercises and given helpers that it imports

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def topic(self) -> str:
        return self.path.parent.name

    @property
    def prose(self) -> str:
        return "\n\n".join(block.text for block in self.blocks if block.kind == "markdown")

    @property
    def marked(self) -> str:
        return "\n\n\n".join(block.text for block in self.blocks if block.kind == "code")


@dataclass(frozen=True)
class Exercise(Code):
    @property
    def answer(self) -> str:
        return replace_solutions(self.marked, self.path, lambda lines, indent: lines)

    @property
    def stub(self) -> str:
        def blank(lines: list[str], indent: str) -> list[str]:
            count = sum(1 for line in lines if line.strip() and not line.strip().startswith("#"))
            return [
                f'{indent}raise NotImplementedError("{self.name}: about {count} line{"s" * (count != 1)}")'
            ]

        return replace_solutions(self.marked, self.path, blank)

    def tests(self, kind: str) -> Path:
        """The file of its "hidden" or "public" tests."""
        return self.path.parents[2] / "tests" / kind / self.topic / f"test_{self.name}.py"


@dataclass(frozen=True)
class Written:
    """A problem that a person marks."""

    path: Path
    header: Header
    question: str
    rubric: str

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def topic(self) -> str:
        return self.path.parent.name


@dataclass(frozen=True)
class Template(Written):
    """A pen-and-paper problem whose numbers are drawn. `question` is the prose that never changes."""

    @property
    def test(self) -> Path:
        return self.path.parents[2] / "tests" / "templates" / self.topic / f"test_{self.name}.py"


def read_item(path: Path) -> Exercise | Written:
    if path.suffix != ".py":
        return read_written(path)
    code = read_code(path)
    if code.header.template:
        rubric = "Marked automatically. A person sees only the answers that leave a doubt."
        return Template(path, code.header, code.prose, rubric)
    return _as_exercise(code)


def read_code(path: Path) -> Code:
    header, text = read_header(path, ExerciseHeader)
    code = Code(path, header, [], [], [])
    for block in blocks(text):
        rest = _take_imports(block.text, code) if block.kind == "code" else block.text
        if rest:
            code.blocks.append(Block(block.kind, rest))
    return code


def _as_exercise(code: Code) -> Exercise:
    exercise, path = Exercise(**vars(code)), code.path
    has_solution = bool(solution_lines(exercise.marked, path))
    if has_solution == exercise.header.given:
        wanted = (
            "no solution markers, as it is given" if has_solution else "its answer between solution markers"
        )
        raise Refusal(f"{path} must have {wanted}")
    if f"def {exercise.name}(" not in exercise.stub:
        raise Refusal(f"{path} must define `{exercise.name}`, outside the solution markers")
    return exercise


def read_written(path: Path) -> Written:
    header, text = read_header(path, Header)
    rubric = "\n".join(solution_lines(text, path)).strip()
    if not rubric:
        raise Refusal(f"{path} must have its rubric between solution markers")
    return Written(path, header, replace_solutions(text, path, lambda lines, indent: []).strip(), rubric)


def _take_imports(source: str, code: Code) -> str:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise Refusal(f"{code.path}: {error.msg} in `{(error.text or '').strip()}`") from error
    lines: list[str | None] = list(source.split("\n"))
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("solutions."):
            code.needs.append((node.module or "").rpartition(".")[2])
        elif isinstance(node, ast.Import | ast.ImportFrom):
            code.imports.append(ast.unparse(node))
        else:
            continue
        for number in range(node.lineno - 1, node.end_lineno or node.lineno):
            lines[number] = None
    return "\n".join(line for line in lines if line is not None).strip()

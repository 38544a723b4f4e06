"""Finds the student's work: the module or the notebook, their own helper modules, their written answers."""

import ast
import json
import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from types import CodeType

from ..statements import MOST_SYNTAX_ERRORS, Cell, Statement, split
from ..uses import definitions
from .blanks import is_untouched
from .headings import ANSWER_CELL, sections
from .outline import FOLDER, Outline, Stop

PLACEHOLDER = "*Your answer here.*"
PACKAGES = frozenset({"numpy", "scipy", "matplotlib", "mpl_toolkits", "pylab"})  # all that the grader has
DATA = (".csv", ".tsv", ".json", ".npy", ".npz", ".dat", ".toml", ".txt")  # files that code may open there

_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time\b|capture\b)")
MAGIC = re.compile(r"^([ \t]*)(?:[%!]|\w+ *= *[%!]|\?+[\w.]+$|[\w.]+\?+$).*", re.MULTILINE)


@dataclass(frozen=True)
class Work:
    """A module or a notebook."""

    path: Path
    cells: list[Cell]
    prose: list[str]  # a notebook's Markdown cells

    @classmethod
    def read(cls, path: Path) -> "Work":
        try:
            if path.suffix != ".ipynb":
                return cls(path, [Cell(path.name, decode_source(path.read_bytes()))], [])
            cells = [(c["cell_type"], "".join(c["source"])) for c in json.loads(path.read_bytes())["cells"]]
        except OSError as error:
            raise Stop(f"Cannot read {path}: {error.strerror}.") from error
        except (SyntaxError, ValueError, LookupError, TypeError) as error:
            remedy = "Save it again from Jupyter" if path.suffix == ".ipynb" else "Save it as UTF-8"
            raise Stop(f"Cannot read {path.name}, and nor could the grader ({error}). {remedy}.") from error
        code = [
            Cell(f"cell {n}", without_magics(text))
            for n, (kind, text) in enumerate(cells, 1)
            if kind == "code"
        ]
        return cls(path, code, [text for kind, text in cells if kind == "markdown"])

    def started(self, outline: Outline) -> list[str]:
        return started(split(self.cells), outline)

    @cached_property
    def definitions(self) -> dict[str, CodeType | None]:
        return definitions(split(self.cells))

    def helpers(self, outline: Outline) -> list[Path]:
        """The student's own modules that the work imports, directly or not."""
        found: list[Path] = []
        waiting = list(self.cells)
        while waiting:
            for name in imported(waiting.pop()):
                if name in (outline.module, "check", "checks") or in_grader(name):
                    continue
                for path in [*FOLDER.glob(f"{name}.py"), *sorted(FOLDER.glob(f"{name}/**/*.py"))]:
                    if path not in found:
                        found.append(path)
                        waiting += Work.read(path).cells
        return found


def in_grader(package: str) -> bool:
    return package in PACKAGES or package in sys.stdlib_module_names


def started(statements: Iterable[Statement], outline: Outline) -> list[str]:
    """The exercises whose last definition holds some work."""
    last = {name: statement for statement in statements for name in statement.binds}
    return [task.name for task in outline.tasks if task.name in last and not last[task.name].empty]


def with_work(outline: Outline) -> list[Work]:
    """Those of the module and the notebook that hold work, the last saved first; else whichever is there."""
    paths = [FOLDER / f"{outline.module}{suffix}" for suffix in (".py", ".ipynb")]
    works: list[Work] = []
    for path in filter(Path.is_file, paths):
        try:
            works.append(Work.read(path))
        except Stop:  # a spoilt notebook is nothing to a student who works in the module
            if not (works and works[0].started(outline)):
                raise
    if not works:
        raise Stop(f"There is no {paths[0].name} or {paths[1].name} in {FOLDER}. Was it renamed?")
    begun = [work for work in works if work.started(outline)]
    return sorted(begun, key=lambda work: -work.path.stat().st_mtime) or works[:1]


def answered_in_sheet(outline: Outline) -> dict[str, str]:
    path = FOLDER / "answers.md"
    try:
        text = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
    except UnicodeDecodeError as error:
        raise Stop("answers.md is not UTF-8 text. Save it as UTF-8.") from error
    return _answered(list(sections(text, outline.written, outline.headings))[1:])


def answered_in_notebook(work: Work) -> dict[str, str]:
    """An answer may run on into further cells, up to the next heading."""
    problem, found = "", []
    for text in work.prose:
        if start := ANSWER_CELL.match(text):
            problem, text = start[1], text[start.end() :]
        elif text.startswith("##"):
            problem = ""
        found += [(problem, text)] * bool(problem)
    return _answered(found)


def _answered(answers: Iterable[tuple[str, str]]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for name, text in answers:
        if text.replace(PLACEHOLDER, "").strip() and not is_untouched(text):
            texts[name] = f"{texts.get(name, '')}\n{text}"
    return texts


def without_magics(source: str) -> str:
    """A cell without its IPython commands. Python's own lines may begin with `%` or `!=` too."""
    if _OTHER_LANGUAGE.match(source):
        return ""
    lines = source.split("\n")
    for _ in range(MOST_SYNTAX_ERRORS):
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse("\n".join(lines))
            return "\n".join(lines)
        except (SyntaxError, ValueError) as error:
            index = (getattr(error, "lineno", None) or 1) - 1
            if index >= len(lines) or not MAGIC.match(lines[index]):
                break
            lines[index] = MAGIC.sub(r"\1pass", lines[index])
    return MAGIC.sub(r"\1pass", "\n".join(lines))


def imported(cell: Cell) -> Iterator[str]:
    """Top-level packages, found by pattern, as the cell may not parse."""
    pattern = r"(?:^|[:;])[ \t]*(?:from +(\w+)[\w.]* +import\b|import +([\w., ]+))"
    for single, several in re.findall(pattern, cell.source, re.MULTILINE):
        yield from [single] if single else re.findall(r"(?:^|,) *(\w+)", several)

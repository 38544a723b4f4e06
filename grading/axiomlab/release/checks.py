"""The checks/ folder of a release: the kit, the public tests, and the support modules that they use."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from axiomlab import kit
from axiomlab.course import Assignment, Exercise
from axiomlab.course.percent import read_text
from axiomlab.errors import Refusal
from axiomlab.kit.check.headings import headings
from axiomlab.kit.check.outline import Outline, Task

_KIT = Path(kit.__file__).parent


def checks_folder(assignment: Assignment, written: dict[str, str]) -> dict[str, str]:
    """`written` has the lines to fill in, if any, under each written problem."""
    outline = json.dumps(asdict(_outline(assignment, written)), indent=1, ensure_ascii=False)
    files = {
        "__init__.py": '"""The public checks, which check.py and pytest run. The grader uses its own."""\n',
        "conftest.py": "from checks.kit.check.fixtures import *  # noqa: F403\n",
        "outline.json": outline + "\n",
        "support/__init__.py": "",
    }
    for path in [*_KIT.glob("[!.]*.py"), *_KIT.glob("check/[!.]*.py")]:
        files[f"kit/{path.relative_to(_KIT).as_posix()}"] = read_text(path)
    support = assignment.course.support
    waiting = {f"test_{exercise.name}.py": _public_tests(exercise) for exercise in assignment.exercises}
    if (support / "__init__.py").is_file():
        waiting["support/__init__.py"] = support / "__init__.py"
    while waiting:
        name, path = waiting.popitem()
        source = read_text(path)
        files[name] = _with_local_imports(source)
        for used in _support_used(source, path, support):
            if (used_name := used.relative_to(support.parent).as_posix()) not in files:
                waiting[used_name] = used
    return {f"checks/{name}": text for name, text in files.items()}


def _outline(assignment: Assignment, written: dict[str, str]) -> Outline:
    def task(number: int, exercise: Exercise) -> Task:
        header = exercise.header
        return Task(number, exercise.name, header.stretch, header.seconds, header.hints, header.off_limits)

    experiment = assignment.experiment
    numbered = list(enumerate(assignment.items, 1))
    return Outline(
        module=assignment.name,
        title=assignment.manifest.title,
        tasks=[task(n, item) for n, item in numbered if isinstance(item, Exercise)],
        written={name: "".join(re.findall(r"(?m)^\((\w)\)", lines)) for name, lines in written.items()},
        headings=headings((n, item.header.title, item.name) for n, item in numbered if item.name in written),
        data=[path.name for path in assignment.data],
        experiment_needs=experiment.needs if experiment else [],
    )


def _public_tests(exercise: Exercise) -> Path:
    path = exercise.tests("public")
    if not path.is_file():
        raise Refusal(f"`{exercise.name}` has no public checks: write {path}")
    return path


def _with_local_imports(source: str) -> str:
    source = re.sub(r"^(\s*from )axiomlab(?= import kit\b|\.kit\b)", r"\1checks", source, flags=re.MULTILINE)
    return re.sub(r"^(\s*from )(?=support\b)", r"\1checks.", source, flags=re.MULTILINE)


def _support_used(source: str, path: Path, support: Path) -> Iterator[Path]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError as error:
        raise Refusal(f"{path}, line {error.lineno}: {error.msg}") from error
    for node in nodes:
        if isinstance(node, ast.Import) and any(a.name.partition(".")[0] == "support" for a in node.names):
            raise Refusal(f"{path}, line {node.lineno}: write `from support... import ...`")
        if not isinstance(node, ast.ImportFrom):
            continue
        home = (path.parents[node.level - 1] if node.level else support.parent).joinpath(
            *(node.module or "").split(".")
        )
        if not home.is_relative_to(support):
            continue
        if not (home.is_dir() or home.with_suffix(".py").is_file()):
            raise Refusal(f"{path}, line {node.lineno}: there is no {home.with_suffix('.py')}")
        for module in (home, *(home / alias.name for alias in node.names)):
            for file in (module.with_suffix(".py"), module / "__init__.py"):
                if file.is_file() and file.is_relative_to(support):
                    yield file

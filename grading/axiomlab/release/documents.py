"""The handout, module, answer sheet, experiment and staff key, each a view of the same parts."""

import ast
import re
from collections.abc import Sequence
from dataclasses import replace

from axiomlab.course import Assignment
from axiomlab.course.compose import import_block
from axiomlab.course.items import Code
from axiomlab.course.percent import read_text
from axiomlab.kit.check.work import PLACEHOLDER

from .parts import Part, paragraphs

_START = """## How to start

With Python 3.11 or later, in this folder:

```text
python -m pip install -r requirements.txt
python check.py
```

On a Mac or Linux the command may be `python3`. If pip refuses to install, first make and activate a \
virtual environment (`python -m venv .venv`).

Write your code in `{name}.py`, in place of each `raise NotImplementedError`. The docstring is the \
specification. {written}If you prefer a notebook, `{name}.ipynb` holds the whole assignment, and also works \
alone on Colab.

| Command | Does |
|---|---|
| `python check.py` | runs the public checks, and says what comes next |
| `python check.py {first}` | checks one exercise, in detail |
| `python check.py --hint {first}` | gives a hint, one step further each time |
| `python check.py --submit` | writes the zip to hand in |"""

GRADING = """The public checks are a sample. Your grade comes from hidden tests, which try more inputs but \
only what the docstrings state. Each exercise is graded by itself, with partial credit. Your code may import \
NumPy, SciPy, Matplotlib and the standard library; it cannot write files or use the network."""

_FINISH = f"""## Handing in

Run `python check.py --submit`, read its warnings, and upload the zip that it names.

{GRADING}"""


def handout(assignment: Assignment, parts: Sequence[Part]) -> str:
    def shown(part: Part) -> str:
        match part.role:
            case "text":
                return part.text
            case "start" if not assignment.exercises:
                return f"Answer in `answers.md` or in `{assignment.name}.ipynb`, and hand in that file."
            case "finish" if not assignment.exercises:
                return ""
            case "start":
                written = "Write your other answers in `answers.md`. " * has_answers(parts)
                first = assignment.exercises[0].name
                return _START.format(name=assignment.name, first=first, written=written)
            case "exercise" | "given":
                return _fenced(_specification(part))
            case "answer":
                return f"Answer in `answers.md`, under `{part.name}`."
            case "experiment":
                return "Run `python experiment.py`. It draws the picture and saves it as `experiment.png`."
            case "finish":
                return _FINISH
        return ""

    return paragraphs(*map(shown, parts)) + "\n"


def module(assignment: Assignment, parts: Sequence[Part], answered: bool = False) -> str:
    title = assignment.manifest.title.replace("\\", "\\\\").replace('"', r"\"")
    use = (
        "Model answers. Keep this file from students."
        if answered
        else "Read README.md, replace each `raise NotImplementedError`, and run `python check.py`."
    )
    head = paragraphs(f'"""{title}\n\n{use}\n"""', *(part.text for part in parts if part.role == "imports"))
    functions = [
        f"# {' '.join(part.label.split())}\n{part.staff if answered else part.text}"
        for part in parts
        if part.role in ("exercise", "given")
    ]
    return "\n\n\n".join([head, *functions]) + "\n"


def has_answers(parts: Sequence[Part]) -> bool:
    return any(part.role == "answer" for part in parts)


def answer_sheet(assignment: Assignment, parts: Sequence[Part]) -> str:
    advice = (
        "The questions are in README.md. Answer under each heading, and leave the headings as they are.\n"
        "Put mathematics between dollar signs, as in $x^2$."
        if has_answers(parts)
        else "This assignment has no written problems."
    )
    places = [f"## {p.label} (`{p.name}`)\n\n{p.text or PLACEHOLDER}" for p in parts if p.role == "answer"]
    return paragraphs(f"# Written answers: {assignment.manifest.title}", advice, *places) + "\n"


def experiment_imports(experiment: Code) -> str:
    return import_block(
        [replace(experiment, imports=[*experiment.imports, "import matplotlib.pyplot as plt"])]
    )


def experiment_script(assignment: Assignment, experiment: Code) -> str:
    taken = sorted(
        ast.unparse(alias)
        for node in ast.parse(read_text(experiment.path)).body
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("solutions.")
        for alias in node.names
    )
    own = f"from {assignment.name} import {', '.join(taken)}" * bool(taken)
    return (
        paragraphs(
            f'"""The closing experiment, which runs on your own functions in {assignment.name}.py."""',
            experiment_imports(experiment),
            f"from checks.kit.check.experiment import begin, save_and_show\n{own}".strip(),
            "begin()\n",
            without_show(experiment.marked),
            "save_and_show()",
        )
        + "\n"
    )


def without_show(code: str) -> str:
    """A figure that has been shown can no longer be saved."""
    return re.sub(r"^plt\.show\(\)$", "", code, flags=re.MULTILINE).strip()


def staff_key(assignment: Assignment, parts: Sequence[Part]) -> str:
    def shown(part: Part) -> str:
        match part.role:
            case "text":
                return part.text
            case "start":
                return "**Staff key.** It holds the model answers and rubrics. Keep it from students."
            case "exercise" | "given":
                return _fenced(part.staff)
            case "answer":
                return f"#### {'Worked steps' if part.text else 'Rubric'}\n\n{part.staff}"
            case "experiment":
                return _fenced(part.text)
        return ""

    return paragraphs(*map(shown, parts)) + "\n"


def _specification(part: Part) -> str:
    """A function's signature and docstring."""
    for node in ast.parse(part.text).body:
        if isinstance(node, ast.FunctionDef) and node.name == part.name and ast.get_docstring(node):
            return "\n".join(part.text.split("\n")[node.lineno - 1 : node.body[0].end_lineno])
    return part.text


def _fenced(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}python\n{code}\n{fence}"

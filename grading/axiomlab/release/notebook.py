"""The assignment as a notebook that carries its own checks, hints and data.

The grader runs every code cell under another name than `__main__`, so there the cells that set up, check
and experiment do nothing.
"""

import ast
import base64
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from axiomlab.course import Assignment
from axiomlab.kit.check.work import PLACEHOLDER

from .archive import Files, unzipped, zipped
from .documents import GRADING, experiment_imports, has_answers, without_show
from .parts import Part, paragraphs

Cell = dict[str, Any]

_PAYLOAD = re.compile(r"(?<=packed = ')[A-Za-z0-9+/=]+(?=')")

_START = """## How to start

Run the next cell first, and again whenever the kernel restarts. It unpacks the checks, hints and data, so \
this notebook needs no other file.

Write your code in place of each `raise NotImplementedError`; the docstring is the specification. Run the \
cell, then the check under it. `show_hint("name")` gives a hint, one step further each time.{written}"""

_SET_UP = """# @title Set up: run this cell first
def check_exercise(name=None):
    pass  # until the checks are unpacked, and in the grader


check_all = show_hint = check_exercise


def _set_up():
    import base64, importlib.util, io, subprocess, sys, tempfile, zipfile

    packed = '{payload}'
    missing = [name for name in {packages} if not importlib.util.find_spec(name)]
    if missing and "google.colab" not in sys.modules:
        raise ModuleNotFoundError(f"Run `%pip install {{' '.join(missing)}}` in a new cell, then this one.")
    if missing:
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *missing], check=True)
        importlib.invalidate_caches()
    folder = tempfile.mkdtemp(prefix="checks-")
    zipfile.ZipFile(io.BytesIO(base64.b64decode(packed))).extractall(folder)
    sys.path.insert(0, folder)
    for name in [name for name in sys.modules if name.partition(".")[0] == "checks"]:
        del sys.modules[name]
    importlib.import_module("checks.kit.check.kernel").install(globals())


if __name__ == "__main__":
    _set_up()"""

_FINISH = f"""## Handing in

Restart the kernel and run all cells, so that the last check sees what the grader will. Then save this \
notebook and hand it in. On Colab, use File > Download > Download .ipynb.

{GRADING}"""

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def notebook(assignment: Assignment, parts: Sequence[Part], carried: Files) -> str:
    """`carried` is what the set-up cell unpacks: checks/ and the data files."""
    cells = [cell for part in parts for cell in _cells(assignment, parts, part, carried)]
    for number, cell in enumerate(cells):
        cell.setdefault("id", f"cell-{number}")
    document = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(document, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def opened(path: str, content: bytes) -> Files:
    """A file or, for a notebook, its text without the payload and then each file in the payload."""
    text = content.decode(errors="replace") if path.endswith(".ipynb") else ""
    inner = [unzipped(base64.b64decode(payload)) for payload in _PAYLOAD.findall(text)]
    if not inner:
        return {path: content}
    members = {f"{path}/{name}": member for files in inner for name, member in files.items()}
    return {path: _PAYLOAD.sub("", text).encode(), **members}


def _cells(assignment: Assignment, parts: Sequence[Part], part: Part, carried: Files) -> Iterator[Cell]:
    match part.role:
        case "text":
            yield _markdown(part.text)
        case "start":
            written = " To write an answer in words, double-click its cell." * has_answers(parts)
            yield _markdown(_START.format(written=written))
            payload = base64.b64encode(zipped(carried)).decode()
            source = _SET_UP.format(payload=payload, packages=("numpy", "scipy", "matplotlib", "hypothesis"))
            yield _code(source, cellView="form", jupyter={"source_hidden": True})
        case "imports" | "given":
            yield _code(part.text)
        case "exercise":
            yield _code(part.text, axiomlab={"exercise": part.name}) | {"id": _id(part)}
            hint = f'\n# show_hint("{part.name}")' * bool(assignment.course.exercise(part.name).header.hints)
            yield _code(f'check_exercise("{part.name}"){hint}')
        case "answer":
            text = f"**Answer (`{part.name}`)**\n\n{part.text or PLACEHOLDER}"
            yield _markdown(text, axiomlab={"answer": part.name}) | {"id": _id(part)}
        case "experiment" if assignment.experiment:
            body = paragraphs(
                experiment_imports(assignment.experiment), without_show(part.text), "plt.show()"
            )
            # Inside a function, its names can neither replace the student's nor stand in for missing ones.
            call = 'if __name__ == "__main__" and ready_for_experiment():\n    run_experiment()'
            yield _code(f"def run_experiment():\n{_indented(body)}\n\n\n{call}")
        case "finish":
            yield _markdown(_FINISH)
            yield _code("check_all()")


def _id(part: Part) -> str:
    return re.sub(r"[^\w-]", "-", f"{part.role}-{part.name}", flags=re.ASCII)[:64]


def _markdown(text: str, **metadata: Any) -> Cell:
    return {"cell_type": "markdown", "metadata": metadata, "source": text.splitlines(keepends=True)}


def _code(text: str, **metadata: Any) -> Cell:
    return _markdown(text, **metadata) | {"cell_type": "code", "execution_count": None, "outputs": []}


def _indented(code: str) -> str:
    """One level deeper, but for the lines inside triple-quoted strings."""
    quoted = {
        number
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Constant | ast.JoinedStr)
        and (ast.get_source_segment(code, node) or "").endswith(('"""', "'''"))
        for number in range(node.lineno, node.end_lineno or 0)
    }
    lines = enumerate(code.split("\n"))
    return "\n".join(f"    {line}" if line and number not in quoted else line for number, line in lines)

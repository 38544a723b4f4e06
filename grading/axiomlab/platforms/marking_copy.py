"""The notebook that formgrader shows: the released one, filled with what was graded.

It is never the student's own file, which may lack cells, be a module, or hold scripts that would run in the
marker's browser.
"""

import ast
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from axiomlab.gradebook import Gradebook, Standing
from axiomlab.kit.statements import Cell
from axiomlab.markup import to_html
from axiomlab.report.feedback import notes_of, parts_of

from .wording import feedback


def marking_copy(released: dict[str, Any], book: Gradebook, standing: Standing) -> dict[str, Any]:
    parts = {part.name: part for part in parts_of(book, standing, book.results(standing))}
    submission = book.submission(standing)
    code = submission.cells if submission else []
    notes, cells = notes_of(standing), []
    for cell in released["cells"]:
        name = cell["metadata"].get("nbgrader", {}).get("grade_id", "")
        if name in parts and parts[name].written:
            cell["source"] = _inert(parts[name].answer or _no_answer(standing))
        elif name in parts:
            text, notes = feedback(parts[name], notes), []
            cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": text}]
        elif name.endswith("-code"):
            cell["source"] = _definition(name.removesuffix("-code"), code)
        elif cell["cell_type"] == "code":
            continue  # the set-up, helpers and experiment as released, not as handed in
        cells.append(cell)
    return released | {"cells": cells}


def _no_answer(standing: Standing) -> str:
    attached = standing.upload.attached if standing.upload else {}
    return "No typed answer was found." + f" Attached: {', '.join(attached)}" * bool(attached)


def _inert(markdown: str) -> str:
    """nbgrader lets HTML through, so we render it. On one line, its Markdown parser leaves it alone."""
    return "<div>" + re.sub(r"\r\n?|\n", "&#10;", to_html(markdown)) + "</div>"


def _definition(name: str, cells: Sequence[Cell]) -> str:
    """The last cell that defines the function or, from a module, the function alone."""
    defining = [cell.source for cell in cells if re.search(rf"^def\s+{name}\b", cell.source, re.MULTILINE)]
    if not defining:
        return f"# No `def {name}` was found in the submission."
    source = defining[-1]
    if len(cells) == 1:
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError, IndexError):
            found = [n for n in ast.parse(source).body if isinstance(n, ast.FunctionDef) and n.name == name]
            return ast.get_source_segment(source, found[-1]) or source
    return source

"""Refuses files for students that hold staff text.

Text is compared without its layout, so a solution is found in a comment, a docstring or a hint as well. A
passage must be long enough that no two authors would write it by chance.
"""

import ast
import html
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from axiomlab.course import Assignment, Exercise
from axiomlab.course.markers import solution_lines
from axiomlab.course.percent import read_text
from axiomlab.errors import Refusal
from axiomlab.kit.show import cut

from .archive import Files
from .notebook import opened
from .parts import Part

# In characters that are not layout.
SHORTEST_WHOLE = 24  # of a whole answer, rubric or clue
SHORTEST_PASSAGE = 70  # of consecutive lines from one
SHORTEST_FOREIGN = 120  # of the whole answer to an exercise in another assignment

Secret = tuple[str, str]  # what it is, and its text

_MARKER = re.compile(r"(BEGIN|END) (SOLUTION|HIDDEN TESTS|MARK SCHEME)")


def refuse_leaks(assignment: Assignment, files: Files, parts: Sequence[Part] = ()) -> None:
    secrets = [(what, text, _squeezed(text)) for what, text in _secrets(assignment, parts)]
    patterns = _patterns(assignment)
    contents = {
        name: inner for path, content in files.items() for name, inner in opened(path, content).items()
    }
    seen: set[bytes] = set()
    # Plain files come first, so that a message names the one that is nearest to the source.
    for path in sorted(contents, key=lambda path: (".ipynb" in path or path.endswith(".html"), path)):
        if contents[path] in seen:
            continue
        seen.add(contents[path])
        text = _readable(path, contents[path])
        squeezed = _squeezed(text)
        found = [(what, match[0]) for what, pattern in patterns if (match := pattern.search(text))]
        found += [(what, secret) for what, secret, short in secrets if short in squeezed]
        if found:
            what, quoted = found[0]
            quoted = cut(" ".join(quoted.split()), 120)
            raise Refusal(f"`{assignment.name}` is not released: {path} would hold {what}: `{quoted}`")
        if path.endswith((".md", ".py")):
            solution_lines(text, f"`{assignment.name}` is not released: {path}")  # refuses a mistyped marker


def _patterns(assignment: Assignment) -> list[tuple[str, re.Pattern[str]]]:
    settings = assignment.course.settings
    names = "|".join(map(re.escape, ["axiomlab", "solutions", *settings.libraries]))
    imports = (
        rf"\bfrom +({names})\b[\w.]* +import\b"
        rf"|(^|[>;:])[ \t]*import +([\w.]+( as \w+)?, *)*({names})\b"
        rf"|(import_module|__import__|importorskip)\(.({names})\b"
    )
    patterns = [("a marker of staff text", _MARKER), ("an import of staff code", re.compile(imports, re.M))]
    if abs(settings.seed) >= 10**6:  # a shorter one would match any table of numbers
        patterns.append(("the seed", re.compile(rf"(?<!\d){'_?'.join(str(abs(settings.seed)))}(?!\d)")))
    return patterns


def _secrets(assignment: Assignment, parts: Sequence[Part]) -> Iterator[Secret]:
    for exercise in assignment.exercises:
        for passage in _passages(_answer_lines(exercise)):
            yield f"part of the answer to `{exercise.name}`", passage
        yield from _hidden_tests(exercise)
    rubrics = {problem.name: problem.rubric for problem in assignment.written}
    rubrics |= {part.name: part.staff for part in parts if part.role == "answer"}
    for name, rubric in rubrics.items():
        # A rubric may well repeat a formula of the handout, so only its words count.
        runs = re.split(r"\$\$.*?\$\$|\$.*?\$|(?<=[.:;?])\s", rubric, flags=re.DOTALL)
        passages = [run for run in runs if len(_squeezed(run)) >= SHORTEST_PASSAGE]
        for passage in [*passages, *_whole(rubric), *filter(_is_long_paragraph, rubric.split("\n\n"))]:
            yield f"part of the rubric of `{name}`", passage
    for name, path in assignment.course.paths.items():
        if path.suffix == ".py" and name not in assignment.manifest.items:
            with suppress(Refusal):  # a fault in another assignment does not stop this one
                answer = "\n".join(_answer_lines(assignment.course.exercise(name)))
                if len(_squeezed(answer)) >= SHORTEST_FOREIGN:
                    yield f"the answer to `{name}`", answer


def _is_long_paragraph(paragraph: str) -> bool:
    return len(_squeezed(paragraph)) >= SHORTEST_PASSAGE and not paragraph.lstrip().startswith("$$")


def _answer_lines(exercise: Exercise) -> list[str]:
    return solution_lines(exercise.marked, exercise.path)


def _passages(lines: list[str]) -> Iterator[str]:
    """The whole, and every shortest run of lines that is long enough."""
    yield from _whole("\n".join(lines))
    lengths = [len(_squeezed(line)) for line in lines]
    for start in range(len(lines)):
        ends = range(start + 1, len(lines) + 1)
        if end := next((end for end in ends if sum(lengths[start:end]) >= SHORTEST_PASSAGE), None):
            yield "\n".join(lines[start:end])


def _whole(text: str) -> list[str]:
    return [text] if len(_squeezed(text)) >= SHORTEST_WHOLE else []


def _hidden_tests(exercise: Exercise) -> Iterator[Secret]:
    """Clues, and the bodies of tests, mistakes and second answers. A test may be public as well."""
    path = exercise.tests("hidden")
    if not path.is_file():
        return
    source = read_text(path)
    tree, lines = _parsed(source, path), source.split("\n")
    public = _squeezed(read_text(exercise.tests("public")))
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("Edit", "mistake")):
            clues = [word.value for word in node.keywords if word.arg == "clue"] or node.args[-1:]
            for clue in clues:
                if isinstance(clue, ast.Constant) and isinstance(clue.value, str):
                    yield from ((f"a clue of `{exercise.name}`", text) for text in _whole(clue.value))
    for node in tree.body:
        if not isinstance(node, ast.FunctionDef):
            continue
        if any(re.match(r"mistake\b|second_answer\b", ast.unparse(mark)) for mark in node.decorator_list):
            body = "\n".join(lines[node.body[0].lineno - 1 : node.end_lineno])
            if len(_squeezed(body)) >= SHORTEST_PASSAGE:
                yield f"`{node.name}` from {path.name}", body
        elif node.name.startswith("test_"):
            test = "\n".join(lines[node.lineno - 1 : node.end_lineno])
            if _squeezed(test) not in public:
                yield f"the hidden test `{node.name}` of `{exercise.name}`", test


def _parsed(source: str, path: Path) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise Refusal(f"{path}, line {error.lineno}: {error.msg}") from error


def _readable(path: str, content: bytes) -> str:
    text = content.decode(errors="replace")
    if path.endswith((".ipynb", ".json")):
        with suppress(ValueError):
            return "\n".join(_strings(json.loads(text)))
    return html.unescape(text) if path.endswith(".html") else text


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
    else:
        yield str(value)


def _squeezed(text: str) -> str:
    return re.sub(r"""^\s*(>>>|\.\.\.)|[\s#`"']""", "", text, flags=re.MULTILINE)

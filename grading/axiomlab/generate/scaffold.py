"""Starts the files of a new exercise or template. They are unfinished, and the audit says in what."""

from pathlib import Path
from string import Template

from axiomlab.course import Course
from axiomlab.errors import Refusal

from .sets import check_name

_HEADER = """# ---
# title: "$title"
# points: 0
# minutes: 0
# $extra
# ---

# %% [markdown]

# %%
"""

_EXERCISE = '''import numpy as np


def $name(x: np.ndarray) -> float:
    """Return what? Give the formula, the range of inputs, every edge case tested, and an example."""
    ### BEGIN SOLUTION
    raise NotImplementedError
    ### END SOLUTION
'''

_PUBLIC = '''import numpy as np

from axiomlab.kit import assert_close, show


def describe(x):
    return f"x = {show(x)}"


def test_worked_example(student):
    """Say what the docstring's example shows."""
    assert_close(student.$name(np.array([1.0, 2.0])), np.nan)
'''

_HIDDEN = '''import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from axiomlab.judge.staff import Edit, second_answer
from axiomlab.kit import assert_close

VECTORS = st.lists(st.integers(1, 9), min_size=1, max_size=6).map(np.array)


@given(x=VECTORS)
def test_definition(student, x):
    """State the claim that a student reads when this fails."""
    assert_close(student.$name(x), np.nan)


# Two or more of Edit(name, text in the model answer, what a student writes instead, clue).
MISTAKES: list[Edit] = []


@second_answer
def by_another_method(x):
    raise NotImplementedError
'''

_TEMPLATE = """from random import Random

from axiomlab.course.problems import Blank, Mistake, Problem


def draw(rng: Random) -> Problem | None:
    a, b = rng.sample(range(2, 10), 2)
    return Problem(
        question=f"Let $$a = {a}$$ and $$b = {b}$$.",
        blanks=[Blank("Find $$a/b$$.", a / b, [Mistake(b / a, "Your fraction is upside down.")])],
        steps=[],
        given={"a": a, "b": b},
    )
"""

_TEMPLATE_TEST = """import pytest

from axiomlab.audit.templates import instances


def test_keys_agree_with_an_independent_calculation():
    for problem in instances(__file__):
        assert problem.blanks[0].answer * problem.given["b"] == pytest.approx(problem.given["a"])
"""


def scaffold(course: Course, topic: str, name: str, template: bool) -> list[Path]:
    check_name(topic, "a topic")
    check_name(name, "an exercise")
    taken = {other.casefold(): path for other, path in course.paths.items()}
    if name.casefold() in taken:
        raise Refusal(f"{taken[name.casefold()]} has that name already; choose another")
    if name in ("intro", "experiment") or name in course.manifests():
        raise Refusal(f"`{name}` has another meaning in this course; choose another name")
    tests = {"templates": _TEMPLATE_TEST} if template else {"public": _PUBLIC, "hidden": _HIDDEN}
    files = {course.solutions / topic / f"{name}.py": _HEADER + (_TEMPLATE if template else _EXERCISE)}
    files |= {course.root / "tests" / kind / topic / f"test_{name}.py": text for kind, text in tests.items()}
    if in_the_way := [path for path in files if path.exists()]:
        raise Refusal(f"{in_the_way[0]} exists, and nothing was written; move it, or choose another name")
    title, extra = name.replace("_", " ").capitalize(), "template: true" if template else "hints: []"
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(Template(text).substitute(name=name, title=title, extra=extra), encoding="utf-8")
    return list(files)

"""The course as a whole: what is released, graded and documented."""

import doctest
import os
import re
import subprocess
import sys

import choicegames
from axiomlab.course.compose import module_source
from axiomlab.kit.statements import Cell
from axiomlab.release import solution_files, student_files
from axiomlab.release.output import write_folder
from axiomlab.sandbox.submission import Submission


def grade(judge, assignment, files):
    cell = Cell(f"{assignment.name}.py", files[f"{assignment.name}.py"].decode())
    return judge.grade(Submission(assignment.name, [cell]), [e.name for e in assignment.exercises])


def test_released_solutions_get_full_marks(judge, assignment):
    results = grade(judge, assignment, solution_files(assignment))
    assert [(r.status, r.share, r.notes) for r in results] == [("passed", 1, [])] * len(assignment.exercises)


def test_released_stubs_are_not_started(judge, assignment):
    results = grade(judge, assignment, student_files(assignment))
    assert [(r.status, r.share, r.notes) for r in results] == [("not_started", 0, [])] * len(
        assignment.exercises
    )


def test_the_docstrings_examples_are_right(course, exercise):
    namespace = {"__name__": "answers"}
    exec(module_source(course.with_needs([exercise])), namespace)
    test = doctest.DocTestParser().get_doctest(
        namespace[exercise.name].__doc__, namespace, exercise.name, "", 0
    )
    result = doctest.DocTestRunner().run(test)
    assert result.attempted and not result.failed


def test_the_experiment_draws_its_picture(assignment, tmp_path):
    write_folder(tmp_path, student_files(assignment) | solution_files(assignment))
    subprocess.run(
        [sys.executable, tmp_path / "experiment.py"], env=os.environ | {"MPLBACKEND": "Agg"}, check=True
    )
    assert (tmp_path / "experiment.png").stat().st_size > 20_000


def test_the_course_page_names_every_exercise_and_nothing_that_is_gone(course):
    rows = re.findall(
        r"(?m)^\| (Exercises|Stretch|Twists|Pen and paper|Library) \|(.*)", page(course, "course")
    )
    named = [(part, name) for part, names in rows for name in re.findall(r"`(\w+)`", names)]
    assert [name for part, name in named if part == "Library" and not hasattr(choicegames, name)] == []
    listed = {name for part, name in named if part != "Library"}
    assert {exercise.name for exercise in course.exercises()} <= listed <= set(course.paths)


def test_the_librarys_pages_have_right_examples(course):
    for name in ("library-choice", "library-games"):
        text = page(course, name).replace("```", "\n```")
        result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, name, "", 0))
        assert result.attempted and not result.failed


def test_links_between_pages_lead_somewhere(course):
    for path in [course.root / "README.md", *course.root.glob("docs/*.md")]:
        targets = re.findall(r"\]\((?!https:)([^)#]+)", path.read_text(encoding="utf-8"))
        assert [target for target in targets if not (path.parent / target).exists()] == [], path


def page(course, name):
    return (course.root / "docs" / f"{name}.md").read_text(encoding="utf-8")

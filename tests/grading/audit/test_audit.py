"""The audit must pass a sound course, and name each way in which one is unsound."""

import pytest

from axiomlab.audit.exercise import Findings, audit_exercise
from axiomlab.audit.run import Summary
from axiomlab.course import Course
from axiomlab.sandbox.host import Sandbox
from axiomlab.sandbox.isolation import strongest

HIDDEN, PUBLIC = "tests/hidden/sums/test_shares.py", "tests/public/sums/test_shares.py"
SOLUTION = "solutions/sums/shares.py"


@pytest.fixture(scope="module")
def sandbox():
    sandbox = Sandbox(strongest())
    yield sandbox
    sandbox.close()


def edited(root, file, old, new):
    path = root / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return Course(root)


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize("name", ["total", "shares", "best", "roll", "roll_twice"])
def test_a_sound_exercise_passes(toy, sandbox, name, seed):
    findings = audit_exercise(toy, sandbox, name, seed, mutants=False)
    assert (findings.problems, findings.mistakes) == ([], 2)


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        (SOLUTION, "/ total(x)", "/ total(x) / 2", "the model answer fails test_definition"),
        (HIDDEN, "[1 / np", "[2 / np", "by_ratios fails test_definition"),
        (HIDDEN, "[1 / np", "[1 if x is None and comb else 1 / np", "by_ratios uses `comb`, which"),
        (HIDDEN, "@second_answer", "", "no second answer"),
        (HIDDEN, '"max(x)"', '"sum(x)"', "mistake by_largest loses no points"),
        (HIDDEN, '"len(x)"', '"x.max()"', "mistake by_count does not get its own clue"),
        (HIDDEN, "MISTAKES", "UNUSED", "fewer than 2 named mistakes"),
        (HIDDEN, "@weight(3)", "@weight(1)", "returning uniform shares earns 50%"),
        (HIDDEN, "as_array(student.shares(x), len(x))", "student.shares(x)", "a test breaks on"),
        (PUBLIC, "0.25, 0.75", "0.75, 0.25", "the model answer fails test_example"),
        (PUBLIC, "describe = ", "unused = ", "no `describe`"),
        (SOLUTION, "# seconds: 1", "# twist_of: shares", "the answer to shares also passes"),
        (SOLUTION, "# hints: [Try the example by hand.]\n", "", "no hints"),
    ],
)
def test_each_flaw_is_named(toy_copy, sandbox, file, old, new, problem):
    findings = audit_exercise(edited(toy_copy, file, old, new), sandbox, "shares", None, mutants=False)
    assert problem in "\n".join(findings.problems)


def test_mistakes_that_the_public_checks_miss_count_against_the_course(toy_copy, sandbox):
    course = edited(toy_copy, PUBLIC, "1.0, 3.0])), [0.25, 0.75]", "1.0, 1.0])), [0.5, 0.5]")
    findings = audit_exercise(course, sandbox, "shares", None, mutants=False)
    assert findings.missed_in_public == ["by_count"]
    assert "fewer than 80%" in next(Summary([findings], []).problems(whole_course=True))
    assert not list(Summary([findings, Findings("other", mistakes=3)], []).problems(whole_course=True))


def test_a_surviving_mutant_needs_a_reason(toy_copy, sandbox):
    def audit(course):
        return audit_exercise(course, sandbox, "shares", None, mutants=True)

    sound = audit(Course(toy_copy))
    assert (sound.problems, sound.mutants.survived) == ([], 0) and sound.mutants.count > 5
    line = "return np.asarray(x, dtype=float) / total(x) if len(x) > 0 else None"
    assert line in str(
        audit(edited(toy_copy, SOLUTION, "/ total(x)", "/ total(x) if len(x) > 1 else None")).problems
    )
    listed = audit(
        edited(toy_copy, HIDDEN, "MISTAKES", f"EQUIVALENT = {{{line!r}: 'Why.', 'gone': 'Old.'}}\nMISTAKES")
    )
    assert line not in str(listed.problems) and "lists `gone`" in str(listed.problems)

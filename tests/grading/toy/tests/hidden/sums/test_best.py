from hypothesis import given

from axiomlab.judge.staff import Edit, second_answer
from axiomlab.kit import Counted, Formula, assert_close, assert_that
from support.amounts import amounts


@given(x=amounts)
def test_largest(student, x):
    """The answer is the largest score."""
    assert_close(student.best(Formula("lambda i: x[i]", x=x), len(x)), x.max())


@given(x=amounts)
def test_budget(student, x):
    """The largest of n scores takes at most n calls."""
    score = Counted(Formula("lambda i: x[i]", x=x))
    assert_close(student.best(score, len(x)), x.max())
    assert_that(len(score.calls) <= len(x), "Too many calls.", expected=len(x), got=len(score.calls))


MISTAKES = [
    Edit("smallest", "max(", "min(", "This is the smallest score."),
    Edit("skips_last", "range(n)", "range(n - 1)", "You leave out the last score."),
]


@second_answer
def by_sorting(score, n):
    return sorted(map(score, range(n)))[-1]

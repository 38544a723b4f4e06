import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, as_number, assert_close, assert_that, show
from checks.support.luce import ranking_data


def describe(rankings, n):
    return f"{n} items; rankings, best first: {show(rankings)}"


def test_worked_example(student):
    """Three wins to one make a gap of log 3, split evenly about 0."""
    s = student.plackett_luce_scores([[0, 1], [0, 1], [1, 0], [0, 1]], 2)
    assert_close(s, [np.log(3) / 2, -np.log(3) / 2], atol=1e-3)


def test_chain(student):
    """Nine wins to one in each of the pairs 0-1 and 1-2 make two gaps of log 9."""
    rankings = [[0, 1]] * 9 + [[1, 0]] + [[1, 2]] * 9 + [[2, 1]]
    assert_close(student.plackett_luce_scores(rankings, 3), [np.log(9), 0, -np.log(9)], atol=1e-3)


@settings(max_examples=4)
@given(data=ranking_data())
def test_no_better_neighbour(student, data):
    """Moving item 0's score by 0.05 either way lowers the likelihood, by your own ranking probabilities."""
    rankings, n = data
    s = as_array(student.plackett_luce_scores(rankings, n), n)
    lower, fitted, higher = (
        np.prod([as_number(student.plackett_luce_prob(s + step * np.eye(n)[0], r)) for r in rankings])
        for step in (-0.05, 0, 0.05)
    )
    assert_that(fitted > max(lower, higher), "Scores close to yours make the rankings more likely.", got=s)

from checks.kit import assert_close, show


def describe(dividends, n):
    return f"{n} player{'s' * (n != 1)}; dividends by team {show(dividends)}"


def test_worked_example(student):
    """A player collects a share from each of their teams, and a player in no team gets 0."""
    assert_close(student.shapley_from_dividends({frozenset({0}): 1.0, frozenset({0, 2}): 6.0}, 3), [4, 0, 3])


def test_gloves(student):
    """The dividends of the glove game give its Shapley value."""
    dividends = {frozenset({0, 1}): 6.0, frozenset({0, 2}): 6.0, frozenset({0, 1, 2}): -6.0}
    assert_close(student.shapley_from_dividends(dividends, 3), [4, 1, 1])


def test_baseline(student):
    """The dividend of the empty team goes to nobody."""
    assert_close(student.shapley_from_dividends({frozenset(): 0.5, frozenset({0}): 0.25}, 2), [0.25, 0])

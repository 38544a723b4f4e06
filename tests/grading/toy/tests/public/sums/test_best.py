from axiomlab.kit import assert_close


def describe(score, n):
    return f"{n} scores"


def test_example(student):
    """The last score may be the best."""
    assert_close(student.best(lambda i: 2.0 * i, 3), 4)

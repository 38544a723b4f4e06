from checks.kit import assert_that, show
from checks.support.choice_tables import describe_table, even_table

describe = describe_table


def check(student, p, name):
    got = student.classify_table(p)
    assert_that(
        isinstance(got, str) and got == name, "That is not its class.", expected=show(name), got=show(got)
    )


def test_logit(student):
    """The worths 1, 2 and 7 make a logit table."""
    pairs = {(0, 1): [1 / 3, 2 / 3], (0, 2): [1 / 8, 7 / 8], (1, 2): [2 / 9, 7 / 9]}
    check(student, even_table(3, {**pairs, (0, 1, 2): [0.1, 0.2, 0.7 + 1e-13]}), "logit")


def test_random_utility(student):
    """Two cloned buses are random utility but not logit, and so is an item that nobody ever prefers."""
    check(student, even_table(3, {(0, 1, 2): [0.5, 0.25, 0.25]}), "random utility")
    check(student, even_table(2, {(0, 1): [1, 0]}), "random utility")


def test_beyond_random_utility(student):
    """With four items and even shares, a pair at 0.6 is still regular, and a pair at 0.7 is not."""
    check(student, even_table(4, {(0, 1): [0.6, 0.4]}), "regular")
    check(student, even_table(4, {(0, 1): [0.7, 0.3]}), "irregular")

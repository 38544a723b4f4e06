from checks.kit import assert_close, assert_refuses


def describe(wins, losses):
    return f"the first item won {wins} votes and lost {losses}"


def test_even_split(student):
    """Two wins and two losses give a gap of 0, with standard error 1."""
    assert_close(student.bt_two_items(2, 2), [0, 1])


def test_more_votes(student):
    """A hundred times the votes give the same gap, with a tenth of the error."""
    assert_close(student.bt_two_items(70, 30), [0.84729786, 0.21821789])
    assert_close(student.bt_two_items(7000, 3000), [0.84729786, 0.021821789])


def test_one_sided(student):
    """A count of 0 raises ValueError."""
    assert_refuses(lambda: student.bt_two_items(5, 0))
    assert_refuses(lambda: student.bt_two_items(0, 5))

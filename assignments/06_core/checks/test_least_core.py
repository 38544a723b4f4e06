from checks.kit import as_array, as_tuple, assert_close, assert_that
from checks.support.core_games import HOSPITALS, MAJORITY, STRONG_PAIR
from checks.support.games import describe_game

describe = describe_game


def test_majority(student):
    """In the majority game the best is an equal split, which leaves each pair 1/3 short."""
    epsilon, x = as_tuple(student.least_core(MAJORITY), 2)
    assert_close(epsilon, 1 / 3, atol=1e-6, what="your epsilon")
    assert_close(x, [1 / 3] * 3, atol=1e-5, what="your allocation")


def test_hospitals(student):
    """The hospitals can all have a margin of 1/2, from (1, 0.5, 1.5) to (1.5, 0.5, 1)."""
    epsilon, x = as_tuple(student.least_core(HOSPITALS), 2)
    assert_close(epsilon, -0.5, atol=1e-6, what="your epsilon")
    x = as_array(x, 3, what="your allocation")
    off = abs(x[1] - 0.5) + abs(x.sum() - 3) + abs(x[0] - x[0].clip(1, 1.5))
    assert_that(off <= 1e-5, "Your allocation is not on that segment.", got=x)


def test_negative_payment(student):
    """When a pair earns 10 and all three earn 2, the third player pays 4 to even out the complaints."""
    epsilon, x = as_tuple(student.least_core(STRONG_PAIR), 2)
    assert_close(epsilon, 4, what="your epsilon")
    assert_close(as_array(x, 3, what="your allocation")[2], -4, what="your payment to player 2")

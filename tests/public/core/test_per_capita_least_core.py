from axiomlab.kit import as_array, as_tuple, assert_close
from support.core_games import STRONG_PAIR, by_size
from support.games import describe_game

describe = describe_game


def test_margin(student):
    """When pairs earn 8 and all three earn 15, an equal split gives each member of a pair a margin of 1."""
    epsilon, x = as_tuple(student.per_capita_least_core(by_size(0, 8, 15)), 2)
    assert_close(epsilon, -1, what="your epsilon")
    assert_close(x, [5, 5, 5], atol=1e-5, what="your allocation")


def test_negative_payment(student):
    """When a pair earns 10 and all three earn 2, the shortfall of 8 is spread over three heads."""
    epsilon, x = as_tuple(student.per_capita_least_core(STRONG_PAIR), 2)
    assert_close(epsilon, 8 / 3, what="your epsilon")
    assert_close(as_array(x, 3, what="your allocation")[2], -8 / 3, what="your payment to player 2")

import pytest

from axiomlab.audit.templates import instances


def test_keys_agree_with_the_average_over_orders(mean_credits, shapley):
    for problem in instances(__file__, 100):
        worth = problem.given["worth"]
        vector, values = (blank.answer for blank in problem.blanks)
        assert vector == pytest.approx(mean_credits(worth, [problem.given["order"]]))
        assert values == pytest.approx(shapley(worth, range(3)))

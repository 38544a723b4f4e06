import pytest

from axiomlab.audit.templates import instances


def truncated_totals(worth, orders, tol):
    totals = [0] * 4
    for order in orders:
        prefix = frozenset()
        for i in order:
            if abs(worth[frozenset(order)] - worth[prefix]) < tol:
                break
            totals[i] += worth[prefix | {i}] - worth[prefix]
            prefix |= {i}
    return totals


def test_keys_agree_with_walking_the_orders(mean_credits):
    for problem in instances(__file__, 100):
        plain, truncated = (blank.answer for blank in problem.blanks)
        assert plain == pytest.approx(mean_credits(problem.given["worth"], problem.given["orders"]))
        assert truncated == pytest.approx([total / 3 for total in truncated_totals(**problem.given)])

import pytest

from axiomlab.audit.templates import instances


def test_keys_agree_with_sampling_the_longer_orders_from_scratch(mean_credits):
    for problem in instances(__file__, 100):
        worth, orders, slots = (problem.given[name] for name in ("worth", "orders", "slots"))
        longer = [[*order[:slot], 3, *order[slot:]] for order, slot in zip(orders, slots)]
        early = [
            sum(mean_credits(worth, [order])[i] for order in longer if order.index(i) < order.index(3))
            for i in range(3)
        ]
        left, values = (blank.answer for blank in problem.blanks)
        assert left == pytest.approx([total / 3 for total in early])
        assert values == pytest.approx(mean_credits(worth, longer))

from collections import Counter
from itertools import accumulate, permutations

import pytest

from axiomlab.audit.templates import instances


def tipper(votes, quota, order):
    return next(i for i, total in zip(order, accumulate(votes[i] for i in order)) if total >= quota)


def test_keys_agree_with_counting_who_tips_each_order():
    for problem in instances(__file__, 100):
        tips = Counter(tipper(**problem.given, order=order) for order in permutations(range(4)))
        assert problem.blanks[0].answer == pytest.approx([tips[i] / 24 for i in range(4)])

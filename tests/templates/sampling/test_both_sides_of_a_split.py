from fractions import Fraction
from statistics import mean

import pytest

from axiomlab.audit.templates import instances

EVERYONE = frozenset(range(4))


def test_keys_agree_with_exact_means():
    for problem in instances(__file__, 100):
        worth, draws, i = (problem.given[name] for name in ("worth", "draws", "owner"))
        both = [*draws, *(EVERYONE - s for s in draws)]
        expected = [
            mean(Fraction(worth[s] - worth[EVERYONE - s]) for s in both if i in s and len(s) == size)
            for size in range(1, 5)
        ]
        means, estimate = (blank.answer for blank in problem.blanks)
        assert means == pytest.approx(expected)
        assert estimate == pytest.approx(mean(expected))

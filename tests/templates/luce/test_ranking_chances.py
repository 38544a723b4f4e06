from fractions import Fraction
from itertools import permutations
from math import prod

import pytest

from axiomlab.audit.templates import instances


def chance(worths, ranking):
    return prod(Fraction(worths[j], sum(worths[k] for k in ranking[t:])) for t, j in enumerate(ranking))


def test_keys_agree_with_sums_over_all_rankings():
    for problem in instances(__file__, 100):
        worths, ranking, item, gone = (problem.given[name] for name in ("worths", "ranking", "item", "gone"))
        whole, second, last = (blank.answer for blank in problem.blanks)
        assert whole == pytest.approx(chance(worths, ranking))
        assert second == pytest.approx(sum(chance(worths, r) for r in permutations(range(4)) if r[1] == item))
        shorter = permutations(set(range(4)) - {gone})
        assert last == pytest.approx(sum(chance(worths, r) for r in shorter if r[-1] == item))

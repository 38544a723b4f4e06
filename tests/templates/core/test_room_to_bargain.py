from itertools import product

import pytest

from axiomlab.audit.templates import instances


def test_keys_agree_with_a_search_of_whole_number_allocations():
    for problem in instances(__file__, 100):
        worth, offer, i = (problem.given[name] for name in ("worth", "offer", "hospital"))
        whole = worth[frozenset(range(3))]
        # With three players and whole worths, the corners of the core are whole numbers.
        splits = [(a, b, whole - a - b) for a, b in product(range(1, whole), repeat=2) if a + b < whole]
        paid = [x[i] for x in splits if all(sum(x[j] for j in s) >= worth[s] for s in reversed(worth))]
        excesses, bounds = (blank.answer for blank in problem.blanks)
        assert sum(offer) == whole and min(paid) < max(paid)
        assert list(excesses) == [
            worth[frozenset({a, b})] - offer[a] - offer[b] for a, b in [(0, 1), (0, 2), (1, 2)]
        ]
        assert bounds == pytest.approx([min(paid), max(paid)])

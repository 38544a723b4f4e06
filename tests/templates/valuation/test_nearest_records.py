from itertools import combinations

import pytest

from axiomlab.audit.templates import instances

EVERYONE = frozenset(range(5))


def right_neighbours(sizes, right, size, k):
    """The utility of every coalition, times k."""
    coalitions = (frozenset(s) for count in range(6) for s in combinations(EVERYONE, count))
    return {s: sum(right[i] for i in sorted(s, key=lambda i: abs(sizes[i] - size))[:k]) for s in coalitions}


def test_keys_agree_with_the_game_itself(shapley):
    for problem in instances(__file__, 100):
        worth, k = right_neighbours(**problem.given), problem.given["k"]
        left_out, values = (blank.answer for blank in problem.blanks)
        assert left_out == pytest.approx([(worth[EVERYONE] - worth[EVERYONE - {i}]) / k for i in range(5)])
        assert values == pytest.approx([value / k for value in shapley(worth, range(5))])

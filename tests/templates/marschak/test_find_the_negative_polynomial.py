from itertools import permutations

import pytest

from axiomlab.audit.templates import instances


def polynomials(percent):
    """From the largest menu down, since P(j | S) is the sum of K(j, T) over the T that contain S."""
    k = {}
    for s in sorted(percent, key=len, reverse=True):
        for j in s:
            k[j, s] = percent[s][j] - sum(k[j, t] for t in percent if t > s)
    return k


def test_the_table_is_regular_and_the_key_is_its_only_negative_polynomial():
    for problem in instances(__file__, 100):
        percent = {
            s: {j: round(100 * p) for j, p in row.items()} for s, row in problem.given["table"].items()
        }
        percent |= {frozenset({j}): {j: 100} for j in range(4)}
        assert all(sum(row.values()) == 100 and min(row.values()) >= 0 for row in percent.values())
        assert all(percent[t][j] <= percent[s][j] for s, t in permutations(percent, 2) if s < t for j in s)
        k, single = polynomials(percent), problem.given["single"]
        [(j, menu)] = [key for key, value in k.items() if value < 0]
        items, value, alone = (blank.answer for blank in problem.blanks)
        assert items == (j, *(menu - {j}))
        assert [100 * value, 100 * alone] == pytest.approx([k[j, menu], k[single, frozenset({single})]])

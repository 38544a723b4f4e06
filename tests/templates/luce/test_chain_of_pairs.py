from fractions import Fraction

import pytest

from axiomlab.audit.templates import instances


def test_keys_follow_from_the_three_pairs_alone():
    for problem in instances(__file__):
        chain = problem.given["chain"]
        worth = {chain[0]: Fraction(1)}
        for a, b, win in zip(chain, chain[1:], problem.given["wins"]):
            worth[b] = worth[a] * (1 / Fraction(win).limit_denominator(20) - 1)
        ends, shares = (blank.answer for blank in problem.blanks)
        assert ends == pytest.approx(1 / (1 + worth[chain[-1]]))
        assert shares == pytest.approx([worth[j] / sum(worth.values()) for j in range(4)])

from fractions import Fraction

import pytest

from axiomlab.audit.templates import instances


def test_keys_agree_with_exact_products():
    for problem in instances(__file__):
        sizes = [
            Fraction(p, 10) * Fraction(g) for p, g in zip(problem.given["tenths"], problem.given["factors"])
        ]
        ranking, soft = (blank.answer for blank in problem.blanks)
        assert len(set(sizes)) == 4
        assert list(ranking) == sorted(range(4), key=lambda j: -sizes[j])
        assert soft == pytest.approx([x**2 / sum(y**2 for y in sizes) for x in sizes])

from fractions import Fraction

import pytest

from axiomlab.audit.templates import instances


def shares(worths, percent, menu):
    kinds = list(zip(worths, (percent, 100 - percent)))
    return [sum(Fraction(count * w[j], 100 * sum(w[k] for k in menu)) for w, count in kinds) for j in menu]


def test_keys_agree_with_exact_mixtures():
    for problem in instances(__file__, 100):
        worths, percent, gone = (problem.given[name] for name in ("worths", "percent", "gone"))
        full, pair = (blank.answer for blank in problem.blanks)
        assert full == pytest.approx(shares(worths, percent, range(3)))
        assert pair == pytest.approx(shares(worths, percent, sorted({0, 1, 2} - {gone}))[0])

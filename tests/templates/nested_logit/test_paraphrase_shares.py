from math import hypot

import pytest

from axiomlab.audit.templates import instances


def shares(worths, alone):
    """McFadden's form: P(j) is w[j] times the j-th partial derivative of the generating function, over it."""
    nest = hypot(*(w for j, w in worths.items() if j != alone))
    return {j: w * (1 if j == alone else w / nest) / (worths[alone] + nest) for j, w in worths.items()}


def test_keys_agree_with_the_generating_function():
    for problem in instances(__file__, 100):
        worths, alone = dict(enumerate(problem.given["worths"])), problem.given["alone"]
        before, after = (blank.answer for blank in problem.blanks)
        assert before == pytest.approx(list(shares(worths, alone).values()))
        del worths[problem.given["gone"]]
        assert after == pytest.approx(shares(worths, alone)[alone])

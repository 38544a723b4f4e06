from math import exp, log

import numpy as np
import pytest

from axiomlab.audit.templates import instances

STEP = 1e-3


def derivatives(wins, met):
    """The gradient and Hessian of the log-likelihood at equal scores, by central differences."""

    def f(s):
        gaps = s[0] - s[1], s[0] - s[2], s[1] - s[2]
        return sum(w * gap - n * log(1 + exp(gap)) for gap, w, n in zip(gaps, wins, met))

    moves = STEP * np.eye(3)
    gradient = [(f(a) - f(-a)) / (2 * STEP) for a in moves]
    hessian = [[(f(a + b) - f(a - b) - f(b - a) + f(-a - b)) / (2 * STEP) ** 2 for a in moves] for b in moves]
    return np.array(gradient), np.array(hessian)


def test_keys_agree_with_finite_differences():
    for problem in instances(__file__, 100):
        g, h = derivatives(problem.given["wins"], problem.given["met"])
        gradient, step, error = (blank.answer for blank in problem.blanks)
        assert gradient == pytest.approx(g.tolist(), abs=1e-5)
        assert step == pytest.approx(np.linalg.solve(-h[:2, :2], g[:2]).tolist(), abs=1e-5)
        # Holding model 1 instead makes s_0 the gap itself.
        assert error**2 == pytest.approx(np.linalg.inv(-h[::2, ::2])[0, 0], abs=1e-5)

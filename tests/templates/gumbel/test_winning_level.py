import numpy as np
import pytest

from axiomlab.audit.templates import instances

NODES, WEIGHTS = np.polynomial.legendre.leggauss(150)


def wins(v, scale=1.0, top=25.0, power=0):
    """For each answer, the integral of level**power over the event that it wins below `top`."""
    half = (top + 3) / 2
    level = half * (NODES + 1) - 3
    z = (level - v[:, None]) / scale
    cdf, density = np.exp(-np.exp(-z)), np.exp(-z - np.exp(-z)) / scale
    rivals = [np.delete(cdf, j, axis=0).prod(axis=0) for j in range(len(v))]
    return half * (level**power * density * rivals) @ WEIGHTS


def test_keys_agree_with_the_choice_integral():
    for problem in instances(__file__, 100):
        worths, item, bar = (problem.given[name] for name in ("worths", "item", "bar"))
        mean, joint, careful = (blank.answer for blank in problem.blanks)
        v = np.log(worths)
        assert mean == pytest.approx(wins(v, power=1).sum())
        assert joint == pytest.approx(wins(v, top=np.log(bar))[item])
        assert careful == pytest.approx(wins(v, scale=0.5).tolist())

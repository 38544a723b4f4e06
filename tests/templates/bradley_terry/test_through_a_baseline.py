from math import log, sqrt

import pytest

from axiomlab.audit.templates import instances


def fit(wins, losses):
    """Zermelo's iteration for a worth against a baseline of 1, and the inverse of its Fisher information."""
    worth, votes = 1.0, wins + losses
    for _ in range(200):
        worth = wins * (worth + 1) / votes
    return log(worth), (worth + 1) ** 2 / (votes * worth)


def test_keys_agree_with_an_iterated_fit():
    for problem in instances(__file__):
        (s0, var0), (s1, var1) = (fit(*votes) for votes in problem.given["votes"])
        gap, error, interval = (blank.answer for blank in problem.blanks)
        assert [gap, error] == pytest.approx([s0 - s1, sqrt(var0 + var1)])
        assert interval == pytest.approx([s0 - s1 + z * sqrt(var0 + var1) for z in (-1.96, 1.96)])

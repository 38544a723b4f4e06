import pytest

from axiomlab.audit.templates import instances


def test_keys_agree_with_valuing_the_survivors_from_scratch(shapley):
    for problem in instances(__file__, 100):
        worth, leaver, pair = (problem.given[name] for name in ("worth", "leaver", "pair"))
        values, accuracy = (blank.answer for blank in problem.blanks)
        assert values == pytest.approx(shapley(worth, set(range(4)) - {leaver}))
        assert accuracy == worth[pair]

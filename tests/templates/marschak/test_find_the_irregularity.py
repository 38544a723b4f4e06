from itertools import permutations

import pytest

from axiomlab.audit.templates import instances


def test_the_key_is_the_only_rise_between_any_two_nested_menus():
    for problem in instances(__file__, 100):
        percent = {
            s: {j: round(100 * p) for j, p in row.items()} for s, row in problem.given["table"].items()
        }
        assert all(sum(row.values()) == 100 and min(row.values()) >= 0 for row in percent.values())
        [(j, small, large)] = [
            (j, s, t)
            for s, t in permutations(percent, 2)
            if s < t
            for j in s
            if percent[t][j] > percent[s][j]
        ]
        items, menu, rise = (blank.answer for blank in problem.blanks)
        assert (items, menu) == ((j, *(large - small)), small)
        assert 100 * rise == pytest.approx(percent[large][j] - percent[small][j])

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, Formula, assert_close, set_function, weight
from support.games import assert_budget, games, player_count

leave_one_out_value = once(choicegames.leave_one_out_value)


@weight(3)
@given(v=games())
@example(v=np.array([0.5, 0.25]))
@example(v=np.array([0.5, 0.9, 0.4, 0.7]))
def test_definition(student, v):
    """Each value is the utility of everyone, minus the utility of everyone else."""
    assert_close(student.leave_one_out(set_function(v), player_count(v)), leave_one_out_value(v))


@weight(2)
@settings(max_examples=3)
@given(v=games(min_players=2, max_players=4))
@example(v=np.array([1.0, 5, 6, 12, 3, 10, 13, 20]))
def test_budget(student, v):
    """The right values take at most n + 1 calls to the utility."""
    utility, n = Counted(set_function(v)), player_count(v)
    values = student.leave_one_out(utility, n)
    assert_budget(utility, n + 1)
    assert_close(values, leave_one_out_value(v))


def test_substitutes(student):
    """Among 200 owners, only those whose data nobody else holds have any value."""
    utility = Formula("lambda S: float(len({i % 150 for i in S}))")
    assert_close(student.leave_one_out(utility, 200), [0] * 50 + [1] * 100 + [0] * 50)


MISTAKES = [
    Edit(
        "rise_for_drop",
        "full - utility(everyone - {i})",
        "utility(everyone - {i}) - full",
        "Your signs are reversed. A player without whom the score falls has a positive value.",
    ),
    Edit(
        "retrains_on_everyone",
        "[full -",
        "[(utility(everyone) if i else full) -",
        "Your values are right, but you train on everyone again for each player. That score never changes.",
    ),
    Edit(
        "never_puts_back",
        "everyone - {i}",
        "everyone - set(range(i + 1))",
        "You never put a player back, so the coalition keeps shrinking. Leave out one player at a time.",
    ),
    Edit(
        "absolute_change",
        "full - utility(everyone - {i})",
        "abs(full - utility(everyone - {i}))",
        "You drop the sign of the change. Harmful data must get a negative value.",
    ),
]


EQUIVALENT = {
    "return np.array([full - utility(everyone ^ {i}) for i in range(n)])": (
        "The players are all there, so ^ removes them as - does."
    ),
}


@second_answer
def by_asking_for_everyone_last(utility, n):
    scores = [utility(frozenset(j for j in range(n) if j != i)) for i in range(n + 1)]
    return [scores[n] - score for score in scores[:n]]

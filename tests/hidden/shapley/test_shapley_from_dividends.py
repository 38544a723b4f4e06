import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.basics import seeds
from support.games import members


@st.composite
def bonuses(draw):
    n, rng = draw(st.integers(1, 5)), np.random.default_rng(draw(seeds))
    teams = rng.integers(0, 2**n, 4).tolist()
    return {members(team): float(rng.integers(-4, 13)) for team in teams}, n


BONUSES = bonuses()


@once
def value_of_the_table(dividends, n):
    table = [dividends.get(members(team), 0) for team in range(2**n)]
    return choicegames.shapley_value(choicegames.game_from_dividends(table))


@once
def many_players():
    """Sixty players in pairs and in tens, whose values follow from symmetry and efficiency alone."""
    pairs = {frozenset({i, 59 - i}): 2.0 * i for i in range(30)}
    tens = {frozenset(range(start, start + 10)): -5.0 for start in range(0, 60, 10)}
    return pairs | tens, [min(i, 59 - i) - 0.5 for i in range(60)]


@weight(4)
@given(case=BONUSES)
@example(case=({}, 2))
@example(case=({frozenset(): 2.0, frozenset({0, 1, 2}): 1.5}, 4))
def test_definition(student, case):
    """The result is the Shapley value of the game that has these dividends."""
    assert_close(student.shapley_from_dividends(*case), value_of_the_table(*case))


@given(case=BONUSES)
def test_efficiency(student, case):
    """The values add up to the dividends of all teams but the empty one."""
    dividends, n = case
    phi = as_array(student.shapley_from_dividends(dividends, n), n)
    assert_close(phi.sum(), sum(d for team, d in dividends.items() if team), what="the sum of your values")


@weight(2)
def test_sixty_players(student):
    """Sixty players are valued within the time limit."""
    dividends, phi = many_players()
    assert_close(student.shapley_from_dividends(dividends, 60), phi)


MISTAKES = [
    Edit(
        "divides_by_all_players",
        "len(team)",
        "n",
        "You divide each dividend by the number of all players. Who shares it?",
    ),
    Edit(
        "keeps_last_share",
        "+=",
        "=",
        "Each player keeps only the share from their last team. A player can be in several.",
    ),
    Edit(
        "pays_whole_dividend",
        "dividend / len(team)",
        "dividend",
        "You pay every member the whole dividend. It is earned once, so they must share it.",
    ),
    Edit(
        "divides_by_empty_team",
        "phi = np.zeros(n)",
        "phi = np.zeros(n)\n    shares = [dividend / len(T) for T, dividend in dividends.items()]",
        "Your code breaks when the empty team is listed. It has no members to share its dividend.",
    ),
]


@second_answer
def by_integrating_along_the_diagonal(dividends, n):
    nodes, masses = np.polynomial.legendre.leggauss(n)
    slopes = np.zeros((n, n))
    for team, dividend in dividends.items():
        slopes[list(team)] += dividend * ((nodes + 1) / 2) ** (len(team) - 1)
    return slopes @ masses / 2

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import assert_close, weight
from support.luce import linked_pairs

cases = linked_pairs()


@once
def predicted(i, j, p, menu):
    wins = np.zeros((len(p) + 1, len(p) + 1))
    wins[i, j], wins[j, i] = p, 1 - p
    return choicegames.luce_probs(np.exp(choicegames.fit_win_matrix(wins).scores), menu)


@weight(3)
@given(case=cases)
@example(case=(np.array([1]), np.array([0]), np.array([0.3]), [1]))
def test_any_menu(student, case):
    """The prediction is Luce's rule, with the worths that match every pair."""
    assert_close(student.menu_from_pairs(*case), predicted(*case))


@settings(max_examples=15)
@given(case=cases)
def test_given_pair(student, case):
    """On the menu of a given pair, the prediction is the probability that was given."""
    i, j, p, _ = case
    expected = np.zeros(len(p) + 1)
    expected[[i[0], j[0]]] = p[0], 1 - p[0]
    assert_close(student.menu_from_pairs(i, j, p, [int(i[0]), int(j[0])]), expected)


def test_long_chain(student):
    """Odds multiply along a chain of twenty items, whose pairs are given out of order."""
    links = np.arange(19) * 7 % 19
    p = np.where(links % 2, 0.45, 0.6)
    odds = np.prod(p / (1 - p))
    expected = np.array([odds, *[0] * 18, 1]) / (odds + 1)
    assert_close(student.menu_from_pairs(links, links + 1, p, [19, 0]), expected)


MISTAKES = [
    Edit(
        "odds_upside_down",
        "p / (1 - p)",
        "(1 - p) / p",
        "The item that usually wins gets the smaller worth from you. p[k] is the chance of i[k], not of "
        "j[k].",
    ),
    Edit(
        "probability_as_ratio",
        "np.log(p / (1 - p))",
        "np.log(p)",
        "You take a pair's probability to be the ratio of its worths. Equal worths have ratio 1, but "
        "probability 1/2.",
    ),
    Edit(
        "ignores_the_menu",
        "luce_probs(np.exp(s), menu)",
        "np.exp(s) / np.exp(s).sum()",
        "You return the shares on the menu of all the items, whichever menu is asked for.",
    ),
]


@mistake(
    "You go through the pairs once, so you use some worths before you know them. The pairs come in any "
    "order: keep going until every item is reached."
)
def one_pass(i, j, p, menu):
    worths, known = np.ones(len(p) + 1), {i[0]}
    for a, b, chance in zip(i, j, p):
        if b in known:
            worths[a] = worths[b] * chance / (1 - chance)
        else:
            worths[b] = worths[a] * (1 - chance) / chance
        known |= {a, b}
    return np.bincount(menu, worths[menu], len(worths)) / worths[menu].sum()


@second_answer
def by_spreading_along_links(i, j, p, menu):
    worth = {menu[0]: 1.0}
    while len(worth) <= len(p):
        for a, b, chance in zip(i, j, p):
            if a in worth and b not in worth:
                worth[b] = worth[a] * (1 - chance) / chance
            elif b in worth and a not in worth:
                worth[a] = worth[b] * chance / (1 - chance)
    total = sum(worth[k] for k in menu)
    return [worth[k] / total if k in menu else 0 for k in range(len(worth))]

import numpy as np
from hypothesis import example, given, settings
from scipy.optimize import minimize

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.luce import ranking_data


@once
def fitted(rankings):
    return choicegames.fit_plackett_luce(rankings).scores


@weight(2)
@settings(max_examples=10)
@given(data=ranking_data())
@example(data=([[1, 0], [0, 1], [1, 0]], 2))
def test_full_rankings(student, data):
    """The scores maximise the likelihood of the rankings, and sum to 0."""
    assert_close(student.plackett_luce_scores(*data), fitted(data[0]), atol=1e-3)


@weight(2)
@settings(max_examples=10)
@given(data=ranking_data(full=False))
def test_any_lengths(student, data):
    """A ranking of some of the items says nothing about the others."""
    assert_close(student.plackett_luce_scores(*data), fitted(data[0]), atol=1e-3)


def test_lopsided(student):
    """The fit converges even when the annotators nearly all agree."""
    rankings = [[2, 0, 3, 1]] * 10 + [[1, 3, 0], [0, 2]]
    assert_close(student.plackett_luce_scores(rankings, 4), fitted(rankings), atol=1e-3)


MISTAKES = [
    Edit(
        "cut_into_pairs",
        "ranking[place:] for ranking in rankings for place in range(len(ranking) - 1)",
        "[a, b] for ranking in rankings for place, a in enumerate(ranking) for b in ranking[place + 1 :]",
        "You cut each ranking into pairs and fit those as if they were independent. That maximises another "
        "likelihood: each place is one choice from all the items that are left.",
    ),
    Edit(
        "last_place_wins",
        "[menu[0] for menu in menus]",
        "[j for ranking in rankings for j in ranking]",
        "You count a win for every item of a ranking. The last one was left over, and won no choice.",
    ),
    Edit(
        "stops_early",
        "while change > 1e-7:",
        "for _ in range(10):",
        "You stop after a few steps, before the scores have settled. Go on until they no longer move.",
    ),
    Edit(
        "not_centred",
        "return s",
        "return s - s[0]",
        "Your gaps are right, but you fix item 0's score at 0. Shift the scores so that they sum to 0.",
    ),
]

EQUIVALENT = {
    **{
        f"menus = [ranking[place:] for ranking in rankings for place in range(len(ranking) {end})]": (
            "A choice from a menu of one has probability 1, so the maximum does not move."
        )
        for end in ("* 1", "// 1", "** 1", "- 0")
    },
    "while change >= 1e-7:": "One more step changes nothing within the tolerance.",
    "new = np.log(wins / (offered.T @ ( 2 / (offered @ np.exp(s)))))": "Centring removes a common factor.",
}


@second_answer
def by_quasi_newton(rankings, n):
    def loss(s):
        menus = [list(r[t:]) for r in rankings for t in range(len(r) - 1)]
        return sum(np.logaddexp.reduce(s[menu]) - s[menu[0]] for menu in menus)

    s = minimize(loss, np.zeros(n)).x
    return s - s.mean()

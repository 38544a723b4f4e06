import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.choice_tables import crowds, on_menu


@once
def runners_up(rankings, weights):
    """Item j is second behind k exactly when withdrawing k makes j the choice."""
    p = choicegames.table_from_rankings(rankings, weights)
    menus, n = np.arange(len(p)), p.shape[1]
    return on_menu(n) * sum((p[menus & ~(1 << k)] - p) * (np.arange(n) != k) for k in range(n))


@weight(4)
@given(crowd=crowds(min_items=2))
@example(crowd=(np.array([[1, 2, 0], [0, 2, 1]]), np.array([0.6, 0.4])))
def test_definition(student, crowd):
    """Each entry is the weight of the rankings that put the item second among those on the menu."""
    assert_close(student.runner_up_table(*crowd), runners_up(*crowd))


def test_small_menus(student):
    """A single item has no runner-up, and the runner-up of a pair is its loser."""
    assert_close(student.runner_up_table(np.array([[0]]), np.ones(1)), [[0], [0]])
    assert_close(student.runner_up_table(np.array([[1, 0]]), np.ones(1)), [[0, 0], [0, 0], [0, 0], [1, 0]])


def test_six_items(student):
    """The table is right for 100 rankings of six items, some of them repeated."""
    rng = np.random.default_rng(6)
    crowd = np.tile(rng.random((50, 6)).argsort(axis=1), (2, 1)), rng.dirichlet(np.ones(100))
    assert_close(student.runner_up_table(*crowd), runners_up(*crowd))


MISTAKES = [
    Edit(
        "first_choice",
        "offered[1]",
        "offered[0]",
        "These are the first choices. Counting from 0, where does the runner-up stand?",
    ),
    Edit(
        "rows_as_ranks",
        "rankings.tolist()",
        "rankings.argsort(axis=1).tolist()",
        "You read entry j of a row as the place of item j. It is the item that stands in place j.",
    ),
    Edit(
        "overwrites",
        "+= weight",
        "= weight",
        "When two rankings have the same runner-up you keep only the later weight. They should add up.",
    ),
]


@second_answer
def by_counting_better_items(rankings, weights):
    n = len(rankings[0])
    table = [[0.0] * n for _ in range(2**n)]
    for ranking, share in zip(rankings.tolist(), weights.tolist()):
        above = 0
        for j in ranking:
            for menu in range(2**n):
                if menu >> j & 1 and (menu & above).bit_count() == 1:
                    table[menu][j] += share
            above |= 1 << j
    return table

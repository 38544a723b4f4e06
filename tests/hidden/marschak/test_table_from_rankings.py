import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.choice_tables import ask_every_menu, assert_random_utility, crowds

table_from_rankings = once(choicegames.table_from_rankings)


regularity_violations = once(choicegames.regularity_violations)
block_marschak = once(choicegames.block_marschak)

CROWDS = crowds()


@weight(4)
@given(crowd=CROWDS)
@example(crowd=(np.array([[1, 2, 0], [0, 2, 1]]), np.array([0.6, 0.4])))
def test_definition(student, crowd):
    """Each share is the weight of the rankings that put the item first among those on the menu."""
    assert_close(student.table_from_rankings(*crowd), table_from_rankings(*crowd))


@given(crowd=CROWDS)
def test_random_utility(student, crowd):
    """The table is regular, no polynomial is negative, and K(j, {j}) is the chance that j is last."""
    rankings, weights = crowd
    n = rankings.shape[1]
    yours = as_array(student.table_from_rankings(*crowd), (2**n, n))
    p = ask_every_menu(lambda items: yours[sum(1 << j for j in items), items], n)
    k = block_marschak(p)
    assert_random_utility(regularity_violations(p), k)
    last = np.bincount(rankings[:, -1], weights, n)
    assert_close([k[1 << j, j] for j in range(n)], last, atol=1e-5, what="the K(j, {j}) of your table")


def test_six_items(student):
    """The table is right for 100 rankings of six items, some of them repeated."""
    rng = np.random.default_rng(6)
    crowd = np.tile(rng.random((50, 6)).argsort(axis=1), (2, 1)), rng.dirichlet(np.ones(100))
    assert_close(student.table_from_rankings(*crowd), table_from_rankings(*crowd))


MISTAKES = [
    Edit(
        "worst_first",
        "offered[0]",
        "offered[-1]",
        "You choose the last item of each ranking that is on the menu. Rankings list the best item first.",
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
        "When two rankings make the same choice you keep only the later weight. They should add up.",
    ),
    Edit(
        "ignores_weights",
        "+= weight",
        "+= 1 / len(weights)",
        "You count every ranking equally. Each has its own weight.",
    ),
]


@second_answer
def by_masks_of_better_items(rankings, weights):
    n = len(rankings[0])
    table = [[0.0] * n for _ in range(2**n)]
    for ranking, share in zip(rankings.tolist(), weights.tolist()):
        seen = 0
        for j in ranking:
            seen |= 1 << j
            for menu in range(2**n):
                if menu & seen == 1 << j:
                    table[menu][j] += share
    return table

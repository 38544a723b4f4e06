import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_ints, assert_close, assert_that, weight
from support.choice_tables import any_tables, crowds, even_table

block_marschak = once(choicegames.block_marschak)


def check(student, p):
    got, k = student.falmagne_witness(p), block_marschak(p)
    if k.min() >= -1e-9:
        assert_that(got is None, "No polynomial is negative.", expected=None, got=got)
        return
    witness = tuple(np.argwhere(k == k.min())[0, ::-1].tolist())
    assert_that(got is not None, f"K{witness} is {k.min():.3g}.", expected=witness, got=got)
    j, S = as_ints(got, 2, below=len(p)).tolist()
    assert_that(S >> j & 1, f"Item {j} is not on menu {S}.", expected=witness, got=(j, S))
    assert_close(k[S, j], k.min(), rtol=0, atol=1e-9, what=f"the polynomial of your witness, {(j, S)},")


@weight(4)
@settings(max_examples=20)
@given(p=any_tables(min_items=3, max_items=5))
@example(p=even_table(4, {(1, 2): [0.4, 0.6]}))
def test_most_negative(student, p):
    """The witness is an item and a menu with the smallest polynomial."""
    check(student, p)


@settings(max_examples=12)
@given(p=crowds().map(lambda crowd: choicegames.table_from_rankings(*crowd)))
def test_random_utility(student, p):
    """A table made by a crowd has no witness."""
    check(student, p)


def test_rounding(student):
    """A polynomial of -8e-10 is rounding, and one of -1.2e-9 is not."""
    for excess in (8e-10, 1.2e-9):
        check(student, even_table(4, {(0, 2): [7 / 12 + excess, 5 / 12 - excess]}))


def test_regular_but_not_random_utility(student):
    """Nested logit with λ = 3 and equal utilities is regular, yet the lone item has K = -17/84."""
    for nest in ([0, 0, 0, 1], [0, 1, 0, 0]):
        check(student, choicegames.nested_logit_table(np.zeros(4), np.array(nest), 3.0))


MISTAKES = [
    Edit(
        "no_tolerance",
        "< -1e-9",
        "< 0",
        "You take rounding error for a negative polynomial. Allow 1e-9.",
    ),
    Edit(
        "menu_first",
        "return (j, S)",
        "return (S, j)",
        "You return the menu and then the item. The answer is (j, S).",
    ),
    Edit(
        "first_negative",
        "k.argmin()",
        "(k < -1e-9).argmax()",
        "You return the first negative polynomial that you meet. You are asked for the most negative.",
    ),
]


EQUIVALENT = {
    "return (j, S) if k[S, j] <= -1e-9 else None": "It differs only at exactly the tolerance.",
}


@second_answer
def by_peeling_off_supersets(p):
    n = len(p[0])
    found = {}
    for j in range(n):
        menus = [menu for menu in reversed(range(2**n)) if menu >> j & 1]
        for menu in menus:
            found[j, menu] = p[menu][j] - sum(found[j, t] for t in menus if t > menu and t & menu == menu)
    worst = min(reversed(found), key=found.get)
    return worst if found[worst] < -1e-9 else None

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import weight
from support.verdicts import assert_verdict
from support.votes import random_votes, scored_votes, votes

bt_mle_exists = once(choicegames.bt_mle_exists)


def check(student, i, j, y, n):
    assert_verdict(student.bt_mle_exists(i, j, y, n), bt_mle_exists(i, j, y, n))


@weight(2)
@given(data=scored_votes(max_rows=12))
@example(data=(np.zeros(2), *votes("0>1 0<1")))
@example(data=(np.zeros(2), *votes("0>1 1<0")))
def test_definition(student, data):
    """A fit exists exactly when a chain of wins leads from every item to every other."""
    s, *rows = data
    check(student, *rows, len(s))


@weight(2)
def test_two_leagues(student):
    """Two groups need a win in each direction between them, even if every item has a win and a loss."""
    for between in "", "1>2", "1<2", "1>2 3<0", "1>2 3>0":
        check(student, *votes(f"0>1 1>0 2>3 2<3 {between}"), 4)


@settings(max_examples=8)
@given(data=scored_votes(max_items=12, max_rows=1, ring=True))
@example(data=random_votes(4, 30, 0, ring=True))
def test_long_chains(student, data):
    """A ring of wins has a fit however long it is, and loses it when its only way round is cut."""
    s, i, j, y = data
    check(student, i, j, y, len(s))
    check(student, i[1:], j[1:], y[1:], len(s))


def test_idle_items(student):
    """Items that are in no vote count, and leave the scores undetermined."""
    for text, n in ("", 2), ("0>1 1>0", 2), ("0>1 1>0", 3), ("1>2 2>1", 3):
        check(student, *votes(text), n)


MISTAKES = [
    Edit(
        "ignores_direction",
        "reaches[winner, loser] = True",
        "reaches[winner, loser] = reaches[loser, winner] = True",
        "You check only that the votes link all the items. An unbeaten item is linked too: follow each arrow "
        "from winner to loser only.",
    ),
    Edit(
        "a_win_and_a_loss",
        "bool(reaches.all())",
        "len(set(winner)) == len(set(loser)) == n",
        "You check that each item has a win and a loss. A whole group can still be unbeaten by the rest.",
    ),
    Edit(
        "one_way_search",
        "reaches.all()",
        "reaches[0, 1:].all()",
        "You check that item 0 reaches everyone, but not that everyone reaches item 0.",
    ),
    Edit(
        "ignores_outcome",
        "np.where(y, [i, j], [j, i])",
        "i, j",
        "You draw every arrow from i to j. Where y is 0, it was j that won.",
    ),
]


@second_answer
def by_searching_both_ways_from_one_item(i, j, y, n):
    def reaches_all(arrows):
        seen = {0}
        while new := {b for a, b in arrows if a in seen} - seen:
            seen |= new
        return len(seen) == n

    arrows = {(a, b) if won else (b, a) for a, b, won in zip(i, j, y)}
    return reaches_all(arrows) and reaches_all({(b, a) for a, b in arrows})

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import as_array, assert_close, assert_refuses, assert_that, weight
from support.basics import seeds
from support.core_games import DEBTOR, HOSPITALS, STRONG_PAIR, contested_game
from support.games import player_count

nucleolus = once(choicegames.nucleolus)
talmud_rule = once(choicegames.talmud_rule)
bankruptcy_game = once(choicegames.bankruptcy_game)


def with_imputations(seed, n):
    v = contested_game(seed, n)
    v[-1] = max(v[-1], v[2 ** np.arange(n)].sum() + 2)
    return v


contested = st.builds(with_imputations, seeds, st.integers(3, 5))


@once
def meets_kohlberg(v, x):
    # Errors of 1e-5 in the payments must not split a level of excess.
    return choicegames.kohlberg_test(v, x, tol=2e-4 / np.abs(v).max())


@weight(3)
@settings(max_examples=6)
@given(v=contested)
@example(v=HOSPITALS)
@example(v=with_imputations(6, 6))
def test_definition(student, v):
    """No imputation has lexicographically smaller excesses."""
    assert_close(student.nucleolus(v), nucleolus(v), atol=1e-5)


@weight(2)
@settings(max_examples=6)
@given(v=contested)
@example(v=HOSPITALS)
def test_kohlberg(student, v):
    """The result is an imputation that meets Kohlberg's criterion."""
    x = as_array(student.nucleolus(v), player_count(v))
    assert_close(x.sum(), v[-1], atol=1e-4, what="the sum of your payments")
    alone = v[2 ** np.arange(len(x))]
    assert_that((x >= alone - 1e-4).all(), "A player gets less than they earn alone.", got=x)
    problem = "Some transfer would calm a loud complaint without raising one that is as loud."
    assert_that(meets_kohlberg(v, x.round(8)), problem, expected=nucleolus(v), got=x)


@weight(2)
def test_talmud(student):
    """When creditors divide an estate that cannot cover their claims, the nucleolus is the Talmud's rule."""
    for estate, claims in (200, [100, 200, 300]), (450, [300, 100, 200]), (9, [2, 8, 4, 8]):
        v = bankruptcy_game(estate, claims)
        assert_close(student.nucleolus(v), talmud_rule(estate, claims), atol=1e-5)


@weight(2)
def test_imputations(student):
    """Each player gets at least their own worth, negative or not; if that cannot be, ValueError is raised."""
    for v in STRONG_PAIR, DEBTOR, np.array([0.0, 2, 3, 5]), np.array([0.0, -4]):
        assert_close(student.nucleolus(v), nucleolus(v), atol=1e-5)
    assert_refuses(lambda: student.nucleolus(np.array([0.0, 2, 2, 3])))


MISTAKES = [
    Edit(
        "one_programme",
        "settled.append(S)",
        "return lp.x[:n]",
        "You stop after the first programme. Many allocations may share the least largest excess: go on to "
        "the second largest.",
    ),
    Edit(
        "prenucleolus",
        "(worth, None) for",
        "(None, None) for",
        "You let a player get less than they earn alone, which gives the prenucleolus. Search only among "
        "imputations.",
    ),
    Edit(
        "payments_not_negative",
        "(worth, None) for",
        "(0, None) for",
        "You keep each payment at 0 or above. A player's floor is their own worth, which need not be 0.",
    ),
]


@mistake(
    "You settle every coalition that is tight at the one optimum that the solver returned. Some of them "
    "could do better at another optimum."
)
def settles_all_tight(v):
    n = len(v).bit_length() - 1
    M, alone = np.arange(len(v))[:, None] >> np.arange(n) & 1, v[2 ** np.arange(n)]
    if alone.sum() > v[-1]:
        raise ValueError("no imputation")
    settled, x = [len(v) - 1], np.full(n, v[-1] / n)
    while (rank := np.linalg.matrix_rank(M[settled])) < n:
        free = [S for S in range(len(v)) if np.linalg.matrix_rank(M[[*settled, S]]) > rank]
        lp = linprog(
            np.eye(n + 1)[n],
            A_ub=-np.c_[M[free], np.ones(len(free))],
            b_ub=-v[free],
            A_eq=np.c_[M[settled], np.zeros(len(settled))],
            b_eq=M[settled] @ x,
            bounds=[(worth, None) for worth in alone] + [(None, None)],
        )
        x = lp.x[:n]
        settled += np.compress(lp.ineqlin.residual < 1e-9, free).tolist()
    return x


EQUIVALENT = {
    "still_open = [S for S in range(len(v)) if np.linalg.matrix_rank(M[[*settled, S]]) != rank]": (
        "Adding a row never lowers the rank."
    ),
}


@second_answer
def by_trying_to_pay_each_tight_coalition_more(v):
    n = len(v).bit_length() - 1
    alone = [v[1 << i] for i in range(n)]
    if sum(alone) > v[-1]:
        raise ValueError("no imputation")
    rows = np.array([[S >> i & 1 for i in range(n)] + [0] for S in range(len(v))])
    last, floors = np.eye(n + 1)[n], [(worth, None) for worth in alone]
    settled, paid = [len(v) - 1], [v[-1]]

    def is_open(S):
        return np.linalg.matrix_rank(rows[[*settled, S]]) > len(settled)

    while free := [S for S in range(len(v)) if is_open(S)]:
        limits = (-rows[free] - last, -v[free], rows[settled], list(paid))
        best = linprog(last, *limits, bounds=[*floors, (None, None)])
        for S in free:
            if v[S] - rows[S] @ best.x > best.fun - 1e-7 and is_open(S):
                most = -linprog(-rows[S], *limits, bounds=[*floors, (best.fun, best.fun)]).fun
                if v[S] - most > best.fun - 1e-7:
                    settled.append(S)
                    paid.append(most)
    return np.linalg.solve(rows[settled, :n], paid)

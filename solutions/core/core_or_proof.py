# ---
# title: A core point, or a proof that there is none
# points: 4
# minutes: 18
# template: true
# ---

# %% [markdown]
# Weights $\lambda_S \ge 0$ on coalitions are **balanced** if, for each player, those of the coalitions
# that hold the player add up to 1. The core is empty exactly when some balanced weights have $\sum_S
# \lambda_S v(S) > v(N)$ (Bondareva and Shapley). With three players, five cases decide it: weight 1 on
# each part of one of the four ways to split up $N$, or weight $1/2$ on each pair.
#
# The **least-core value** is the smallest $\varepsilon$, of either sign, for which some efficient $x$ has
# $x(S) \ge v(S) - \varepsilon$ for all single players and pairs. It is the largest of $(\sum_S \lambda_S
# v(S) - v(N)) / \sum_S \lambda_S$ over the five cases.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import WITHIN, Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added
from solutions.shapley._games import by_coalition, coalitions, game_table

PROPER = coalitions(range(3))[1:-1]
INDICES = [choicegames.coalition_index(s) for s in PROPER]
MEMBERS = np.array([[i in s for i in range(3)] for s in PROPER])
CASES = np.array(
    [[1, 1, 1, 0, 0, 0], [1, 0, 0, 0, 0, 1], [0, 1, 0, 0, 1, 0], [0, 0, 1, 1, 0, 0], [0, 0, 0, 0.5, 0.5, 0.5]]
)
SLACK = 3 * WITHIN + 1e-9  # a sum has up to three rounded terms


def draw(rng: Random) -> Problem | None:
    singles = np.array([rng.randint(1, 6) for _ in range(3)])
    worths = np.append(singles, MEMBERS[3:] @ singles + [rng.randint(1, 9) for _ in range(3)])
    claims = CASES @ worths
    whole = int(claims.max()) + rng.choice([-2, -1, 1, 2])
    even = singles + (whole - singles.sum()) / 3
    # The obvious split must fail, and no case may sit on the boundary.
    if whole <= worths.max() or whole in claims or (MEMBERS @ even >= worths - SLACK).all():
        return None
    v = choicegames.game_from_list([*worths, whole], "size")
    epsilon = choicegames.least_core(v).epsilon
    point, proof, finding = _empty(v, even) if epsilon > 0 else _not_empty(v, even)

    ratios = (claims - whole) / CASES.sum(axis=1)
    rows = ([_named(case), claim, case.sum(), ratio] for case, claim, ratio in zip(CASES, claims, ratios))
    slips = [
        Mistake(claims.max() - whole, "Divide each case's gap by the sum of its weights."),
        Mistake(-epsilon, "The sign is reversed: the value is positive exactly when the core is empty."),
    ]
    return Problem(
        question="Three hospitals can pool their records. Each coalition would earn this much.\n\n"
        + game_table(v)
        + "\n\nThe marks for (a) and (b) go to the core point or the weights, whichever exists.",
        blanks=[point, proof, Blank("Find the least-core value.", epsilon, slips, weight=2)],
        steps=[
            f"Compare the five cases with $v(N) = {whole}$.\n\n"
            + table(
                ["Weights", r"$\sum \lambda_S v(S)$", r"$\sum \lambda_S$", "Gap per unit of weight"], *rows
            ),
            finding,
            f"The least-core value is the largest entry of the last column, ${tex(epsilon)}$.",
        ],
        given={"worth": by_coalition(v)},
    )


def _empty(v: np.ndarray, even: np.ndarray) -> tuple[Blank, Blank, str]:
    def proves(weights: tuple[float, ...]) -> bool:
        balanced = min(weights) >= -WITHIN and np.abs(weights @ MEMBERS - 1).max() <= SLACK
        return bool(balanced and weights @ v[INDICES] > v[-1] + 1e-9)

    weights = choicegames.empty_core_certificate(v)[INDICES]
    proofs = [case for case in CASES if case @ v[INDICES] > v[-1]]
    weak = [case for case in CASES if case @ v[INDICES] < v[-1]]
    slips = [
        Mistake("none", "One of the five cases does claim more than there is."),
        Mistake([0, 0, 0, 1, 1, 1], "These weights are not balanced: each hospital is in two pairs."),
        Mistake(weak[-1], "These weights are balanced, but do not claim more than there is."),
    ]
    return (
        _point("empty", [_even_split(even)]),
        _proof(weights, slips, accept=proves, others=[*proofs, np.mean(proofs, axis=0)]),
        f"The weights ${tex(weights)}$ claim ${tex(weights @ v[INDICES])} > {v[-1]:g}$. "
        f"Add up the conditions "
        r"$x(S) \ge v(S)$ with these weights: a core point would pay out more than there is. "
        r"So the core is empty.",
    )


def _not_empty(v: np.ndarray, even: np.ndarray) -> tuple[Blank, Blank, str]:
    def is_stable(x: tuple[float, ...]) -> bool:
        return bool(abs(sum(x) - v[-1]) <= SLACK and (MEMBERS @ x >= v[INDICES] - SLACK).all())

    vertices = choicegames.core_vertices(v)
    x = max(vertices.round(9).tolist())
    floors, ceilings = v[INDICES[:3]], choicegames.leave_one_out_value(v)
    slips = [
        Mistake("empty", "No balanced weights claim more than there is, so look again."),
        _even_split(even),
        Mistake(floors, "A core point shares out all that the three earn together."),
    ]
    return (
        _point(x, slips, accept=is_stable, others=[*vertices, vertices.mean(axis=0)]),
        _proof(
            "none", [Mistake(CASES[-1], "These weights are balanced, but do not claim more than there is.")]
        ),
        f"No case claims more than {v[-1]:g}, so the core has a point and no weights prove it empty. Each "
        f"hospital needs at least its own worth, ${tex(floors)}$, and can get at most $v(N)$ less the other "
        f"pair's worth, ${tex(ceilings)}$. Any payments within these bounds that add up to {v[-1]:g} will "
        f"do. Starting from the lower bounds and topping up each hospital in turn gives "
        f"${added(x)} = {v[-1]:g}$.",
    )


def _point(answer: object, slips: list[Mistake], **several: object) -> Blank:
    ask = "Give any core point, as payments to hospitals 0, 1 and 2, or say that the core is empty."
    return Blank(ask, answer, slips, options=["empty"], size=3, weight=_weight(answer), **several)


def _proof(answer: object, slips: list[Mistake], **several: object) -> Blank:
    names = ", ".join(f"${tex(s)}$" for s in PROPER)
    ask = f"Give any balanced weights on {names} that prove the core empty, or say that there are none."
    return Blank(ask, answer, slips, options=["none"], size=6, weight=_weight(answer), **several)


def _weight(answer: object) -> float:
    """One of `empty` and `none` is always right, so the point or the proof carries the marks for both."""
    return 0 if isinstance(answer, str) else 2


def _even_split(even: np.ndarray) -> Mistake:
    return Mistake(even, "You split the gain from pooling equally. Check whether a pair would walk out.")


def _named(case: np.ndarray) -> str:
    return f"${tex(case.max())}$ on " + ", ".join(f"${tex(s)}$" for s, weight in zip(PROPER, case) if weight)

# ---
# title: Three averages of one clinic's contributions
# points: 4
# minutes: 14
# template: true
# ---

# %% [markdown]
# Let $m_s$ be the mean of $\Delta_i(S)$ over the coalitions $S$ of $s$ other players, for $s = 0, \dots,
# n - 1$. The **Shapley value** gives every size the same weight. The **Banzhaf value** gives every
# coalition the same weight. **Beta$(\alpha, \beta)$ Shapley** (Kwon and Zou, 2022) is $\sum_s w_s m_s$.
# For whole $\alpha$ and $\beta$, its weights $w_s$ add up to 1 and are in proportion to
#
# $$\binom{n-1}{s} \, (s + \beta - 1)! \, (n - s + \alpha - 2)!.$$

# %%
from math import comb, factorial
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added
from solutions.shapley._games import accuracy_game, by_coalition, joining_table


def draw(rng: Random) -> Problem | None:
    v, i = accuracy_game(rng, 4), rng.randrange(4)
    alpha, beta = rng.choice([(2, 1), (3, 1), (1, 2)])
    means = choicegames.marginal_means(v)[i]
    shapley, banzhaf = choicegames.shapley_value(v)[i], choicegames.banzhaf_value(v)[i]
    tilted = choicegames.beta_shapley(v, alpha, beta)[i]

    worth = by_coalition(v)
    gains = [[worth[s | {i}] - worth[s] for s in worth if i not in s and len(s) == size] for size in range(4)]
    sums = np.array([sum(row) for row in gains])
    raw = np.array([comb(3, s) * factorial(s + beta - 1) * factorial(2 - s + alpha) for s in range(4)])
    weights, bare = choicegames.beta_weights(4, alpha, beta), raw / [1, 3, 3, 1]
    rows = ([size, f"${', '.join(map(str, row))}$", means[size]] for size, row in enumerate(gains))
    return Problem(
        question="Four clinics pool their records. The table gives the accuracy, in percent, of "
        "each coalition "
        f"of the others, without and with clinic {i}.\n\n" + joining_table(v, i),
        blanks=[
            Blank(
                f"Find the Shapley value of clinic {i}.",
                shapley,
                [
                    Mistake(banzhaf, "You weighted all coalitions alike. Average within each size first."),
                    Mistake(means[1:].mean(), "The empty coalition counts too."),
                ],
            ),
            Blank(
                "Find its Banzhaf value.",
                banzhaf,
                [
                    Mistake(shapley, "You weighted all sizes alike, but some sizes have more coalitions."),
                    Mistake(banzhaf / 2, "Divide by the number of coalitions of the other clinics only."),
                ],
            ),
            Blank(
                f"Find its Beta$({alpha}, {beta})$ Shapley value.",
                tilted,
                [
                    Mistake(
                        weights[::-1] @ means, "You swapped α and β. A larger α favours small coalitions."
                    ),
                    Mistake(
                        bare @ means / bare.sum(), "The weight of a size includes the binomial coefficient."
                    ),
                ],
                weight=2,
            ),
        ],
        steps=[
            "Subtract the rows, and group the contributions by size.\n\n"
            + table(["Size $s$", "Contributions", "Mean $m_s$"], *rows),
            f"The Shapley value is the mean of the four means: $({added(means)})/4 = {tex(shapley)}$.",
            f"The Banzhaf value is the mean of all eight contributions: "
            f"$({added(sums)})/8 = {tex(banzhaf)}$.",
            f"The Beta weights are in proportion to ${tex(raw)}$, so $w = {tex(weights)}$. The value is "
            f"${added(weights * means)} = {tex(tilted)}$.",
        ],
        given={"worth": worth, "clinic": i, "alpha": alpha, "beta": beta},
    )

# ---
# title: A deletion from the YN-NN sums
# points: 4
# minutes: 12
# template: true
# ---

# %% [markdown]
# For two owners $i$ and $p$, let $YN_k$ be the sum of $U(S)$ over the coalitions of size $k$ that hold
# $i$ but not $p$. Let $NN_k$ be the sum over those of size $k$ that hold neither. If $p$ leaves a game of
# $n$ owners, the new Shapley value of $i$ needs no training run:
#
# $$\varphi^-_i = \frac{1}{n - 1} \sum_{k=1}^{n-1} \frac{YN_k - NN_{k-1}}{\binom{n-2}{k-1}}.$$

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import listed
from solutions.shapley._games import accuracy_game, by_coalition


def draw(rng: Random) -> Problem | None:
    v = accuracy_game(rng, 4)
    p, third, a, b = rng.sample(range(4), 4)
    a, b = sorted([a, b])
    stay = sorted([a, b, third])
    yn, nn = choicegames.yn_arrays(v)
    values = choicegames.yn_delete(yn, nn, p)
    pair = nn[third, p, 2]

    with_i, without = yn[stay, p, 1:4], nn[stay, p, :3]
    gaps, counts = with_i - without, np.array([1, 2, 1])
    working = (
        [i, *(f"${y:g} - {n:g} = {y - n:g}$" for y, n in zip(ys, ns)), value]
        for i, ys, ns, value in zip(stay, with_i, without, values)
    )
    total = with_i[0, -1] - v[0]
    return Problem(
        question=f"A company trains on the data of four owners, and $U$ is accuracy in percent. Owner {p} "
        f"withdraws consent. The company has stored these sums for $p = {p}$.\n\n"
        + table(
            ["Owner $i$", "$YN_1$", "$YN_2$", "$YN_3$", "$NN_0$", "$NN_1$", "$NN_2$"],
            *([i, *ys, *ns] for i, ys, ns in zip(stay, with_i, without)),
        ),
        blanks=[
            Blank(
                f"Find the new Shapley values of owners {listed(stay[:2])} and {stay[2]}.",
                values,
                [
                    Mistake(
                        gaps.mean(axis=1), "A sum over several coalitions must be divided by their number."
                    ),
                    Mistake(
                        values * 3 / 4, "Average over the sizes of the game that is left, not of the old one."
                    ),
                    Mistake(
                        gaps @ (1 / np.array([1, 3, 3])) / 3,
                        "The binomial counts coalitions without both i and p.",
                    ),
                    Mistake(values + v[0] / 3, "The empty coalition is not worth 0 here."),
                ],
                weight=3,
            ),
            Blank(
                f"Find $U({tex({a, b})})$, the accuracy of a model trained on the data of "
                f"owners {a} and {b}.",
                pair,
                [
                    Mistake(
                        yn[[a, b], p, 1].sum(),
                        "Accuracies do not add. Look for a sum that has only this term.",
                    ),
                    Mistake(yn[a, p, 2] / 2, "That is the mean of two different pairs."),
                ],
            ),
        ],
        steps=[
            f"With $n = 4$ the binomials are {listed(counts)}. "
            f"So take the three differences, halve the middle one, "
            "add them and divide by 3.\n\n"
            + table(["Owner", "$YN_1 - NN_0$", "$YN_2 - NN_1$", "$YN_3 - NN_2$", "Value"], *working),
            f"As a check, the values add up to $YN_3 - NN_0 = {total:g}$.",
            f"The only pair that holds neither owner {third} nor owner {p} is ${tex({a, b})}$. So its "
            f"accuracy is $NN_2$ in the row of owner {third}, which is {pair:g}.",
        ],
        given={"worth": by_coalition(v), "leaver": p, "pair": frozenset({a, b})},
    )

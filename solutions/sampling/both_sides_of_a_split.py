# ---
# title: Both sides of a split
# points: 3
# minutes: 10
# template: true
# ---

# %% [markdown]
# The **complementary contribution** of a coalition is $CC(S) = U(S) - U(N \setminus S)$. The Shapley
# value of owner $i$ is the mean, over the sizes $s = 1, \dots, n$, of the mean $CC$ of the coalitions of
# size $s$ that hold $i$ (Zhang and others, 2023).
#
# The estimator takes these means over sampled coalitions only. A draw $S$ gives the complementary
# contribution of $N \setminus S$ too, so every draw serves every owner: use the side of the split that
# holds $i$.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added
from solutions.shapley._games import accuracy_game, by_coalition, coalitions

EVERYONE = frozenset(range(4))


def draw(rng: Random) -> Problem | None:
    v, i = accuracy_game(rng, 4), rng.randrange(4)
    # Four of the six middling sides always cover both sizes 2 and 3.
    middling = [s for s in coalitions(range(4)) if i in s and len(s) in (2, 3)]
    sides = rng.sample([frozenset({i}), *rng.sample(middling, 4), EVERYONE], 6)
    draws = [side if side == EVERYONE or rng.random() < 0.5 else EVERYONE - side for side in sides]
    means = choicegames.complementary_cells(v, 4, draws).means[i]

    worth = by_coalition(v)
    sizes = np.array([len(side) for side in sides])
    own, drawn = (np.array([worth[s] - worth[EVERYONE - s] for s in column]) for column in (sides, draws))
    unsigned = [drawn[sizes == size].mean() for size in range(1, 5)]
    return Problem(
        question="A company with four data owners draws six coalitions. For each it measures the accuracy, "
        "in percent, of a model trained on the coalition and of one trained on the rest.\n\n"
        + table(
            ["$S$", *draws],
            ["$U(S)$", *(worth[s] for s in draws)],
            [r"$U(N \setminus S)$", *(worth[EVERYONE - s] for s in draws)],
        ),
        blanks=[
            Blank(
                f"Find the mean complementary contributions of owner {i} at the sizes 1, 2, 3 and 4.",
                means,
                [
                    Mistake(unsigned, "When the owner is outside the drawn coalition, the sign changes."),
                    Mistake(
                        np.bincount(sizes, own)[1:] / 6,
                        "Divide each size's total by its own number of draws.",
                    ),
                ],
            ),
            Blank(
                f"Estimate the Shapley value of owner {i}.",
                means.mean(),
                [
                    Mistake(
                        own.mean(),
                        "You pooled the draws. Each size has the same weight, however often drawn.",
                    ),
                    Mistake(means[:3].mean(), "The coalition of everyone counts as a size too."),
                    Mistake(np.mean(unsigned), "Check the sign of the draws that do not hold the owner."),
                ],
            ),
        ],
        steps=[
            f"From each draw, take the side that holds owner {i}, and subtract the other side's "
            f"accuracy from its "
            "own.\n\n" + table(["Side", *sides], ["Size", *sizes], ["$CC$", *own]),
            f"The means at the sizes 1 to 4 are ${tex(means)}$.",
            f"The estimate is $({added(means)})/4 = {tex(means.mean())}$.",
        ],
        given={"worth": worth, "draws": draws, "owner": i},
    )

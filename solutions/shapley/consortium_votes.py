# ---
# title: Votes in a data consortium
# points: 3
# minutes: 15
# template: true
# ---

# %% [markdown]
# In a **weighted voting game** a coalition is worth 1 if its votes reach the quota, and 0 otherwise. A
# **swing** of player $i$ is a coalition of the others that falls short of the quota without $i$ and
# reaches it with $i$. A given coalition of $s$ others comes just before $i$ in $s! \, (n - 1 - s)!$ of
# the $n!$ orders.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.shapley._games import coalitions


def draw(rng: Random) -> Problem | None:
    votes = np.array(rng.sample(range(1, 10), 4))
    total = votes.sum()
    quota = rng.randint(total // 2 + 1, total - votes.min())
    if votes.max() >= quota:
        return None
    values = choicegames.voting_shapley(votes, quota)
    banzhaf = choicegames.voting_banzhaf(votes, quota, normalise=True)
    strict = choicegames.voting_shapley(votes, quota + 1)

    held = {s: votes[list(s)].sum() for s in coalitions(range(4))}
    swings = [[s for s in held if i not in s and held[s] < quota <= held[s | {i}]] for i in range(4)]
    orders = [sum(6 if len(s) == 3 else 2 for s in own) for own in swings]
    rows = ([i, ", ".join(f"${tex(s)}$" for s in own) or "none", orders[i]] for i, own in enumerate(swings))
    return Problem(
        question="Four hospitals hold votes in proportion to their records. "
        "Licensing the pooled data takes at "
        f"least {quota} of the {total} votes, and the fee is split by the Shapley value of this game.\n\n"
        + table(["Hospital", 0, 1, 2, 3], ["Votes", *votes]),
        blanks=[
            Blank(
                "Find the Shapley values of hospitals 0, 1, 2 and 3.",
                values,
                [
                    Mistake(votes / total, "These are shares of the votes. Count who tips the balance."),
                    Mistake(banzhaf, "You counted all swings alike. Weight each by its number of orders."),
                    Mistake(strict, "A coalition that has exactly the quota wins."),
                ],
            )
        ],
        steps=[
            f"List each hospital's swings: the coalitions with under {quota} votes that it "
            f"lifts to {quota} or "
            "more. A swing of one or two hospitals stands for 2 orders, and a swing of three for 6.\n\n"
            + table(["Hospital", "Swings", "Orders"], *rows),
            f"Exactly one hospital tips each order, so the counts add up to 24. "
            f"Divide by 24 to get ${tex(values)}$.",
        ],
        given={"votes": votes.tolist(), "quota": quota},
    )

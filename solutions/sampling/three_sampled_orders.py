# ---
# title: Three sampled orders
# points: 4
# minutes: 14
# template: true
# ---

# %% [markdown]
# **Permutation sampling** draws orders of the owners. In each order it credits every owner with what they
# add to the *prefix* of owners before them, and it averages each owner's credits over the orders.
#
# **Truncation** (Ghorbani and Zou, 2019) saves training runs. As soon as a prefix $P$ has $|U(N) - U(P)|$
# below a tolerance, every owner after that prefix is credited with 0. These zeros count in the averages.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import listed
from solutions.shapley._games import accuracy_game, by_coalition, credit_table


def draw(rng: Random) -> Problem | None:
    v, tol = accuracy_game(rng, 4), rng.randint(3, 8)
    orders = np.array(rng.sample(choicegames.all_rankings(4).tolist(), 3))
    scores = choicegames.prefix_worths(v, orders)
    gaps = np.abs(v[-1] - scores)
    stops = (gaps < tol).argmax(axis=1)
    if (gaps == tol).any() or (stops < 4).sum() not in (1, 2):
        return None
    plain = choicegames.permutation_shapley(v, orders)
    truncated = choicegames.truncated_shapley(v, orders, tol)

    places = np.argsort(orders)
    credits = np.take_along_axis(np.diff(scores), places, axis=1)
    reached = places < stops[:, None]
    kept = credits * reached
    cuts = [
        f"The order {listed(order)} stops at {row[stop]:g}, after owner {order[stop - 1]}."
        for order, row, stop in zip(orders, scores, stops)
        if stop < 4
    ]
    return Problem(
        question="A company samples three orders of its four data owners. The table gives the accuracy, in "
        "percent, of a model trained on each prefix.\n\n"
        + table(
            ["Order", "No data", "First owner", "First two", "First three", "All four"],
            *([listed(order), *row] for order, row in zip(orders, scores)),
        ),
        blanks=[
            Blank(
                "Estimate the Shapley values of owners 0, 1, 2 and 3, without truncation.",
                plain,
                [
                    Mistake(
                        np.diff(scores).mean(axis=0),
                        "You averaged by position. Credit the owner who arrives.",
                    ),
                    Mistake(
                        plain + v[0] * (places == 0).mean(axis=0), "A model with no data does not score 0."
                    ),
                    Mistake(3 * plain, "These are totals. Average them over the orders."),
                ],
            ),
            Blank(
                f"Estimate them again, truncating with a tolerance of {tol} percentage points.",
                truncated,
                [
                    Mistake(plain, "Nothing is truncated here, but some prefix comes within the tolerance."),
                    Mistake(
                        kept.sum(axis=0) / reached.sum(axis=0),
                        "Divide by the number of orders, even for an owner who was cut off in some.",
                    ),
                    Mistake(
                        (credits * (places < np.where(stops < 4, stops - 1, 4)[:, None])).mean(axis=0),
                        "The owner who brings the score within the tolerance keeps that credit.",
                    ),
                ],
            ),
        ],
        steps=[
            "Credit each change of accuracy to the owner who has just arrived.\n\n"
            + credit_table(orders, credits, "Owner"),
            f"Divide the totals by 3 to get ${tex(plain)}$. "
            f"They add up to ${v[-1]:g} - {v[0]:g} = {v[-1] - v[0]:g}$.",
            f"An order is cut once its accuracy is less than {tol} from {v[-1]:g}. {' '.join(cuts)}\n\n"
            + credit_table(orders, kept, "Owner"),
            f"Divide these totals by 3 as well, to get ${tex(truncated)}$.",
        ],
        given={"worth": by_coalition(v), "orders": orders.tolist(), "tol": tol},
    )

# ---
# title: A pivot update
# points: 4
# minutes: 16
# template: true
# ---

# %% [markdown]
# The **pivot** method reuses the sampled orders of the old owners. It puts the newcomer into each order
# at a random *slot*, the number of old owners who come first. Those owners add what they added before.
# Their credits, summed and divided by the number of orders, are the **left part** $L_i$. Only the
# newcomer and the owners after the slot need new training runs. The new estimate is each owner's mean
# credit over the longer orders.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added, listed
from solutions.shapley._games import accuracy_game, by_coalition, credit_table, joining_table


def draw(rng: Random) -> Problem | None:
    v = accuracy_game(rng, 4)
    orders = np.array(rng.sample(choicegames.all_rankings(3).tolist(), 3))
    slots = np.array(rng.sample(range(4), 3))
    before = np.argsort(orders) < slots[:, None]
    if not before.any(axis=0).all():
        return None
    old_game = choicegames.remove_players(v, [3])
    left = choicegames.pivot_left(old_game, orders, slots)
    update = choicegames.pivot_add_same(v, orders, slots, choicegames.prefix_worths(old_game, orders))

    old = choicegames.permutation_shapley(old_game, orders)
    credits = np.array([choicegames.marginal_vector(v, order) for order in update.orders])
    sums = ", ".join(f"${added(credits[before[:, i], i])}$ for owner {i}" for i in range(3))
    return Problem(
        question="A company has valued data owners 0, 1 and 2 from three sampled orders. "
        "Now owner 3 joins.\n\n"
        + table(["Stored order", *map(listed, orders)], ["Slot of owner 3", *slots])
        + "\n\nThese are the accuracies, in percent, without and with the newcomer. "
        "You may not need them all.\n\n" + joining_table(v, 3),
        blanks=[
            Blank(
                "Find the left parts of owners 0, 1 and 2.",
                left,
                [
                    Mistake(
                        3 * left / before.sum(axis=0),
                        "Divide by the number of orders, not by how often the owner came before the slot.",
                    ),
                    Mistake(
                        old / 2,
                        "The left part is not half of the old estimate. See who comes before each slot.",
                    ),
                    Mistake(
                        old, "These are the old estimates. Keep only the credits earned before the slot."
                    ),
                ],
            ),
            Blank(
                "Find the new estimates for owners 0, 1, 2 and 3.",
                update.values,
                [
                    Mistake(
                        [*old, update.values[3]],
                        "An owner after the slot now joins a coalition that holds the newcomer, so the "
                        "credit changes.",
                    ),
                    Mistake(
                        update.values - [*left, 0], "These are only the new credits. Add the left parts."
                    ),
                ],
                weight=2,
            ),
        ],
        steps=[
            "Put owner 3 into each order, and credit each owner with what they add to those before them.\n\n"
            + credit_table(update.orders, credits, "Owner"),
            f"The credits earned before owner 3 arrives are {sums}. Divide by 3 to get $L = {tex(left)}$.",
            f"Divide the totals by 3 to get ${tex(update.values)}$. As a check, they add up to "
            f"${v[-1]:g} - {v[0]:g} = {v[-1] - v[0]:g}$.",
        ],
        given={"worth": by_coalition(v), "orders": orders.tolist(), "slots": slots.tolist()},
    )

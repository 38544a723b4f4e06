# ---
# title: Paying three hospitals
# points: 3
# minutes: 12
# template: true
# ---

# %% [markdown]
# The **marginal vector** of an order of arrival gives each player what they add to those who came before.
# The first to arrive adds to the empty coalition. The Shapley value is the mean of the marginal vectors
# of all the orders.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, tex
from solutions.gumbel._paper import listed
from solutions.shapley._games import accuracy_game, by_coalition, credit_table, game_table


def draw(rng: Random) -> Problem | None:
    v = accuracy_game(rng, 3)
    orders = choicegames.all_rankings(3)
    shown = rng.randrange(1, 6)
    order = orders[shown]
    vectors = np.array([choicegames.marginal_vector(v, each) for each in orders])
    values = choicegames.shapley_value(v)

    vector, from_zero = vectors[shown], np.append(0, v[1:])
    scores = v[0] + np.cumsum([0, *vector[order]])
    return Problem(
        question="Three hospitals pool their records. "
        "The worth $v(S)$ is the accuracy, in percent, of a model "
        "trained on the records of $S$.\n\n" + game_table(v),
        blanks=[
            Blank(
                f"They arrive in the order {listed(order)}. What do hospitals 0, 1 and 2 add?",
                vector,
                [
                    Mistake(vector[order], "These are in order of arrival. List them by hospital."),
                    Mistake(
                        choicegames.marginal_vector(from_zero, order),
                        "The first to arrive gets no credit for what a model without data scores.",
                    ),
                ],
            ),
            Blank(
                "Find the Shapley values of hospitals 0, 1 and 2.",
                values,
                [
                    Mistake(
                        choicegames.banzhaf_value(v),
                        "You weighted all coalitions alike. Some of them come first in more "
                        "orders than others.",
                    ),
                    Mistake(choicegames.shapley_value(from_zero), "The empty coalition is not worth 0 here."),
                    Mistake(choicegames.leave_one_out_value(v), "That is what each adds on arriving last."),
                ],
                weight=2,
            ),
        ],
        steps=[
            f"In the order {listed(order)} the accuracy runs through ${tex(scores)}$. Give each change to "
            f"the hospital that has just arrived: ${tex(vector)}$.",
            "Do the same for all six orders.\n\n" + credit_table(orders, vectors, "Hospital"),
            f"Divide the totals by 6 to get ${tex(values)}$. As a check, they add up to "
            f"${v[-1]:g} - {v[0]:g} = {v[-1] - v[0]:g}$.",
        ],
        given={"worth": by_coalition(v), "order": order.tolist()},
    )

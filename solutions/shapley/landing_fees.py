# ---
# title: Landing fees
# points: 3
# minutes: 12
# template: true
# ---

# %% [markdown]
# In an **airport game** aircraft $i$ needs a runway that costs $c_i$, and a coalition pays for the
# longest runway that any of its members needs. The Shapley value cuts the runway at every $c_i$,
# and splits the cost of each stretch equally among those who use it.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex


def draw(rng: Random) -> Problem | None:
    costs = rng.sample(range(2, 25), 4)
    leaver = costs.index(min(costs))
    longest = costs.index(max(costs))
    fees = choicegames.airport_shapley(np.array(costs))
    after = choicegames.airport_shapley(np.delete(costs, leaver)).max()

    ends = sorted(costs)
    stretches = np.diff([0, *ends])
    users = np.arange(4, 0, -1)
    rank = [ends.index(cost) for cost in costs]
    rows = zip((f"{end - cost} to {end}" for end, cost in zip(ends, stretches)), users, stretches / users)
    return Problem(
        question="Four aircraft share one runway.\n\n" + table(["Aircraft", 0, 1, 2, 3], ["Cost", *costs]),
        blanks=[
            Blank(
                "Find the Shapley fees of aircraft 0, 1, 2 and 3.",
                fees,
                [
                    Mistake(np.sort(fees), "These fees are sorted. Give each to the aircraft that owes it."),
                    Mistake(
                        (stretches / users)[rank],
                        "Each aircraft pays here for its last stretch only. It uses the earlier ones too.",
                    ),
                    Mistake(
                        np.array(costs) * max(costs) / sum(costs),
                        "These fees are in proportion to the costs. Split each stretch among its users.",
                    ),
                ],
                weight=2,
            ),
            Blank(
                f"Aircraft {leaver} moves to another airport. What does aircraft {longest} pay now?",
                after,
                [
                    Mistake(fees[longest], "That is its old fee. The first stretch has lost a user."),
                    Mistake(
                        fees[longest] - ends[0] / 4,
                        "You dropped the first stretch, but the others still need it and must pay for it.",
                    ),
                ],
            ),
        ],
        steps=[
            "Cut the runway at each cost.\n\n" + table(["Stretch", "Users", "Each pays"], *rows),
            f"An aircraft pays for every stretch up to its own cost, which gives ${tex(fees)}$. "
            f"As a check, the fees add up to {max(costs)}.",
            f"Without aircraft {leaver}, three share the stretch from 0 to {ends[1]}, so aircraft {longest} "
            f"pays ${ends[1]}/3 + {stretches[2]}/2 + {stretches[3]} = {tex(after)}$.",
        ],
        given={"costs": costs, "leaver": leaver, "longest": longest},
    )

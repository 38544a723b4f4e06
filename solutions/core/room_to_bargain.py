# ---
# title: Room to bargain
# points: 3
# minutes: 12
# template: true
# ---

# %% [markdown]
# The **excess** of a coalition $S$ at an allocation $x$ is $v(S) - x(S)$: what it would gain by walking
# out. An efficient allocation is in the core exactly when no excess is positive.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import split
from solutions.shapley._games import by_coalition, game_table

PAIRS = [[0, 1], [0, 2], [1, 2]]


def draw(rng: Random) -> Problem | None:
    singles = np.array([rng.randint(1, 6) for _ in range(3)])
    surplus = rng.randint(7, 12)
    gains = np.array([rng.randint(3, surplus - 1) for _ in PAIRS])
    pairs, whole = singles[PAIRS].sum(axis=1) + gains, singles.sum() + surplus
    x = singles + split(rng, surplus, 3)
    i, j, k = rng.sample(range(3), 3)
    v = choicegames.game_from_list([*singles, *pairs, whole], "size")
    excess = choicegames.excesses(v, x)[[choicegames.coalition_index(pair) for pair in PAIRS]]
    if (
        gains.sum() >= 2 * surplus or excess.max() <= 0
    ):  # the core must have room, and the offer lie outside it
        return None
    payments = choicegames.core_vertices(v)[:, i]
    low, high = payments.min(), payments.max()

    rest = pairs[::-1]  # the worth of the pair without each hospital
    most = whole - rest
    rows = zip(map(set, PAIRS), pairs, pairs - excess, excess)
    return Problem(
        question="Three hospitals can pool their records. Each coalition would earn this much.\n\n"
        + game_table(v)
        + f"\n\nA mediator offers hospitals 0, 1 and 2 the payments $x = {tex(x)}$.",
        blanks=[
            Blank(
                r"Find the excesses of $\{0, 1\}$, $\{0, 2\}$ and $\{1, 2\}$.",
                excess,
                [
                    Mistake(-excess, "The sign is reversed: an excess is the worth less the payment."),
                    Mistake(
                        gains,
                        "Compare each pair's worth with its payments, not with its members' own worths.",
                    ),
                ],
            ),
            Blank(
                f"Over all points of the core, find the least and the most that hospital {i} is paid.",
                [low, high],
                [
                    Mistake(
                        [singles[i], high],
                        "If it gets only its own worth, one of the other two must get more than "
                        "the core allows.",
                    ),
                    Mistake(
                        [low, singles[i] + surplus],
                        "The other two can walk out together, not only one at a time.",
                    ),
                    Mistake([singles[i], singles[i] + surplus], "These bounds ignore the pairs."),
                ],
                weight=2,
            ),
        ],
        steps=[
            "Subtract each pair's payments from its worth. Some excess is positive, so the offer is not in "
            "the core.\n\n" + table(["Pair", "Worth", "Paid", "Excess"], *rows),
            f"In the core a pair gets at least its worth, so the third hospital gets at most "
            f"{whole} less that. "
            rf"The core is therefore the set of payments that add up to {whole} with "
            + ", ".join(rf"${singles[h]} \le x_{h} \le {most[h]}$" for h in range(3))
            + ".",
            rf"Hospital {i} gets least when the others get most: $\max({singles[i]},\ {whole} - {most[j]} - "
            rf"{most[k]}) = {tex(low)}$. It gets most when they get least: $\min({most[i]},\ {whole} - "
            rf"{singles[j]} - "
            f"{singles[k]}) = {tex(high)}$.",
        ],
        given={"worth": by_coalition(v), "offer": x.tolist(), "hospital": i},
    )

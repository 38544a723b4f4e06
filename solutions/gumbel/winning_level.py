# ---
# title: The winner and the winning level
# points: 4
# minutes: 12
# template: true
# ---

# %% [markdown]
# Let $H_j = v_j + G_j$ with independent standard Gumbel noise, and let $W = \sum_k e^{v_k}$. Then answer
# $j$ wins with probability $e^{v_j}/W$. The winning level $\max_k H_k$ has the law of $\log W + G$, where
# $G$ is standard Gumbel, and is independent of who wins. Multiplying every $H_j$ by one positive number
# does not change the winner.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added, logs


def draw(rng: Random) -> Problem | None:
    worths = np.array(rng.sample(range(2, 10), 3))
    item, bar = rng.randrange(3), rng.choice([10, 20, 30, 40])
    v, total = np.log(worths), worths.sum()
    mean = choicegames.expected_maximum(v)
    joint = choicegames.winner_level_cdf(v, np.log(bar))[item]
    careful = choicegames.softmax(2 * v)

    share, below = worths[item] / total, np.exp(-total / bar)
    return Problem(
        question="An annotator picks one of three answers, and perceives each with standard Gumbel noise.\n\n"
        + table(["Answer", 0, 1, 2], ["Utility $v_j$", *logs(worths)]),
        blanks=[
            Blank(
                "Find the mean of the winning level.",
                mean,
                [
                    Mistake(np.log(total), "Standard Gumbel noise does not have mean 0."),
                    Mistake(
                        v.max() + np.euler_gamma,
                        "That is the mean level of the best answer. "
                        "When another one wins, the level is higher.",
                    ),
                ],
            ),
            Blank(
                rf"Find the probability that answer {item} wins and the winning level is at "
                rf"most $\log {bar}$.",
                joint,
                [
                    Mistake(below, "That is the chance of so low a level, whoever wins."),
                    Mistake(
                        share * np.exp(-worths[item] / bar),
                        "You used this answer's own law. Given that it wins, its level has the law "
                        "of the maximum.",
                    ),
                    Mistake(
                        share * (1 - below), "That is the chance of winning above the level, not below it."
                    ),
                ],
            ),
            Blank(
                "A more careful annotator has half the noise: $H_j = v_j + G_j/2$. "
                "Find the chances that they pick answers 0, 1 and 2.",
                careful,
                [
                    Mistake(
                        worths / total, "These are the first annotator's chances. The noise's scale matters."
                    ),
                    Mistake(
                        choicegames.softmax(v / 2),
                        "You halved the utilities. Less noise should favour the best answer more.",
                    ),
                ],
            ),
        ],
        steps=[
            rf"$W = {added(worths)} = {total}$, so the mean level is $\log {total} + \gamma = {tex(mean)}$.",
            rf"Answer {item} wins with probability ${worths[item]}/{total}$. The level is at most "
            rf"$\log {bar}$ with probability "
            rf"$F(\log {bar} - \log {total}) = e^{{-{total}/{bar}}} = {tex(below)}$. "
            f"The two events are independent, so multiply: ${tex(joint)}$.",
            "The largest $v_j + G_j/2$ is also the largest $2 v_j + G_j$. "
            "So the chances are in proportion to "
            f"$e^{{2 v_j}} = {tex(worths**2)}$. Divide by their sum, {(worths**2).sum()}.",
        ],
        given={"worths": worths.tolist(), "item": item, "bar": bar},
    )

# ---
# title: One draw of Gumbel noise
# points: 3
# minutes: 10
# template: true
# ---

# %% [markdown]
# To sample from probabilities $p_j$, add independent standard Gumbel noise to their logarithms, $H_j =
# \log p_j + G_j$, and take the largest: this is the **Gumbel-max** trick. Sorting the $H_j$ samples a
# whole ranking. The **Gumbel-softmax** at temperature $\tau$ replaces the hard choice by the weights
#
# $$y_j = \frac{e^{H_j/\tau}}{\sum_k e^{H_k/\tau}}.$$

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import listed, logs, split


def draw(rng: Random) -> Problem | None:
    tenths = split(rng, 10, 4)
    factors = np.array(rng.sample([0.5, 1, 2, 3, 4], 4))
    products = tenths * factors
    p, noise = tenths / 10, np.log(factors)
    if len(set(products)) < 4 or len(set(tenths / factors)) < 4 or (products % 1).any():
        return None
    soft = choicegames.gumbel_softmax(np.log(p), noise, 0.5)
    ranking = np.argsort(-soft)

    return Problem(
        question="A language model samples one of four answers. Here are its probabilities and the noise "
        "that it drew.\n\n" + table(["Answer", 0, 1, 2, 3], ["$p_j$", *p], ["$G_j$", *logs(factors)]),
        blanks=[
            Blank(
                "List the four answers in the sampled ranking, best first.",
                ranking,
                [
                    Mistake(
                        np.argsort(-p - noise),
                        "Add the noise to the logarithms of the probabilities. Here it drowns them.",
                    ),
                    Mistake(
                        np.argsort(factors / p), "You subtracted the noise. Gumbel noise is not symmetric."
                    ),
                ],
            ),
            Blank(
                r"Find the Gumbel-softmax weights of answers 0, 1, 2 and 3 at $\tau = 1/2$.",
                soft,
                [
                    Mistake(products / products.sum(), "These are the weights at temperature 1."),
                    Mistake(
                        choicegames.gumbel_softmax(np.log(p), noise, 2),
                        "You multiplied by the temperature. A low one should sharpen the weights.",
                    ),
                    Mistake(
                        choicegames.softmax(2 * np.log(p) + noise),
                        "The temperature divides the noise too, not only the log-probabilities.",
                    ),
                ],
                weight=2,
            ),
        ],
        steps=[
            f"No logarithm is needed, as $e^{{H_j}} = p_j e^{{G_j}} = {tex(products / 10)}$. "
            f"From the largest down, the answers are {listed(ranking)}.",
            rf"At $\tau = 1/2$, $e^{{H_j/\tau}}$ is the square of $e^{{H_j}}$. Times 100, the squares are "
            f"${tex(products**2)}$. Divide by their sum, {(products**2).sum():g}.",
        ],
        given={"tenths": tenths.tolist(), "factors": factors.tolist()},
    )

# ---
# title: Shares of a nest of paraphrases
# points: 4
# minutes: 12
# template: true
# ---

# %% [markdown]
# **Nested logit** puts similar answers in one nest. For a nest $m$, let $Z_m = \sum_k e^{V_k/\lambda}$,
# summed over its answers that are on the menu. The annotator picks a nest, and then an answer $j$ in it:
#
# $$P(j) = \frac{Z_m^\lambda}{\sum_l Z_l^\lambda} \cdot \frac{e^{V_j/\lambda}}{Z_m}.$$

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added, logs

# The squares of each add up to a square, so that the shares are fractions.
TRIPLES = [(1, 2, 2), (2, 3, 6), (2, 4, 4), (1, 4, 8), (4, 4, 7), (2, 6, 9), (3, 6, 6), (6, 6, 7)]


def draw(rng: Random) -> Problem | None:
    alone, gone = rng.sample(range(4), 2)
    twins = np.array(rng.sample(rng.choice(TRIPLES), 3))
    own = rng.randint(2, 9)
    worths = np.insert(twins, alone, own)
    v, nest, stay = np.log(worths), np.arange(4) != alone, np.arange(4) != gone
    shares = choicegames.nested_logit_probs(v, nest.astype(int), 0.5)
    after = choicegames.nested_logit_probs(v[stay], nest[stay].astype(int), 0.5)[~nest[stay]][0]

    z = (twins**2).sum()
    root, left = round(z**0.5), z - worths[gone] ** 2
    weights = np.where(nest, worths / twins.sum() ** 0.5, own**0.5)
    return Problem(
        question=f"An annotator picks one of four answers. "
        f"Answer {alone} has a nest to itself, and the other "
        "three are paraphrases that share a nest. Take $\\lambda = 1/2$.\n\n"
        + table(["Answer", 0, 1, 2, 3], ["Utility $V_j$", *logs(worths)]),
        blanks=[
            Blank(
                "Find the shares of answers 0, 1, 2 and 3.",
                shares,
                [
                    Mistake(
                        choicegames.softmax(v), "These are the shares of plain logit, which has no nests."
                    ),
                    Mistake(
                        choicegames.softmax(2 * v),
                        "Raise each nest's sum to the power λ before nests compete.",
                    ),
                    Mistake(weights / weights.sum(), "Divide the utilities by λ inside each nest."),
                ],
                weight=2,
            ),
            Blank(
                f"Answer {gone} is withdrawn. Find the new share of answer {alone}.",
                after,
                [
                    Mistake(
                        shares[alone] / (1 - shares[gone]),
                        "Rescaling the old shares assumes IIA. The other paraphrases gain more than that.",
                    ),
                    Mistake(shares[alone], "That is its old share. The other nest's sum has lost a term."),
                    Mistake(
                        own / worths[stay].sum(), "That is plain logit. Two paraphrases still share a nest."
                    ),
                ],
            ),
        ],
        steps=[
            rf"With $\lambda = 1/2$, $e^{{V_j/\lambda}}$ is the square of $e^{{V_j}}$. The paraphrases have "
            rf"$Z = {added(twins**2)} = {z}$ and $Z^\lambda = {root}$. Answer {alone} has $Z = {own**2}$ and "
            rf"$Z^\lambda = {own}$.",
            f"So answer {alone} gets ${own}/{own + root}$, and the paraphrases get ${root}/{own + root}$ "
            f"together. They split it in the ratio ${' : '.join(map(str, twins**2))}$, which gives "
            f"${tex(shares)}$.",
            f"Without answer {gone} the paraphrases have $Z = {left}$, so answer {alone} gets "
            rf"${own}/({own} + \sqrt{{{left}}}) = {tex(after)}$.",
        ],
        given={"worths": worths.tolist(), "alone": alone, "gone": gone},
    )

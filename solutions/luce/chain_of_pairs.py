# ---
# title: From three pairs to a menu
# points: 3
# minutes: 10
# template: true
# ---

# %% [markdown]
# Under IIA, choices follow **Luce's rule**: $P(j \mid S) = w_j / \sum_{k \in S} w_k$. Only the ratios of
# the worths matter.

# %%
from itertools import pairwise
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added


def draw(rng: Random) -> Problem | None:
    worths = np.array(rng.sample(range(1, 10), 4))
    chain = rng.sample(range(4), 4)
    first, last = chain[0], chain[-1]
    firsts, seconds = worths[chain[:-1]], worths[chain[1:]]
    if np.gcd(firsts, seconds).max() == 1:  # else the worths could be copied from the fractions
        return None
    ends = choicegames.luce_probs(worths, [first, last])[first]
    shares = choicegames.luce_probs(worths)

    wins, odds = firsts / (firsts + seconds), firsts / seconds
    pairs = [f"{a} against {b}" for a, b in pairwise(chain)]
    unchained = np.append(odds, 1)[np.argsort(chain)]
    return Problem(
        question="Annotators compared three pairs out of four answers. Assume IIA.\n\n"
        + table(["Pair", *pairs], ["Chance that the first is picked", *wins]),
        blanks=[
            Blank(
                f"Find the chance that answer {first} is picked against answer {last}.",
                ends,
                [
                    Mistake(
                        wins.prod(), "You multiplied probabilities along the chain. It is odds that multiply."
                    ),
                    Mistake(odds.prod(), "These are the odds. Turn them into a probability."),
                    Mistake(1 - ends, "That is the other answer's chance."),
                ],
            ),
            Blank(
                "All four are shown together. Find the chances of answers 0, 1, 2 and 3.",
                shares,
                [
                    Mistake(
                        choicegames.luce_probs(1 / worths),
                        "Your ratios are upside down: the answer that wins a pair has the larger worth.",
                    ),
                    Mistake(
                        choicegames.luce_probs(unchained),
                        "Each pair's odds compare two neighbours. Put all the worths on one scale first.",
                    ),
                ],
                weight=2,
            ),
        ],
        steps=[
            "A chance $p$ gives the ratio of worths $p/(1 - p)$: "
            + ", ".join(f"$w_{a}/w_{b} = {tex(ratio)}$" for a, b, ratio in zip(chain, chain[1:], odds))
            + ".",
            f"Any scale will do. Taking $w_{last} = {worths[last]}$ and working back along the chain gives "
            f"$w = {tex(worths)}$ for answers 0 to 3.",
            f"Answer {first} beats answer {last} with probability "
            f"${worths[first]}/({added(worths[[first, last]])}) = {tex(ends)}$.",
            f"On the full menu, divide each worth by ${added(worths)} = {worths.sum()}$.",
        ],
        given={"chain": chain, "wins": wins.tolist()},
    )

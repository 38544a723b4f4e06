# ---
# title: The chances of a ranking
# points: 4
# minutes: 12
# template: true
# ---

# %% [markdown]
# In the **Plackett–Luce** model an annotator ranks from the top down. Each place goes to one of the
# answers that are still unranked, with a probability in proportion to its worth $w_j$.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import listed, split


def draw(rng: Random) -> Problem | None:
    worths = split(rng, rng.choice([10, 12]), 4)
    ranking = rng.sample(range(4), 4)
    item, a, b, gone = rng.sample(range(4), 4)
    s, total = np.log(worths), worths.sum()
    whole = choicegames.plackett_luce_prob(s, ranking)
    if len(set(worths)) < 3 or whole < 0.02:
        return None
    others = sorted([a, b, gone])
    rankings = choicegames.all_rankings(4)
    second = choicegames.plackett_luce_prob(s, rankings[rankings[:, 1] == item]).sum()
    last = choicegames.last_place_probs(s[[item, a, b]])[0]

    three = worths[[item, a, b]]
    return Problem(
        question="An annotator ranks four answers by the Plackett–Luce model.\n\n"
        + table(["Answer", 0, 1, 2, 3], ["Worth", *worths]),
        blanks=[
            Blank(
                f"Find the probability of the ranking {listed(ranking)}, best first.",
                whole,
                [
                    Mistake(
                        np.prod(worths[ranking[:3]] / total),
                        "The denominator must shrink: a ranked answer no longer competes.",
                    ),
                    Mistake(
                        choicegames.plackett_luce_prob(s, ranking[::-1]), "You read the ranking worst first."
                    ),
                ],
            ),
            Blank(
                f"Find the probability that answer {item} comes second.",
                second,
                [
                    Mistake(worths[item] / total, "That is its chance of coming first."),
                    Mistake(
                        np.mean(worths[item] / (total - worths[others])),
                        "The other answers are not equally likely to come first. "
                        "Weight each case by its chance.",
                    ),
                ],
            ),
            Blank(
                f"Answer {gone} is withdrawn and the other three are ranked afresh. "
                f"Find the probability that answer {item} comes last.",
                last,
                [
                    Mistake(
                        choicegames.luce_probs(1 / three)[0],
                        "Last place is not in proportion to 1/worth. Add up the rankings that end in it.",
                    ),
                    Mistake(
                        np.prod(three[1:] / (three[1:] + three[0])),
                        "Losing to one answer and losing to the other are not independent events.",
                    ),
                ],
            ),
        ],
        steps=[
            f"Divide each worth by the total that is still unranked: ${_stages(worths, ranking[:3], total)} "
            f"= {tex(whole)}$. The last place is forced.",
            f"Add over the answers that could come first, with answer {item} next: $"
            + " + ".join(_stages(worths, [first, item], total) for first in others)
            + f" = {tex(second)}$.",
            f"The three worths add up to {three.sum()}. Answer {item} is last in the rankings "
            f"({a}, {b}, {item}) and ({b}, {a}, {item}): ${_stages(worths, [a, b], three.sum())} + "
            f"{_stages(worths, [b, a], three.sum())} = {tex(last)}$.",
        ],
        given={"worths": worths.tolist(), "ranking": ranking, "item": item, "gone": gone},
    )


def _stages(worths: np.ndarray, top: list[int], total: int) -> str:
    return r" \cdot ".join(
        rf"\frac{{{worths[j]}}}{{{total - worths[top[:t]].sum()}}}" for t, j in enumerate(top)
    )

# ---
# title: Two kinds of annotator
# points: 3
# minutes: 10
# template: true
# ---

# %% [markdown]
# In a **mixed logit** each kind of annotator follows a logit with utilities of its own. The chance that a
# randomly drawn annotator picks an answer is the mean of the kinds' chances, weighted by how common each
# kind is.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import logs, split


def draw(rng: Random) -> Problem | None:
    totals = rng.choice([(10, 5), (5, 10), (10, 8), (8, 10)])
    worths = np.array([split(rng, total, 3) for total in totals])
    percent, gone = rng.choice([20, 40, 60, 80]), rng.randrange(3)
    if worths[0].argmax() == worths[1].argmax():
        return None
    v, mix = np.log(worths), np.array([percent, 100 - percent]) / 100
    pair = [j for j in range(3) if j != gone]
    shares = choicegames.mixed_logit_probs(v, mix)
    after = choicegames.mixed_logit_probs(v[:, pair], mix)[0]

    each = worths / worths.sum(axis=1, keepdims=True)
    on_pair = worths[:, pair[0]] / worths[:, pair].sum(axis=1)
    predicted = shares[pair[0]] / shares[pair].sum()
    return Problem(
        question=f"Of the annotators, {percent}% are experts and the rest are novices. "
        "These are their utilities for three answers.\n\n"
        + table(["Answer", 0, 1, 2], ["Experts", *logs(worths[0])], ["Novices", *logs(worths[1])]),
        blanks=[
            Blank(
                "Find the chances that a random annotator picks answers 0, 1 and 2.",
                shares,
                [
                    Mistake(
                        choicegames.softmax(mix @ v), "You averaged the utilities. Average the probabilities."
                    ),
                    Mistake(each.mean(axis=0), "The two kinds are not equally common."),
                    Mistake(
                        choicegames.luce_probs(mix @ worths),
                        "Turn each kind's exponentials into probabilities before you mix them.",
                    ),
                ],
            ),
            Blank(
                f"Answer {gone} is withdrawn. Find the chance that a random annotator picks "
                f"answer {pair[0]}.",
                after,
                [
                    Mistake(
                        predicted, "Rescaling the mixed shares assumes IIA, which holds only within a kind."
                    ),
                    Mistake(on_pair.mean(), "Weight each kind by how common it is."),
                ],
            ),
        ],
        steps=[
            f"Divide each kind's $e^{{V_j}}$ by their sum. Experts choose with the probabilities "
            f"${tex(each[0])}$, and novices with ${tex(each[1])}$.",
            f"Weight these by {mix[0]:g} and {mix[1]:g} to get ${tex(shares)}$.",
            f"On the pair, work out each kind afresh and mix again: ${mix[0]:g} \\cdot {tex(on_pair[0])} + "
            f"{mix[1]:g} \\cdot {tex(on_pair[1])} = "
            f"{tex(after)}$. IIA would predict ${tex(predicted)}$, so it "
            "fails for the crowd although each kind obeys it.",
        ],
        given={"worths": worths.tolist(), "percent": percent, "gone": gone},
    )

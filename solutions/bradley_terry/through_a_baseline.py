# ---
# title: Two models that never met
# points: 4
# minutes: 10
# template: true
# ---

# %% [markdown]
# If one model beats another $w$ times and loses $l$ times, the fitted gap between their scores is
# $\log(w/l)$, with variance $1/w + 1/l$. When the pairs that met form no cycle, each gap is fitted from
# its own pair's votes alone, so the gaps are independent. A **standard error** is the square root of a
# variance, and a 95% interval reaches 1.96 standard errors to each side of the estimate.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex

COUNTS = [4, 5, 8, 10, 20, 25, 40, 50]  # their reciprocals are short decimals


def draw(rng: Random) -> Problem | None:
    (w0, l0), (w1, l1) = votes = [rng.sample(COUNTS, 2) for _ in range(2)]
    (gap0, error0), (gap1, error1) = (choicegames.bt_two_items(*pair) for pair in votes)
    gap, error = gap0 - gap1, np.hypot(error0, error1)
    if max(abs(gap0), abs(gap1)) > 1.7:
        return None
    sides = np.array([-1, 1])
    low, high = interval = gap + 1.96 * error * sides

    verdict = "holds 0, so the votes do not settle which is better"
    if low * high > 0:
        verdict = f"excludes 0, so the votes favour model {int(gap < 0)}"
    return Problem(
        question="A leaderboard compares two new language models with a baseline, but never with "
        "each other.\n\n" + table(["Model", "Wins against the baseline", "Losses"], [0, w0, l0], [1, w1, l1]),
        blanks=[
            Blank(
                "Find the fitted gap $s_0 - s_1$.",
                gap,
                [
                    Mistake(
                        gap0 + gap1, "Both gaps are measured from the baseline. Mind the direction of each."
                    ),
                    Mistake(
                        w0 / (w0 + l0) - w1 / (w1 + l1), "That is a gap in win rates. Scores are log-odds."
                    ),
                    Mistake(gap / np.log(10), "Use natural logarithms."),
                ],
            ),
            Blank(
                "Find its standard error.",
                error,
                [
                    Mistake(error0 + error1, "You added standard errors. It is variances that add."),
                    Mistake(error**2, "That is the variance."),
                    Mistake(
                        abs(error0**2 - error1**2) ** 0.5,
                        "Variances add even when the estimates are subtracted.",
                    ),
                ],
            ),
            Blank(
                "Find the lower and upper ends of its 95% interval.",
                interval,
                [
                    Mistake(gap + error * sides, "This reaches only one standard error to each side."),
                    Mistake(
                        gap + 1.96 * error**2 * sides,
                        "Multiply 1.96 by the standard error, not the variance.",
                    ),
                ],
                within=0.01,
            ),
        ],
        steps=[
            rf"Model 0 stands $\log({w0}/{l0})$ above the baseline and model 1 stands $\log({w1}/{l1})$ "
            rf"above it. So $s_0 - s_1 = \log {tex(w0 * l1 / (l0 * w1))} = {tex(gap)}$.",
            f"The variances add: $1/{w0} + 1/{l0} + 1/{w1} + 1/{l1} = {error**2:.4g}$. "
            f"The square root is ${tex(error)}$.",
            rf"The interval is ${tex(gap)} \pm {1.96 * error:.4f}$, or ${tex(interval)}$. It {verdict}.",
        ],
        given={"votes": votes},
    )

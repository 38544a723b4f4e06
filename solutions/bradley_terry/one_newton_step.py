# ---
# title: One Newton step and a standard error
# points: 5
# minutes: 18
# template: true
# ---

# %% [markdown]
# Entry $a$ of the gradient $g$ of the log-likelihood is model $a$'s wins less its expected wins. The
# Hessian is $-L$. A pair that met $n_{ab}$ times has the weight $w_{ab} = n_{ab} \, p (1 - p)$, where $p
# = \sigma(s_a - s_b)$. Then $L_{ab} = -w_{ab}$, and $L_{aa}$ is the sum of the weights of $a$'s pairs.
#
# $L$ has no inverse, so hold one model's score at 0, and strike out its row and column of $L$ and its
# entry of $g$. Let $C$ be the inverse of what is left of $L$. A **Newton step** adds $C g$ to the other
# scores, and the **standard error** of $s_a - s_b$ is $\sqrt{C_{aa} + C_{bb} - 2 C_{ab}}$.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added

PAIRS = [(0, 1), (0, 2), (1, 2)]


def draw(rng: Random) -> Problem | None:
    weights = np.array([rng.randint(1, 4) for _ in PAIRS])
    met = 4 * weights
    wins = np.array([rng.randint(count // 4, 3 * count // 4) for count in met])
    i, j = np.repeat(PAIRS, met, axis=0).T
    y = np.concatenate([np.arange(count) < won for count, won in zip(met, wins)]).astype(int)
    start = np.zeros(3)
    gradient = choicegames.bt_gradient(start, i, j, y)
    covariance = choicegames.bt_covariance(start, i, j)
    to_held = np.array([[1, 0, -1], [0, 1, -1]])
    step = to_held @ covariance @ gradient
    c = to_held @ covariance @ to_held.T
    variance = c[0, 0] + c[1, 1] - 2 * c[0, 1]
    if np.abs([*gradient, *step]).min() < 0.01:
        return None

    w, (d0, d1) = weights[0], weights[0] + weights[1:]
    det = d0 * d1 - w**2
    expected = np.bincount(np.concatenate([i, j])) / 2
    won = gradient + expected
    return Problem(
        question="Annotators voted on three language models. Start from the scores $s = (0, 0, 0)$, and hold "
        "$s_2$ at 0.\n\n"
        + table(
            ["Pair", *(f"{a} against {b}" for a, b in PAIRS)],
            ["Wins of the first", *wins],
            ["Wins of the second", *(met - wins)],
        ),
        blanks=[
            Blank(
                "Find the gradient at the start, for models 0, 1 and 2.",
                gradient,
                [
                    Mistake(2 * gradient, "These are wins less losses. Subtract the expected wins instead."),
                    Mistake(
                        -gradient, "The sign is reversed: a model that wins more than expected should rise."
                    ),
                    Mistake(gradient / met.sum(), "The log-likelihood is a sum over the votes, not a mean."),
                ],
            ),
            Blank(
                "Find $s_0$ and $s_1$ after one Newton step.",
                step,
                [
                    Mistake(
                        gradient[:2] / [d0, d1],
                        "You used only the diagonal of L. Solve both equations together.",
                    ),
                    Mistake(-step, "This step goes downhill. The Hessian is minus L."),
                    Mistake(step / 4, "Each vote adds p(1 − p) to its pair's weight, not 1."),
                ],
                weight=2,
            ),
            Blank(
                "Find the standard error of $s_0 - s_1$, with $C$ taken at the start.",
                variance**0.5,
                [
                    Mistake(variance, "That is the variance."),
                    Mistake(np.trace(c) ** 0.5, "The two scores are correlated. Include their covariance."),
                    Mistake(
                        w**-0.5,
                        "You used only the direct votes. Those against model 2 carry information too.",
                    ),
                ],
                weight=2,
            ),
        ],
        steps=[
            f"At equal scores $p = 1/2$, so each model expects half of its votes: ${tex(expected)}$. "
            f"The wins are ${tex(won)}$, so $g = {tex(gradient)}$.",
            f"Each weight is a quarter of the pair's votes: $w_{{01}} = {w}$, $w_{{02}} = {weights[1]}$ and "
            f"$w_{{12}} = {weights[2]}$. Without model 2,\n\n"
            rf"$$L = \begin{{pmatrix}} {d0} & -{w} \\ -{w} & {d1} \end{{pmatrix}}, \qquad "
            rf"C = \frac{{1}}{{{det}}} \begin{{pmatrix}} {d1} & {w} \\ {w} & {d0} \end{{pmatrix}}.$$",
            f"The step $C g$ gives $s_0 = ({added(gradient[:2] * [d1, w])})/{det} = {tex(step[0])}$ and "
            f"$s_1 = ({added(gradient[:2] * [w, d0])})/{det} = {tex(step[1])}$.",
            rf"The variance of $s_0 - s_1$ is $({d1} + {d0} - 2 \cdot {w})/{det} = {tex(variance)}$, "
            f"and its square root is ${tex(variance**0.5)}$.",
        ],
        given={"wins": wins.tolist(), "met": met.tolist()},
    )

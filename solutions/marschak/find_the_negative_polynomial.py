# ---
# title: Find the negative polynomial
# points: 4
# minutes: 18
# template: true
# ---

# %% [markdown]
# For an answer $j$ on a menu $S$, the **Block–Marschak polynomial** is a sum over all the menus $T$ that
# contain $S$, with $S$ itself among them:
#
# $$K(j, S) = \sum_{T \supseteq S} (-1)^{|T| - |S|} \, P(j \mid T).$$
#
# In a random utility model it is the probability that the answers ranked above $j$ are exactly those
# outside $S$. So a single negative polynomial rules out every such model. A menu of one answer has $P(j
# \mid \{j\}) = 1$.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import added
from solutions.marschak._menus import MENUS, by_menu, menu_table, votes_of_rankers

ANNOTATORS = 100


def draw(rng: Random) -> Problem | None:
    votes = votes_of_rankers(rng, ANNOTATORS)
    j, k = rng.sample(range(4), 2)
    pair = choicegames.coalition_index({j, k})
    # Moving votes within a pair lowers j's polynomial there by as much.
    moved = round(ANNOTATORS * choicegames.block_marschak(votes / ANNOTATORS)[pair, j]) + rng.randint(1, 6)
    votes[pair, [j, k]] += -moved, moved
    p = votes / ANNOTATORS
    if votes[pair, j] <= 0 or not choicegames.is_regular(p):
        return None
    if len(negatives := choicegames.negative_polynomials(p)) != 1:
        return None
    value, single = negatives[0][2], rng.randrange(4)
    polynomials = choicegames.block_marschak(p)
    alone = polynomials[1 << single, single]

    sums = (
        [
            f"$K({i}, {tex(menu)})$",
            f"${added(_terms(p, i, menu))}$",
            polynomials[choicegames.coalition_index(menu), i],
        ]
        for menu in MENUS[:6]
        for i in sorted(menu)
    )
    return Problem(
        question="Annotators chose from every menu of four answers. No answer gains from a larger menu, yet "
        r"exactly one polynomial is negative. It has the form $K(j, \{j, k\})$." + "\n\n" + menu_table(p),
        blanks=[
            Blank(
                "Find $j$ and $k$, in that order.",
                [j, k],
                [Mistake([k, j], "The menu is right, but the polynomial of that answer is not negative.")],
            ),
            Blank(
                "Find the value of the negative polynomial.",
                value,
                [
                    Mistake(value - p[-1, j], "The full menu contains the pair too. Its term is missing."),
                    Mistake(
                        value - 2 * p[-1, j], "The signs alternate: a menu with two more answers is added."
                    ),
                ],
            ),
            Blank(
                f"Find $K({single}, {tex({single})})$.",
                alone,
                [
                    Mistake(alone - 1, "The sum starts with the menu of this answer alone."),
                    Mistake(
                        -alone, "The sign depends on how many answers are added, not on the menu's size."
                    ),
                ],
            ),
        ],
        steps=[
            "For a pair, take the chance on the pair, subtract those on the two triples that "
            "contain it, and add "
            "that on the full menu.\n\n" + table(["Polynomial", "Terms", "Value"], *sums),
            f"Only $K({j}, {tex({j, k})}) = {tex(value)}$ is negative. "
            f"No distribution over rankings gives this table.",
            f"For answer {single} alone, start from 1, subtract its three pairs, add its three triples and "
            f"subtract the full menu: ${added([1, *_terms(p, single, {single})])} = {tex(alone)}$.",
        ],
        given={"table": by_menu(p), "single": single},
    )


def _terms(p: np.ndarray, j: int, menu: set[int]) -> list[float]:
    return [
        (-1) ** len(larger - menu) * p[choicegames.coalition_index(larger), j]
        for larger in MENUS
        if larger >= menu
    ]

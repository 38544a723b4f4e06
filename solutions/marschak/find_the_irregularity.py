# ---
# title: Find the regularity violation
# points: 3
# minutes: 10
# template: true
# ---

# %% [markdown]
# Choices are **regular** if a larger menu never makes an answer more likely: $P(j \mid S \cup \{k\}) \le
# P(j \mid S)$ for every $j$ in $S$. Equality is allowed. Every random utility model is regular, because
# an annotator whose favourite on the larger menu is $j$ also picks $j$ from the smaller one.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.marschak._menus import MENUS, by_menu, menu_table, votes_of_rankers

ANNOTATORS = 50


def draw(rng: Random) -> Problem | None:
    # Small dips are the likeliest to break only one comparison, so the size is fixed before the search.
    dip = rng.randint(1, 6)
    tables = (p for _ in range(40) if (p := _with_a_dip(rng, dip)) is not None)
    p = next((p for p in tables if len(choicegames.regularity_violations(p)) == 1), None)
    if p is None:
        return None
    [(j, index, k, gain)] = choicegames.regularity_violations(p)
    menu = frozenset(choicegames.coalition_members(index))

    chance = {shown: row[j] for shown, row in by_menu(p).items() if j in shown}
    checks = (
        [
            shown,
            f"${chance[shown]:.2f}$",
            ", ".join(f"${chance[shown | {x}]:.2f}$ with {x}" for x in sorted({0, 1, 2, 3} - shown)),
        ]
        for shown in chance
        if len(shown) < 4
    )
    before, after = chance[menu], chance[menu | {k}]
    return Problem(
        question="Annotators chose from every menu of four answers. "
        "In exactly one case, adding an answer $k$ "
        "to a menu $S$ makes one of its answers $j$ more likely.\n\n" + menu_table(p),
        blanks=[
            Blank(
                "Find $j$ and $k$, in that order.",
                [j, k],
                [Mistake([k, j], "Give the answer that gains first, and the one that is added second.")],
            ),
            Blank(
                "Find the menu $S$.",
                menu,
                [Mistake(menu | {k}, "That is the larger menu. Give the menu before the addition.")],
            ),
            Blank(
                r"Find the rise $P(j \mid S \cup \{k\}) - P(j \mid S)$.",
                gain,
                [
                    Mistake(-gain, "Subtract the chance on the smaller menu from that on the larger."),
                    Mistake(after, "That is the chance on the larger menu, not the rise."),
                ],
            ),
        ],
        steps=[
            "Take one column at a time, and compare each menu with those that have one more answer. "
            f"Only the column of answer {j} ever rises.\n\n"
            + table(["Menu $S$", rf"$P({j} \mid S)$", "With one more answer"], *checks),
            f"Adding answer {k} to ${tex(menu)}$ lifts answer {j} by "
            f"${after:.2f} - {before:.2f} = {tex(gain)}$. "
            "So no random utility model gives this table.",
        ],
        given={"table": by_menu(p)},
    )


def _with_a_dip(rng: Random, dip: int) -> np.ndarray | None:
    """Move votes within one menu until an answer has fewer there than on a larger menu."""
    votes = votes_of_rankers(rng, ANNOTATORS)
    menu = rng.choice(MENUS[:-1])
    j, rival = rng.sample(sorted(menu), 2)
    k = rng.choice(sorted({0, 1, 2, 3} - menu))
    small, large = choicegames.coalition_index(menu), choicegames.coalition_index(menu | {k})
    kept = votes[large, j] - dip
    votes[small, [j, rival]] = kept, votes[small, rival] + votes[small, j] - kept
    return votes / ANNOTATORS if kept > 0 and votes[-1].all() else None

"""Choice tables on four answers, for the pen-and-paper problems."""

from itertools import combinations
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import table

MENUS = [set(menu) for size in (2, 3, 4) for menu in combinations(range(4), size)]


def votes_of_rankers(rng: Random, annotators: int) -> np.ndarray:
    """How many pick each answer from each menu, when each annotator keeps to one ranking."""
    rankings = np.array(rng.choices(choicegames.all_rankings(4).tolist(), k=annotators))
    return np.rint(annotators * choicegames.table_from_rankings(rankings))


def by_menu(p: np.ndarray) -> dict[frozenset[int], dict[int, float]]:
    return {frozenset(menu): {j: p[choicegames.coalition_index(menu), j] for j in menu} for menu in MENUS}


def menu_table(p: np.ndarray) -> str:
    rows = (
        [menu, *(f"${row[j]:.2f}$" if j in row else "–" for j in range(4))]
        for menu, row in by_menu(p).items()
    )
    return table(["Menu $S$", *(rf"$P({j} \mid S)$" for j in range(4))], *rows)

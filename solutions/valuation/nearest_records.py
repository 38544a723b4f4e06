# ---
# title: The worth of the nearest records
# points: 4
# minutes: 12
# template: true
# ---

# %% [markdown]
# Sort the $n$ training records by distance from a test patient, and let $a_r$ be 1 if the $r$-th nearest
# has the patient's diagnosis and 0 if not, for $r = 1, \dots, n$. In the **$K$-nearest-neighbour game**,
# $U(S)$ is the number of right diagnoses among the $K$ nearest records of $S$ (all of them, if it has
# fewer), divided by $K$. For $n \ge K$, the Shapley values follow from the farthest record inwards (Jia
# and others, 2019):
#
# $$\varphi_{(n)} = \frac{a_n}{n}, \qquad
# \varphi_{(r)} = \varphi_{(r+1)} + \frac{a_r - a_{r+1}}{\max(r, K)}.$$
#
# The **leave-one-out** value of record $i$ is $U(N) - U(N \setminus \{i\})$.

# %%
from random import Random

import numpy as np

import choicegames
from axiomlab.course.problems import Blank, Mistake, Problem, table, tex
from solutions.gumbel._paper import listed

DIAGNOSES = ["benign", "malignant"]


def draw(rng: Random) -> Problem | None:
    k, size, truth = rng.choice([2, 3]), rng.randint(11, 19), rng.randrange(2)
    distances = np.array(rng.sample(range(1, 10), 5))
    sizes = size + distances * [rng.choice([-1, 1]) for _ in distances]
    labels = np.array([rng.randrange(2) for _ in distances])
    nearest, rank = np.argsort(distances), np.argsort(np.argsort(distances))
    a = (labels == truth).astype(int)[nearest]
    if np.count_nonzero(np.diff(a)) < 2 or (a[:k] == a[k]).all():
        return None
    data = sizes, labels, [size], [truth], k
    values = choicegames.knn_shapley(*data)
    left_out = choicegames.leave_one_out(choicegames.knn_utility(*data), 5)

    by_rank = values[nearest]
    working = [f"${a[-1]}/5$"] + [
        f"${tex(by_rank[r])} + ({a[r - 1]} - {a[r]})/{max(r, k)}$" for r in range(4, 0, -1)
    ]
    rows = zip(range(5, 0, -1), nearest[::-1], a[::-1], working, by_rank[::-1])
    from_zero = np.cumsum([a[-1] / 5, *((a[r] - a[r + 1]) / max(r, k) for r in range(3, -1, -1))])[::-1]
    value_slips = [Mistake(by_rank, "These are in order of distance. List them by record.")]
    if not np.allclose(from_zero, by_rank):
        value_slips.append(Mistake(from_zero[rank], "In the recursion the nearest record has r = 1, not 0."))
    own = (a * (np.arange(5) < k))[rank] / k
    left_slips = [Mistake(-left_out, "The sign is reversed: subtract the utility without the record.")]
    if a[k]:
        left_slips.append(
            Mistake(own, "When a neighbour is left out, the next nearest record takes its place.")
        )
    return Problem(
        question=f"A clinic holds five biopsy records. The test patient has a {DIAGNOSES[truth]} tumour of "
        f"{size} mm, distance is the difference in size, and $K = {k}$.\n\n"
        + table(
            ["Record", *range(5)], ["Size in mm", *sizes], ["Diagnosis", *(DIAGNOSES[y] for y in labels)]
        ),
        blanks=[
            Blank("Find the leave-one-out values of records 0 to 4.", left_out, left_slips),
            Blank("Find the Shapley values of records 0 to 4.", values, value_slips, weight=3),
        ],
        steps=[
            f"The distances are ${tex(distances)}$. From the nearest, the records are {listed(nearest)}, "
            f"so $a = {tex(a)}$.",
            f"Leaving out one of the {k} nearest lets in record {nearest[k]}, so its value is "
            f"$(a_r - {a[k]})/{k}$. Leaving out any other changes nothing. By record: ${tex(left_out)}$.",
            "Run the recursion from the farthest record.\n\n"
            + table(["$r$", "Record", "$a_r$", "Working", "Value"], *rows),
            f"By record, the values are ${tex(values)}$. "
            f"As a check, they add up to $U(N) = {a[:k].sum()}/{k}$.",
        ],
        given={"sizes": sizes.tolist(), "right": (labels == truth).tolist(), "size": size, "k": k},
    )

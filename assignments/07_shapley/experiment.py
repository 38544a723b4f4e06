"""The closing experiment, which runs on your own functions in shapley.py."""

from itertools import permutations

import matplotlib.pyplot as plt
import numpy as np

from checks.kit.check.experiment import begin, save_and_show
from shapley import marginal_vector, shapley_value

begin()


names = ["Ada", "Ben", "Cai", "Dee", "Eli"]
known = [range(10), range(10), range(6, 14), range(12, 17), range(17, 20)]


def questions_answered(owners):
    coalitions = ([own for i, own in enumerate(owners) if S >> i & 1] for S in range(2 ** len(owners)))
    return np.array([len(set().union(*members)) for members in coalitions], dtype=float)


game = questions_answered(known)
on_arrival = np.array([marginal_vector(game, np.array(order)) for order in permutations(range(5))])
copies = range(6)
with_copies = np.array([shapley_value(questions_answered(known + known[:1] * c))[:5] for c in copies])
with_copies[:, 0] *= np.add(copies, 1)  # Ada's accounts are interchangeable

figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4), sharey=True, layout="constrained")
for i, name in enumerate(names):
    payments, orders = np.unique(on_arrival[:, i], return_counts=True)
    left.scatter([name] * len(payments), payments, s=7 * orders, color=f"C{i}", alpha=0.5)
    right.plot(copies, with_copies[:, i], "o-", color=f"C{i}", label="Ada, all accounts" if i == 0 else name)
left.plot(names, shapley_value(game), "k_", markersize=36, markeredgewidth=2)
left.set(title="Pay on arrival (bubbles) and Shapley value (bars)", ylabel="points earned")
left.margins(0.12)
right.set(title="Shapley values when Ada copies her data", xlabel="extra copies")
right.legend(ncols=3, loc="upper center")

save_and_show()

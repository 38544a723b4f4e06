"""The closing experiment, which runs on your own functions in dynamic.py."""

import matplotlib.pyplot as plt
import numpy as np

from checks.kit.check.experiment import begin, save_and_show
from dynamic import delta_add, delta_delete, owner_accuracies, pivot_add, pivot_add_same, pivot_left, prefix_worths, yn_arrays, yn_delete

begin()


rng = np.random.default_rng(1)
accuracy = owner_accuracies(11)
table = np.array(list(accuracy.values()))
# The first 2**n entries of the table are the game among the first n owners.
nine = np.array(yn_delete(*np.array(yn_arrays(table[: 2**10])), 9))
ten = np.array(yn_delete(*np.array(yn_arrays(table)), 10))


def draw_orders(n, count):
    return rng.permuted(np.tile(np.arange(n), (count, 1)), axis=1)


def start_again(utility, n, count):
    orders = draw_orders(n, count)
    credits = np.diff(prefix_worths(utility, orders))
    return np.array([credits[orders == i].mean() for i in range(n)])


def extend_stored_orders(utility, count):
    orders = draw_orders(9, count)
    stored = np.array(prefix_worths(accuracy.get, orders))
    return pivot_add_same(utility, orders, rng.integers(10, size=count), stored)


def new_cost_and_error(update, count, exact, runs=40):
    calls = []

    def utility(S):
        calls.append(S)
        return accuracy[S]

    error = np.mean([(update(utility, count) - exact) ** 2 for _ in range(runs)])
    return len(calls) / runs, error


left = np.array(pivot_left(accuracy.get, draw_orders(9, 2000)))
joining = {
    "start again": lambda utility, count: start_again(utility, 10, count),
    "delta": lambda utility, count: delta_add(utility, nine, draw_orders(9, count)),
    "pivot, same orders": extend_stored_orders,
    "pivot, different orders": lambda utility, count: pivot_add(utility, left, draw_orders(10, count)),
}
leaving = {
    "start again": lambda utility, count: start_again(utility, 9, count),
    "delta": lambda utility, count: delta_delete(utility, ten, 9, draw_orders(9, count)),
}
figure, panels = plt.subplots(1, 2, figsize=(9, 4.5), sharex=True, sharey=True, layout="constrained")
for panel, updates, exact in zip(panels, [joining, leaving], [ten, nine]):
    for (label, update), marker in zip(updates.items(), "osD^"):
        points = [new_cost_and_error(update, count, exact) for count in [4, 8, 16, 32]]
        panel.loglog(*zip(*points), marker=marker, label=label)
    panel.set_xticks([25, 50, 100, 200, 400], ["25", "50", "100", "200", "400"])
    panel.set_xticks([], minor=True)
    panel.set_xlabel("new evaluations of the utility")
panels[0].set(title="Owner 9 joins", ylabel="mean squared error of an owner's value")
panels[1].set(title="Owner 9 leaves")
figure.suptitle("Updating the values of owners of synthetic data")
figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)

save_and_show()

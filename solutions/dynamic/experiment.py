# ---
# title: What reuse saves
# ---

# %% [markdown]
# Nine owners have been valued. On the left a tenth joins; on the right one of the ten leaves. Each curve
# shows the mean squared error of the values over 40 runs, against the *new* evaluations that a run made.
# The delta methods start from the exact old values, and the pivot on different orders from an $L$ that
# rests on 2,000 orders. The game is small so that `yn_delete` can give the exact answers.
#
# - The pivot on the same orders gives the estimate that starting again would, at a lower cost. How far to
# the left does that move its line?
# - The delta method pays twice for each order. What does it gain, and why would it gain less if the old
# values were noisy?
# - `yn_delete` does not appear, as it has no error and makes no evaluation. What did it cost before
# anyone left? Would that be possible with 100 owners?

# %%
import matplotlib.pyplot as plt
import numpy as np

from solutions.dynamic.delta_add import delta_add
from solutions.dynamic.delta_delete import delta_delete
from solutions.dynamic.pivot_add import pivot_add
from solutions.dynamic.pivot_add_same import pivot_add_same
from solutions.dynamic.pivot_left import pivot_left
from solutions.dynamic.prefix_worths import prefix_worths
from solutions.dynamic.yn_arrays import yn_arrays
from solutions.dynamic.yn_delete import yn_delete
from solutions.sampling.owner_accuracies import owner_accuracies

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

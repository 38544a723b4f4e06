"""The closing experiment, which runs on your own functions in sampling.py."""

import matplotlib.pyplot as plt
import numpy as np

from checks.kit.check.experiment import begin, save_and_show
from sampling import complementary_shapley, covering_coalitions, owner_accuracies, permutation_error, permutation_shapley, stratified_shapley, truncated_shapley

begin()


n, rng = 12, np.random.default_rng(1)
accuracy = owner_accuracies(n)
exact = complementary_shapley(accuracy.get, n, list(accuracy)[1:])


def shuffles(players, count):
    return rng.permuted(np.tile(players, (count, 1)), axis=1)


def by_orders(utility, budget):
    return permutation_shapley(utility, shuffles(range(n), (budget - 2) // (n - 1)))


def by_truncation(utility, budget):
    # These orders stop after a few players, so the budget pays for more of them.
    return truncated_shapley(utility, shuffles(range(n), budget // 2), 0.05)


def by_strata(utility, budget):
    sizes = list(range(n)) * (budget // (2 * n * n))
    players, coalitions = [], []
    for i in range(n):
        others = shuffles(np.delete(np.arange(n), i), len(sizes)).tolist()
        players += [i] * len(sizes)
        coalitions += [frozenset(row[:size]) for row, size in zip(others, sizes)]
    return stratified_shapley(utility, n, players, coalitions)


def by_complements(utility, budget):
    draws = [S for size in [*range(1, n // 2 + 1), n] for S in covering_coalitions(n, size, rng)]
    rows = shuffles(range(n), budget // 2 - len(draws)).tolist()
    draws += [frozenset(row[:size]) for row, size in zip(rows, rng.integers(1, n, len(rows)))]
    return complementary_shapley(utility, n, draws)


def cost_and_error(estimator, budget, runs=20):
    calls = []

    def utility(S):
        calls.append(S)
        return accuracy[S]

    error = np.mean([np.subtract(estimator(utility, budget), exact) ** 2 for _ in range(runs)])
    return len(calls) / runs, error


budgets = [288, 576, 1152, 2304]
estimators = {
    "orders": by_orders,
    "truncated orders, tolerance 0.05": by_truncation,
    "strata": by_strata,
    "complementary contributions": by_complements,
}
plt.figure(figsize=(7, 5), layout="constrained")
for (label, estimator), marker in zip(estimators.items(), "osD^"):
    plt.loglog(*zip(*[cost_and_error(estimator, budget) for budget in budgets]), marker=marker, label=label)
table = np.array(list(accuracy.values()))
plt.loglog(
    budgets, [permutation_error(table, budget) for budget in budgets], "k--", label="orders, predicted"
)
plt.xticks([150, 300, 600, 1200, 2400], ["150", "300", "600", "1200", "2400"])
plt.xticks([], minor=True)
plt.xlabel("evaluations of the utility")
plt.ylabel("mean squared error of an owner's value")
plt.title("Valuing 12 owners of synthetic data")
plt.figlegend(loc="outside lower center", ncols=2)

save_and_show()

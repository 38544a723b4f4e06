"""The closing experiment, which runs on your own functions in luce.py."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import ndtri

from checks.kit.check.experiment import begin, save_and_show
from luce import agreement_rates, iia_interval, last_place_probs, luce_probs, yellott_ratios

begin()


rng = np.random.default_rng(2)
figure, ((table, test), (last, taste)) = plt.subplots(2, 2, figsize=(10, 7.5), layout="constrained")

# Evenly spread points give far steadier ratios than as many random ones.
u = (0.5 + np.arange(1, 20_001)[:, None] / 1.2207440846 ** np.arange(1, 4)) % 1
gumbel, thirds = -np.log(-np.log(u)), np.arange(-1.0, 3)
laws = {"Gumbel": gumbel, "normal": ndtri(u) * np.pi / np.sqrt(6), "uniform": (u - 0.5) * np.pi * np.sqrt(2)}
for name, noise in {**laws, "minus a Gumbel": -gumbel}.items():
    ratios = yellott_ratios(np.array([1.0, 0.0]), thirds, noise)
    table.plot(["no c", "−1", "0", "1", "2"], ratios, "o-", label=name)
table.set(title="1. Only Gumbel noise obeys IIA", xlabel="utility of c", ylabel="wins of a / wins of b")

sizes = np.array([60, 250, 1000, 4000])
for k, (name, types) in enumerate({"one logit": [[1, 1, 1]], "mixture": [[2, 0, 0], [0, 2, 2]]}.items()):
    shares = [np.mean([luce_probs(np.exp(s), menu) for s in types], axis=0) for menu in ([0, 1], [0, 1, 2])]
    intervals = []
    for size in sizes:
        pair, triple = (rng.choice(3, size, p=p) for p in shares)
        intervals.append(iia_interval(pair, triple, *rng.integers(size, size=(2, 200, size)), 0.95))
    test.vlines(sizes * 1.12**k, *np.transpose(intervals), color=f"C{k}", linewidth=4, label=name)
test.axhline(0, color="C0", linestyle=":")
test.axhline(0.39, color="C1", linestyle=":")
test.set(title="2. 95% intervals (dotted: the truth)", xlabel="choices from each menu", ylabel="shift D")
test.set_xscale("log")

s, items = np.array([1, 0.5, 0, -1]), np.arange(4)
simulated = np.bincount(np.argmin(s + rng.gumbel(size=(100_000, 4)), axis=1)) / 100_000
last.bar(items - 0.2, last_place_probs(s), 0.4, label="your formula")
last.bar(items + 0.2, luce_probs(np.exp(-s), [0, 1, 2, 3]), 0.4, label="softmax(−s)")
last.plot(items - 0.2, simulated, "ko", label="simulated rankings")
last.set(title="3. Last place", xlabel="score", ylabel="chance of coming last", xticks=items, xticklabels=s)

spreads = np.linspace(0, 0.5, 9)
tastes = [0.5 + spread * np.repeat([[-1], [1]], 50, axis=0) for spread in spreads]
within, between, _ = np.transpose([agreement_rates(rng.binomial(1, p, (100, 5))) for p in tastes])
taste.plot(spreads, within, "o", label="with oneself")
taste.plot(spreads, between, "s", label="with another annotator")
taste.plot(spreads, 0.5 + 2 * spreads**2, "C0:", label="theory: 1/2 + 2 Var")
taste.set(title="4. From fluctuation to taste", xlabel="standard deviation of tastes", ylabel="agreement")

for panel in figure.axes:
    panel.legend()

save_and_show()

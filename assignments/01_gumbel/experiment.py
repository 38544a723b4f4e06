"""The closing experiment, which runs on your own functions in gumbel.py."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import ndtr

from checks.kit.check.experiment import begin, save_and_show
from gumbel import choice_integral_on_grid, gumbel_cdf, gumbel_difference_cdf, gumbel_max_cdf, gumbel_max_draws, gumbel_pdf, gumbel_softmax, winner_level_cdf

begin()


rng = np.random.default_rng(1)
v, sd = np.array([1.0, 0.0, -1.0]), np.pi / np.sqrt(6)
figure, ((maxima, pairs), (levels, cooling)) = plt.subplots(2, 2, figsize=(10, 7.5), layout="constrained")

x = np.linspace(-3, 8, 111)
largest = rng.exponential(size=(10_000, 200)).max(axis=1) - np.log(200)
maxima.hist(largest, x[::2], density=True, color="0.8", label="largest of 200 exponentials, less log 200")
maxima.plot(x, gumbel_pdf(x), label="standard Gumbel")
maxima.plot(x, np.gradient(gumbel_max_cdf(v, x), x), label="best of the menu (1, 0, −1)")
maxima.set(title="1. Maxima are Gumbel", xlabel="level", ylabel="density", ylim=(0, 0.52))

gaps, grid = np.linspace(-5, 5, 21), np.linspace(-8, 25, 133)
normal = (lambda t: np.exp(-((t / sd) ** 2) / 2) / (sd * np.sqrt(2 * np.pi))), (lambda t: ndtr(t / sd))
pairs.plot(gaps, gumbel_difference_cdf(gaps), label="your closed form")
for name, law, style in [("Gumbel", (gumbel_pdf, gumbel_cdf), "C0o"), ("normal", normal, "C1x")]:
    chances = [choice_integral_on_grid(np.array([gap, 0]), *law, grid)[0] for gap in gaps]
    pairs.plot(gaps, chances, style, label=f"your integral, {name} noise")
pairs.set(title="2. Logit and probit on pairs", xlabel="lead in utility", ylabel="chance of winning")

edges = np.linspace(0, 4, 9)
middles = (edges[:-1] + edges[1:]) / 2
in_band = np.diff(winner_level_cdf(v, edges), axis=0)
levels.plot(middles, in_band[:, 0] / in_band.sum(axis=1), label="your joint law")
size = (300_000, 3)
for name, noise, style in [
    ("Gumbel", rng.gumbel(size=size), "C0o"),
    ("normal", rng.normal(0, sd, size), "C1x"),
]:
    level, winner = (v + noise).max(axis=1), (v + noise).argmax(axis=1)
    shares = np.histogram(level[winner == 0], edges)[0] / np.histogram(level, edges)[0]
    levels.plot(middles, shares, style, label=f"simulated, {name} noise")
levels.set(title="3. Who wins at each level", xlabel="winning level", ylabel="favourite's share of the wins")

p, taus = np.array([0.5, 0.3, 0.2]), np.geomspace(0.03, 10, 9)
noise = rng.gumbel(size=(8000, 3))
draws = np.asarray(gumbel_max_draws(p, gumbel_cdf(noise)))
means = np.array([np.mean(gumbel_softmax(np.log(p), noise, tau), axis=0) for tau in taus])
for j in range(3):
    cooling.semilogx(taus, means[:, j], f"C{j}o-", label=f"p = {p[j]}")
    cooling.axhline(np.mean(draws == j), color=f"C{j}", linestyle=":")
cooling.set(title="4. Gumbel-softmax (dotted: Gumbel-max)", xlabel="temperature", ylabel="mean share")

for panel in figure.axes:
    panel.legend()

save_and_show()

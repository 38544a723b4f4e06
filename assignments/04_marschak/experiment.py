"""The closing experiment, which runs on your own functions in marschak.py."""

import matplotlib.pyplot as plt
import numpy as np

from checks.kit.check.experiment import begin, save_and_show
from marschak import classify_table, compromise_shares, decoy_probs, nested_logit_table

begin()


figure, (classes, *maps) = plt.subplots(1, 3, figsize=(13, 4), layout="constrained")

lams = [0.5, 0.8, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0]
draws = np.random.default_rng(0).uniform(-3, 3, (200, 4))
nests = np.array([0, 0, 0, 1])
tables = np.array([[nested_logit_table(v, nests, lam) for v in draws] for lam in lams])
found = np.array([[classify_table(p) for p in row] for row in tables])
colours = {"logit": "navy", "random utility": "lightsteelblue", "regular": "orange", "irregular": "firebrick"}
below = np.zeros(len(lams))
for name, colour in colours.items():
    share = (found == name).mean(axis=1)
    classes.bar([f"{lam:g}" for lam in lams], share, bottom=below, color=colour, label=name)
    below += share
classes.set(title="Nested logit", xlabel="λ", ylabel="fraction of tables", ylim=(0, 1.2))
classes.legend(ncols=2, loc="upper center", fontsize="small", frameon=False)

pair = np.array([[0.6, 0.4], [0.3, 0.7]])
grid = np.linspace(0.0125, 0.9875, 40)
models = {"Decoy": (decoy_probs, 1.5), "Compromise": (compromise_shares, 6.0)}
for panel, (title, (model, strength)) in zip(maps, models.items()):
    shares = [[model(np.vstack([pair, [a, b]]), 3.0, strength)[0] for a in grid] for b in grid]
    mesh = panel.pcolormesh(grid, grid, shares, cmap="RdBu_r", vmin=0, vmax=1)
    panel.plot(*pair.T, "ko")
    for name, point in zip("TK", pair):
        panel.annotate(name, point + 0.02)
    panel.set(title=title, xlabel="accuracy of the newcomer", ylabel="brevity of the newcomer")
figure.colorbar(mesh, ax=maps, label="share of T")

save_and_show()

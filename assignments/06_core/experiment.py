"""The closing experiment, which runs on your own functions in core.py."""

from contextlib import suppress

import matplotlib.pyplot as plt
import numpy as np

from checks.kit.check.experiment import begin, save_and_show
from core import core_vertices, empty_core_certificate, is_convex, least_core, nucleolus

begin()


TOTAL = 12
PAIR_WORTHS = [(4, 8, 4), (8, 10, 4), (9, 11, 7)]  # of {0, 1}, {0, 2} and {1, 2}
CORNERS = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])


def on_paper(x: np.ndarray) -> np.ndarray:
    return (np.asarray(x) @ CORNERS / TOTAL).T


figure, panels = plt.subplots(1, 3, figsize=(13, 5), layout="constrained")
for panel, (a, b, c) in zip(panels, PAIR_WORTHS):
    v = np.array([0.0, 0, 0, a, 0, b, c, TOTAL])
    panel.fill(*CORNERS.T, facecolor="none", edgecolor="black")
    for k, others in enumerate([c, b, a]):
        ends = (TOTAL - others) * np.eye(3)[k] + others * np.delete(np.eye(3), k, axis=0)
        panel.plot(*on_paper(ends), "--", color="grey", linewidth=1)
        panel.text(CORNERS[k, 0], CORNERS[k, 1] + (0.03 if k == 2 else -0.06), f"hospital {k}", ha="center")

    certificate = empty_core_certificate(v)
    if certificate is None:
        across, up = on_paper(core_vertices(v))
        around = np.argsort(np.arctan2(up - up.mean(), across - across.mean()))
        panel.fill(across[around], up[around], color="C0", alpha=0.2, label="core")
        verdict = f"the core has {len(around)} vertices"
    else:
        verdict = f"no core: balanced weights earn {np.dot(certificate, v):.1f} > {TOTAL}"

    epsilon, x = least_core(v)
    shapley = TOTAL / 3 + (a + b + c) / 6 - np.array([c, b, a]) / 2
    panel.plot(*on_paper(x), "o", color="C0", markersize=11, fillstyle="none", label="a least-core point")
    panel.plot(*on_paper(shapley), "s", color="C1", markersize=5, label="Shapley value")
    with suppress(NotImplementedError):
        panel.plot(*on_paper(nucleolus(v)), "*", color="C3", markersize=8, label="nucleolus")
    shape = "convex" if is_convex(v) else "not convex"
    panel.set_title(f"pairs earn {a}, {b}, {c}: {shape}, ε* = {epsilon:.2f}\n{verdict}")
    panel.set(aspect="equal", xlim=(-0.12, 1.12), ylim=(-0.1, 0.95))
    panel.axis("off")
figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)

save_and_show()

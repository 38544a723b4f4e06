"""The closing experiment, which runs on your own functions in nested_logit.py."""

from contextlib import suppress

import matplotlib.pyplot as plt
import numpy as np

from checks.kit.check.experiment import begin, save_and_show
from nested_logit import fit_conditional_logit, hausman_mcfadden, nested_diversion, nested_logit_probs, random_taste_probs, simulated_probit_shares

begin()


figure, (clones, riders, trips) = plt.subplots(1, 3, figsize=(13, 4), layout="constrained")

rhos = 1 - np.linspace(0.03, 1, 20) ** 2
equal, is_bus = np.zeros(3), np.array([0, 1, 1])
z = np.random.default_rng(0).normal(size=(5000, 3))
nested, probit, mixed = [], [], []
for rho in rhos:
    cov = np.array([[1, 0, 0], [0, 1, rho], [0, rho, 1]])
    tau = min(np.pi * np.sqrt(rho / (6 * (1 - rho))), 10)
    nested.append(nested_logit_probs(equal, is_bus, np.sqrt(1 - rho))[0])
    probit.append(simulated_probit_shares(equal, cov, z)[0])
    mixed.append((tau**2 / (tau**2 + np.pi**2 / 6), random_taste_probs(equal, is_bus * 1.0, tau, 200)[0]))
clones.plot(rhos, nested, label="nested logit")
clones.plot(rhos, probit, ".", label="probit, 5,000 draws")
clones.plot(*zip(*mixed), "--", label="mixed logit")
clones.hlines([1 / 3, 1 / 2], 0, 1, color="grey", linestyle=":")
clones.set(title="A car against two buses", xlabel="correlation of the buses", ylabel="share of the car")
clones.legend(loc="center left")

lams = np.linspace(0.3, 1, 15)
utilities, nests = np.array([1, 0.6, 0.6, 0.3]), np.array([0, 1, 1, 2])
moved = np.array([nested_diversion(utilities, nests, lam, 2) for lam in lams])
riders.set_prop_cycle(color=["black", "tab:blue", "tab:green"])
riders.plot(lams, moved[:, [0, 1, 3]], label=["car", "blue bus", "train"])
riders.set(title="The red bus is withdrawn", xlabel="λ (1 is logit)", ylabel="fraction of its riders")
riders.legend()

table = np.loadtxt("travel.csv", delimiter=",")
modes = table[:, 0].astype(int)
air, train, bus, _ = np.tile(np.eye(4)[:, None], (1, len(table), 1))
features = np.stack([train, bus, table[:, 2:6] / 100, table[:, 6:10] / 60, air, air * table[:, [1]]], axis=2)
fits = {
    "all four modes": fit_conditional_logit(features, modes),
    "without air": fit_conditional_logit(features[modes > 0, 1:, :4], modes[modes > 0] - 1),
}
for shift, (label, (beta, cov)) in zip([-0.1, 0.1], fits.items()):
    errors = 1.96 * np.sqrt(np.diag(cov))
    trips.errorbar(beta[:4], np.arange(4) + shift, xerr=errors[:4], fmt="o", label=label)
trips.set_yticks(range(4), ["train", "bus", "cost, per $100", "wait, per hour"])
trips.set(title="Real trips", xlabel="coefficient, with 95% interval")
trips.legend()
with suppress(NotImplementedError):
    statistic, df = hausman_mcfadden(features, modes, 0)
    trips.set_title(f"Real trips: H = {statistic:.1f}, df = {df}")

save_and_show()

"""The closing experiment, which runs on your own functions in bradley_terry.py."""

from contextlib import suppress

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from checks.kit.check.experiment import begin, save_and_show
from bradley_terry import bt_bootstrap_interval, bt_gap_errors, bt_mle_exists, bt_newton_fit, design_fiedler_value

begin()


VOTES, EXPERIMENTS = 150, 100
rng = np.random.default_rng(5)


def simulate_votes(scores: np.ndarray, count: int, reach: int) -> tuple[np.ndarray, ...]:
    """Draw votes between models that are at most `reach` places apart."""
    pairs = np.array([(a, b) for a in range(len(scores)) for b in range(a) if a - b <= reach])
    i, j = rng.choice(pairs, count).T
    return i, j, (rng.random(count) < expit(scores[i] - scores[j])).astype(int)


figure, (left, middle, right) = plt.subplots(1, 3, figsize=(13, 4.2), layout="constrained")

scores = np.linspace(1.5, -1.5, 30)
for design, reach in [("random pairs", 29), ("chain", 2)]:
    i, j, _ = simulate_votes(scores, 1500, reach)
    fiedler = design_fiedler_value(scores, reach, 1500)
    errors = bt_gap_errors(scores, i, j)
    by_distance = [np.diag(errors, places).mean() for places in range(1, 30)]
    left.plot(range(1, 30), by_distance, "o-", markersize=3, label=f"{design}: Fiedler value {fiedler:.2f}")
left.set(title="Same budget, two designs", xlabel="places apart", ylabel="standard error of the gap", ylim=0)
left.legend(loc="lower right")

scores = np.linspace(1, -1, 6)
truth = scores[0] - scores[5]
trials = [simulate_votes(scores, VOTES, 5) for _ in range(EXPERIMENTS)]
trials = [votes for votes in trials if bt_mle_exists(*votes, 6)]
fits = [bt_newton_fit(*votes, np.zeros(6)) for votes in trials]
gaps = np.array([s[0] - s[5] for s in fits])
margins = 1.96 * np.array([bt_gap_errors(s, i, j)[0][5] for s, (i, j, _) in zip(fits, trials)])
covers = np.abs(gaps - truth) <= margins
middle.vlines(gaps.argsort().argsort(), gaps - margins, gaps + margins, np.where(covers, "C0", "C3"))
middle.axhline(truth, color="black", label="true gap")
middle.set(xlabel="experiment, in order of estimate", ylabel="95% interval")
middle.set_title(f"{covers.sum()} of {len(gaps)} cover the truth; {EXPERIMENTS - len(gaps)} had no fit")
middle.legend(loc="upper left")

typical = gaps.argsort()[len(gaps) // 2]
right.hist(gaps, bins=14, color="lightgrey", label="all the estimates")
right.plot(gaps[typical] + margins[typical] * np.array([-1, 1]), [3, 3], "|-", lw=2, label="formula")
with suppress(NotImplementedError):
    resamples = rng.integers(VOTES, size=(100, VOTES))
    low, high, failed = bt_bootstrap_interval(*trials[typical], 6, 0, 5, resamples, 0.95)
    right.plot([low, high], [2, 2], "|-", lw=2, label=f"bootstrap ({failed} failed)")
right.set(title="95% intervals from the median experiment", xlabel="estimated gap", ylabel="experiments")
right.margins(y=0.3)
right.legend(loc="upper right")

save_and_show()

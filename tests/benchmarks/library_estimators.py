"""The error of `estimate_shapley` beside other estimators, at equal numbers of utility calls."""

import numpy as np
from library_setup import PeerFailed, header, peer, row, verdict
from scipy.stats import gmean

import choicegames as cg

# The method, its options, and how many runs it gets; the tree-based ones are slow.
SHAPIQ = [
    ("SVARM", {"pairing_trick": False}, 8),
    ("KernelSHAP", {"pairing_trick": True}, 20),
    ("LeverageSHAP", {}, 20),
    ("OddSHAP", {}, 8),
    ("RegressionMSR", {"index": "SV"}, 8),
]
RUNS = 40


def games(n, rng):
    """Synthetic games, as tables, so that their exact values are known."""
    weights = rng.integers(1, 30, n)
    yield "Weighted voting", cg.voting_game(weights, 0.6 * weights.sum())
    yield "Airport", cg.airport_game(rng.lognormal(size=n))
    claims = rng.uniform(1, 10, n)
    yield "Bankruptcy", cg.bankruptcy_game(0.4 * claims.sum(), claims)
    dividends = np.zeros(2**n)
    for size in rng.integers(1, 7, 3 * n):
        dividends[(1 << rng.choice(n, size, replace=False)).sum()] = rng.normal()
    yield "Sparse dividends", cg.game_from_dividends(dividends)
    owned = (1 << np.arange(n)) @ (rng.random((n, 40)) < 0.15)
    yield "Coverage", sum(np.arange(2**n) & owners > 0 for owners in owned).astype(float)
    rows = cg.additive_game(rng.lognormal(size=n))
    noise = rng.normal(0, 0.02, 2**n) * (rows > 0)
    yield "Noisy learning curve", rows / (rows + 3) + noise


def squared_error(estimates, exact):
    return np.mean((np.asarray(estimates) - exact) ** 2)


def estimators(rng):
    header(
        "Game",
        "Players",
        "Budget",
        "Our mean squared error",
        "Over complementary's",
        "shapiq's best on this game",
        "Over that",
    )
    ratios, best, failures = [], [], {}
    by_method = {method: [] for method, _, _ in SHAPIQ}
    for n, budget in (12, 200), (20, 1000):
        for kind, v in games(n, rng):
            exact, seeds = cg.shapley_value(v), rng.integers(2**31, size=RUNS).tolist()
            ours, complementary = (
                squared_error([estimate(v, n, budget, seed) for seed in seeds], exact)
                for estimate in (cg.estimate_shapley, cg.estimate_by_complements)
            )
            ratios.append(ours / complementary)
            errors = {}
            for method, options, runs in SHAPIQ:
                try:
                    _, found = peer("shapiq_estimates", method, options, v, budget, seeds[:runs], timed=False)
                except PeerFailed as error:
                    failures[method] = error
                    continue
                errors[method] = squared_error(found, exact)
                by_method[method].append(ours / errors[method])
            cells = ["did not run", ""]
            if errors:
                winner = min(errors, key=errors.get)
                best.append(ours / errors[winner])
                cells = [winner, f"{best[-1]:.2g}"]
            row(kind, str(n), f"{budget:,}", f"{ours:.1e}", f"{ratios[-1]:.2g}", *cells)
    mean = gmean(ratios)
    summary = f"{mean:.2g} ({verdict('target 0.5', mean <= 0.5)})"
    row("Geometric mean", "", "", "", summary, "", f"{gmean(best):.2g}" if best else "")
    print(f"\nBelow 1, our error is the smaller. It is the mean of {RUNS} runs, as is complementary's.")
    header("shapiq method", "Runs a game", "Our error over its error, geometric mean")
    for method, _, runs in SHAPIQ:
        result = (
            f"did not run: {failures[method]}" if method in failures else f"{gmean(by_method[method]):.2g}"
        )
        row(method, str(runs), result)

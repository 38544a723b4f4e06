"""Times choicegames beside its peers on synthetic inputs, and checks that the answers agree.

`make bench-library` installs the peers and runs this. Times are CPU times on one thread, after imports and
compilation, and the best of repeated calls where a call takes less than a second.
"""

import os

# Read when NumPy loads, here and in the peers' processes.
os.environ.update({f"{name}_NUM_THREADS": "1" for name in ("OPENBLAS", "OMP", "MKL", "NUMBA", "RAYON")})

import argparse
from functools import partial

import numpy as np
from library_estimators import estimators
from library_peers import best_time, centred
from library_setup import PeerFailed, header, peer, row, verdict

import choicegames as cg


def duration(seconds):
    return f"{float(f'{seconds * 1000:.3g}'):g} ms" if seconds < 1 else f"{seconds:,.1f} s"


def agreement(ours, tolerance, theirs):
    gap = np.abs(np.asarray(theirs) - ours).max()
    assert gap <= tolerance, f"the answers differ by {gap:.1e}, more than {tolerance:.0e}"
    return f"agree to {gap:.0e}" if gap else "equal"


def compare(work, our_time, judge, name, request, target=None, scale=1):
    """Print one row. `scale` extrapolates the time of a peer that ran on a sample."""
    try:
        seconds, answer = peer(*request)
    except PeerFailed as error:
        row(work, duration(our_time), name, "", "", "", f"did not run: {error}")
        return
    ratio = scale * seconds / our_time
    goal = verdict(f"{target}x", ratio >= target) if target else ""
    row(work, duration(our_time), name, duration(scale * seconds), f"{ratio:,.1f}x", goal, judge(answer))


def labelled(i, j):
    # A new string each row, as a file reader gives; shared objects would flatter a dictionary.
    return [[f"model-{k:06}" for k in column.tolist()] for column in (i, j)]


def bradley_terry(rng):
    for n, size in (20, 2_000), (100, 10**6), (5_000, 10**6):
        i, j, won = cg.sample_comparisons(rng.normal(size=n), size, rng)
        data, large = (*labelled(i, j), won), size == 10**6
        seconds, fit = best_time(partial(cg.fit_bradley_terry, *data))
        work = f"Bradley–Terry, {size:,} comparisons, {n:,} items"
        versus = partial(compare, work, seconds, partial(agreement, fit.scores, 1e-4))
        versus("evalica", ("evalica_scores", *data, 1000), 2 if large else None)
        versus("choix", ("choix_scores", *data, False), 10 if large else None)
        if n == 100:
            versus("choix, after we count the wins for it", ("choix_scores", *data, True))


def chain(rng):
    for n in 30, 1_000, 50_000:
        # Only neighbours meet, so each gap is the log-odds of that pair's wins.
        wins, order = rng.integers(7, 14, n - 1), rng.permutation(n)
        won = (np.arange(20) < wins[:, None]).ravel()
        exact = np.empty(n)
        exact[order] = centred(np.cumsum(np.append(0, np.log((20 - wins) / wins))))
        data = (*labelled(order[:-1].repeat(20), order[1:].repeat(20)), won)
        seconds, fit = best_time(partial(cg.fit_bradley_terry, *data))
        work, closed_form = f"Bradley–Terry, a chain of {n:,} items", agreement(exact, 1e-6, fit.scores)
        if n > 1_000:
            row(work, duration(seconds), "the closed form", "", "", "", closed_form)
            continue

        def unfinished(answer, exact=exact):
            return f"its scores are still off by {np.abs(answer - exact).max():.2g}"

        judge = partial(agreement, fit.scores, 1e-4)
        if n == 30:
            compare(work, seconds, judge, "evalica", ("evalica_scores", *data, 100_000))
        else:
            compare(
                work,
                seconds,
                unfinished,
                "evalica, stopped at its default 100 steps",
                ("evalica_scores", *data, 100),
            )
        compare(work, seconds, judge, "choix", ("choix_scores", *data, False))


def shapley(rng):
    for n in 10, 20:
        v = np.append(0, rng.normal(size=2**n - 1))
        seconds, values = best_time(partial(cg.shapley_value, v))
        judge, target = partial(agreement, values, 1e-10), 3 if n == 20 else None
        compare(f"Exact Shapley, n = {n}", seconds, judge, "shapley-numba", ("numba_shapley", v), target)


def knn(rng):
    for n, tests, sample in (300, 50, 50), (10_000, 500, 100):
        y = rng.integers(3, size=n + tests)
        x = rng.normal(size=(n + tests, 16)) + rng.normal(0, 0.5, (3, 16))[y]
        seconds, _ = best_time(partial(cg.knn_shapley, x[:n], y[:n], x[n:], y[n:], 5))
        data = x[:n], y[:n], x[n : n + sample], y[n : n + sample], 5
        judge = partial(agreement, cg.knn_shapley(*data), 1e-12)
        note = f", extrapolated from {sample} test points" if sample < tests else ""
        for name in "pyDVL", "shapiq":
            work, request = f"KNN-Shapley, {n:,} by {tests}, d = 16", (f"{name.lower()}_knn", *data)
            compare(work, seconds, judge, name + note, request, 10 if n > 300 else None, tests / sample)


def nucleolus_games(n, rng):
    sizes = cg.additive_game(np.ones(n))
    claims, weights = rng.uniform(1, 10, n), rng.integers(1, 10, n)
    return {
        "random": np.append(rng.random(2**n - 1) * sizes[:-1] * (sizes[:-1] > 1), n),
        "bankruptcy": cg.bankruptcy_game(0.6 * claims.sum(), claims),
        "voting": cg.voting_game(weights, max(weights.sum() // 2, weights.max()) + 1),
    }


def nucleolus(rng):
    for n in 6, 12:
        draws = [nucleolus_games(n, rng) for _ in range(3)]
        for kind in draws[0]:
            games = [draw[kind] for draw in draws]
            seconds, points = best_time(lambda games=games: [cg.nucleolus(v) for v in games])
            assert all(map(cg.kohlberg_test, games, points))

            def judge(theirs, games=games):
                passed = sum(map(partial(cg.kohlberg_test, tol=1e-7), games, theirs))
                return f"pass Kohlberg's test: ours 3, its {passed}"

            work, request = f"Nucleolus, 3 {kind} games, n = {n}", ("tucoopy_nucleoli", games)
            compare(work, seconds, judge, "tucoopy", request, 2 if n == 12 else None)


def defining_sum(p, menu):
    """One row of Block–Marschak polynomials, by a NumPy sum over the menu's supersets."""
    larger, signs = np.array([menu]), np.ones(1)
    for item in range(p.shape[1]):
        if not menu >> item & 1:
            larger, signs = np.append(larger, larger | 1 << item), np.append(signs, -signs)
    return signs @ p[larger] * (menu >> np.arange(p.shape[1]) & 1)


def marschak(rng):
    for n in 10, 20:
        p = cg.logit_table(rng.normal(size=n))
        seconds, polynomials = best_time(partial(cg.block_marschak, p))
        menus = rng.integers(1, 2**n, 1000)
        sample, sums = best_time(lambda p=p, menus=menus: [defining_sum(p, menu) for menu in menus.tolist()])
        theirs = sample * (2**n - 1) / len(menus)
        row(
            f"Block–Marschak, n = {n}",
            duration(seconds),
            "the defining sum, extrapolated from 1,000 menus",
            duration(theirs),
            f"{theirs / seconds:,.0f}x",
            verdict("under 1 s", seconds < 1) if n == 20 else "",
            agreement(polynomials[menus], 1e-10, sums),
        )


def main():
    parts = {
        part.__name__: part for part in (bradley_terry, chain, shapley, knn, nucleolus, marschak, estimators)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--seed", type=int, default=0, help="draws other inputs")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no part is called {min(unknown)}; choose from {', '.join(parts)}")
    chosen = [name for name in parts if name in (arguments.parts or parts)]
    if chosen != ["estimators"]:
        header("Work", "Ours", "Peer", "Its time", "Speed-up", "Target", "Answers")
    for name in chosen:
        parts[name](np.random.default_rng([arguments.seed, list(parts).index(name)]))


if __name__ == "__main__":
    main()

"""The peers' side of library.py: a process in their own environment that times calls on request.

Each function prepares the input, untimed, and returns the call to time.
"""

import os
import pickle
import sys
import time
import warnings

import numpy as np


def best_time(call):
    """The least CPU time of up to 30 calls, which stop once they have taken a second, and the answer."""
    times = []
    while len(times) < 30 and sum(times) < 1:
        start = time.process_time()
        answer = call()
        times.append(time.process_time() - start)
    return min(times), answer


def centred(scores):
    return scores - scores.mean()


def evalica_scores(first, second, won, limit):
    import evalica

    winners = [evalica.Winner.X if y else evalica.Winner.Y for y in won]

    def call():
        result = evalica.bradley_terry(first, second, winners, limit=limit)
        return centred(np.log(result.scores.sort_index().to_numpy()))

    return call


def choix_scores(first, second, won, dense):
    import choix
    import pandas as pd

    def call():
        # choix takes indices only, so pandas numbers the labels for it.
        codes, labels = pd.factorize(np.array(first + second, object), sort=True)
        n, (i, j) = len(labels), codes.reshape(2, -1)
        winner, loser = np.where(won, i, j), np.where(won, j, i)
        if dense:
            wins = np.bincount(winner * n + loser, minlength=n * n).reshape(n, n)
            return choix.ilsr_pairwise_dense(wins, tol=1e-5)
        return choix.ilsr_pairwise(n, list(zip(winner.tolist(), loser.tolist())), tol=1e-5)

    return call


def numba_shapley(v):
    import numba
    from shapley_numba import numba_game
    from shapley_numba.shapley import shapley

    # An array lookup, which spares it the dictionary of its own table template.
    @numba_game([("table", numba.float64[:])])
    class Table:
        def __init__(self, table):
            self.table = table

        def value(self, subset):
            index = 0
            for i in range(len(subset)):
                index |= subset[i] << i
            return self.table[index]

    game = Table(v)
    shapley(game, 2)  # compiles
    return lambda: shapley(game, len(v).bit_length() - 1)


def pydvl_knn(x, y, x_test, y_test, k):
    from pydvl.valuation.dataset import Dataset
    from pydvl.valuation.methods.knn_shapley import KNNShapleyValuation
    from sklearn.neighbors import KNeighborsClassifier

    train, test = Dataset(x, y), Dataset(x_test, y_test)

    def call():
        result = KNNShapleyValuation(KNeighborsClassifier(k), test, progress=False).fit(train).result
        return result.values[np.argsort(result.indices)]

    return call


def shapiq_knn(x, y, x_test, y_test, k):
    from shapiq.explainer.nn import KNNExplainer
    from sklearn.neighbors import KNeighborsClassifier

    def call():
        model = KNeighborsClassifier(k).fit(x, y)
        explainers = [KNNExplainer(model, class_index=c) for c in range(y.max() + 1)]
        values = [explainers[c].explain(point).get_n_order_values(1) for point, c in zip(x_test, y_test)]
        return np.mean(values, axis=0)

    return call


def tucoopy_nucleoli(tables):
    from tucoopy.base.game import Game
    from tucoopy.solutions.nucleolus import nucleolus

    n = len(tables[0]).bit_length() - 1
    games = [Game.from_coalitions(n_players=n, values=dict(enumerate(v.tolist()))) for v in tables]
    return lambda: [np.array(nucleolus(game).x) for game in games]


def shapiq_estimates(method, options, v, budget, seeds):
    import shapiq.approximator

    n = len(v).bit_length() - 1

    def estimate(seed):
        calls = []

        def game(members):
            calls.append(len(members := np.atleast_2d(members)))
            return v[members.astype(int) @ (1 << np.arange(n))]

        approximator = getattr(shapiq.approximator, method)(n=n, random_state=seed, **options)
        values = approximator.approximate(budget, game).get_n_order_values(1)
        assert sum(calls) <= budget, f"it made {sum(calls)} calls on a budget of {budget}"
        return values

    return lambda: np.array([estimate(seed) for seed in seeds])


def serve():
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a peer prints must not land among the replies.
    warnings.simplefilter("ignore")
    while sys.stdin.buffer.peek(1):
        name, arguments, repeat = pickle.load(sys.stdin.buffer)
        try:
            call = globals()[name](*arguments)
            reply = best_time(call) if repeat else (None, call())
        except Exception as error:
            reply = f"{type(error).__name__}: {error}"
        pickle.dump(reply, replies)
        replies.flush()


if __name__ == "__main__":
    serve()

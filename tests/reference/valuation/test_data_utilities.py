import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.sparse import coo_array
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import ExtraTreeClassifier

import choicegames as cg

X, CODES = load_iris(return_X_y=True)
Y = np.array(["setosa", "versicolor", "virginica"])[CODES]
IRIS = X[::25], Y[::25], X[1::5], Y[1::5]  # Two training rows of each class, ten validation rows of each.


def test_knn_shapley_matches_brute_force_on_tied_points():
    rng = np.random.default_rng(0)
    for _ in range(60):
        n, k = rng.integers(1, 7, 2)
        x, y, x_test, y_test = data = [rng.integers(3, size=size) for size in [(n, 2), n, (3, 2), 3]]

        def utility(S, x=x, y=y, x_test=x_test, y_test=y_test, k=k):
            nearest = [sorted(S, key=lambda i: (((x[i] - t) ** 2).sum(), i))[:k] for t in x_test]
            return np.mean([(y[rows] == label).sum() / k for rows, label in zip(nearest, y_test)])

        v = cg.game_from_utility(utility, n)
        assert_allclose(cg.game_from_utility(cg.knn_utility(*data, k), n), v)
        assert_allclose(cg.knn_shapley(*data, k), cg.shapley_value(v), atol=1e-12)


def test_knn_examples_worked_by_hand():
    assert_allclose(cg.knn_shapley([1, 2, 3, 4], [1, 0, 1, 1], [0], [1], 2), [1 / 4, -1 / 4, 1 / 4, 1 / 4])
    assert_allclose(cg.knn_shapley([1, 2], [1, 1], [0], [1], 3), [1 / 3, 1 / 3])
    assert_allclose(cg.knn_shapley([5, 5, 5], [1, 0, 1], [0], [1], 1), [5 / 6, -1 / 6, 1 / 3])


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1, 1e9), (2.0**600, 0), (2.0**-600, 0)])
def test_knn_keeps_ties_across_chunks_and_scales(scale, offset):
    rng = np.random.default_rng(0)
    x, y, x_test, y_test = (rng.integers(4, size=size) for size in [(3000, 3), 3000, (50, 3), 50])
    expected = np.zeros(3000)
    for point, label in zip(x_test, y_test):
        order = ((x - point) ** 2).sum(axis=1).argsort(kind="stable")
        expected[order] += cg.knn_shapley_sorted(y[order] == label, 5) / 50
    assert_allclose(
        cg.knn_shapley(x * scale + offset, y, x_test * scale + offset, y_test, 5), expected, atol=1e-14
    )


def test_knn_separates_distances_one_bit_apart():
    assert_allclose(cg.knn_shapley([np.nextafter(1, 2), 1, 9, 9], [0, 1, 0, 0], [0], [1], 1), [0, 1, 0, 0])


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "model",
    [
        KNeighborsClassifier(),
        GaussianNB(),
        LinearDiscriminantAnalysis(),
        make_pipeline(StandardScaler(), ExtraTreeClassifier()),
    ],
)
@pytest.mark.parametrize("make", [cg.model_utility, cg.probability_utility])
def test_any_classifier_gives_a_set_function(model, make):
    before = repr(model)
    utility = make(model, *IRIS)
    v = cg.game_from_utility(utility, 6)
    assert_allclose(v[[0, 1, 3]], 1 / 3)
    assert v[-1] > 1 / 3
    assert [utility(cg.coalition_members(index)) for index in range(52, 64)] == v[52:].tolist()
    assert repr(model) == before
    assert not hasattr(model, "classes_")


def test_scores_are_those_of_the_fitted_model():
    x, y, x_valid, y_valid = IRIS
    rows = frozenset({2, 3, 5})  # No setosa, so the model's columns are shifted.
    fitted = LogisticRegression().fit(x[[2, 3, 5]], y[[2, 3, 5]])
    proba = fitted.predict_proba(x_valid)
    q = np.concatenate([np.zeros(10), proba[10:20, 0], proba[20:, 1]])
    right = fitted.predict(x_valid) == y_valid
    assert cg.model_utility(LogisticRegression(), *IRIS)(rows) == right.mean()
    assert cg.model_utility(LogisticRegression(), coo_array(x), y, x_valid, y_valid)(rows) == right.mean()
    for options, expected in [
        ({}, q.mean()),
        ({"calibration": "square"}, q.mean() ** 2),
        ({"calibration": "swish", "per_point": True}, (q / (1 + np.exp(-q))).mean()),
        ({"calibration": "mish"}, q.mean() * np.tanh(np.log(1 + np.exp(q.mean())))),
        ({"calibration": np.sqrt, "correct_only": True}, np.sqrt((q * right).mean())),
    ]:
        assert_allclose(cg.probability_utility(LogisticRegression(), *IRIS, **options)(rows), expected)


def test_owners_hold_several_rows():
    model = KNeighborsClassifier(1)
    by_row, by_owner = (
        cg.model_utility(model, *IRIS),
        cg.model_utility(model, *IRIS, owners=[0, 1, 0, 2, 2, 1]),
    )
    assert by_owner(frozenset({0, 2})) == by_row(frozenset({0, 2, 3, 4})) != by_row(frozenset({0, 2}))


def test_regression_scores_negative_squared_error():
    data = [[0], [1], [2]], [0, 2, 4], [[3], [4]], [6, 8]
    v = cg.game_from_utility(cg.model_utility(LinearRegression(), *data), 3)
    assert_allclose(v, [-1, -50, -26, 0, -10, 0, 0, 0], atol=1e-12)
    worst = cg.model_utility(
        LinearRegression(), *data, score=lambda y, guess: -abs(y - guess).max(), empty=-9
    )
    assert [worst(frozenset()), worst(frozenset({1}))] == [-9, -6]


def test_flipped_labels_are_worth_least():
    y, flipped = CODES[::2].copy(), [3, 30, 70]
    y[flipped] = [1, 0, 0]
    assert sorted(cg.knn_shapley(X[::2], y, X[1::2], CODES[1::2], 5).argsort()[:3]) == flipped


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cg.knn_shapley([[0, 1]], [0], [[0]], [0], 1), "2 features"),
        (lambda: cg.knn_shapley([0, 1], [0], [0], [0], 1), "lengths must be equal"),
        (lambda: cg.knn_shapley([np.nan], [0], [0], [0], 1), "x_train must be finite"),
        (lambda: cg.knn_shapley([0], [np.nan], [0], [0], 1), "missing labels"),
        (lambda: cg.knn_shapley([0], ["1"], [0], [1], 1), "all strings or all numbers"),
        (lambda: cg.knn_shapley([0], [0], [0], [0], 0), "k must be at least 1"),
        (lambda: cg.model_utility(LogisticRegression, *IRIS), "must be an instance"),
        (lambda: cg.model_utility(LogisticRegression(), X, Y[:5], X, Y), "a row for each"),
        (lambda: cg.model_utility(LogisticRegression(), *IRIS)(frozenset({6})), "from 0 to 5"),
        (lambda: cg.model_utility(LogisticRegression(C=-1), *IRIS)(frozenset({0, 5})), "'C' parameter"),
        (lambda: cg.probability_utility(LinearRegression(), *IRIS), "predict_proba"),
        (lambda: cg.probability_utility(GaussianNB(), *IRIS, calibration="relu"), "calibration must be"),
        (lambda: cg.probability_score([[0.5, 0.6]], [0]), "sum to 1"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()

"""The closing experiment, which runs on your own functions in valuation.py."""

from functools import partial

import matplotlib.pyplot as plt
import numpy as np

from checks.kit.check.experiment import begin, save_and_show
from valuation import banzhaf_value, beta_weights, coalition_accuracy, coalition_confidence, detection_curve, knn_shapley, leave_one_out, marginal_means

begin()


rng = np.random.default_rng(0)
biopsies = rng.permutation(np.loadtxt("biopsies.csv", delimiter=","))
features, labels = biopsies[:, :-1], biopsies[:, -1].astype(int)
features = (features - features[:150].mean(axis=0)) / features[:150].std(axis=0)
x_train, y_clean, x_valid, y_valid = features[:150], labels[:150], features[150:], labels[150:]


def vote_shares(x, y, x_new):
    """The share of each class among the five nearest rows."""
    nearest = np.linalg.norm(x_new[:, None] - x, axis=2).argsort(axis=1)[:, :5]
    return (y[nearest][:, :, None] == np.unique(y)).mean(axis=1)


def majority(x, y, x_new):
    return np.unique(y)[vote_shares(x, y, x_new).argmax(axis=1)]


rows = np.arange(96)
clinic_data = x_train[rows], y_clean[rows] ^ ((rows >= 72) & (rows % 2 == 0)), x_valid, y_valid
coalitions = [frozenset(row for row in range(96) if S >> row // 12 & 1) for S in range(2**8)]
accuracy = np.array([coalition_accuracy(majority, *clinic_data, S) for S in coalitions])
confidence = np.array([coalition_confidence(vote_shares, *clinic_data, np.square, S) for S in coalitions])
means = np.asarray(marginal_means(accuracy))
rules = {
    "leave\none out": means[:, -1],
    "Banzhaf": banzhaf_value(accuracy),
    "Data\nShapley": means.mean(axis=1),
    "Beta\n(4, 1)": means @ beta_weights(8, 4.0, 1.0),
    "P-\nShapley": np.mean(marginal_means(confidence), axis=1),
}
scaled = np.array([np.divide(values, np.abs(values).max() or 1) for values in rules.values()])

flipped = rng.permutation(150) < 20
row_data = x_train, y_clean ^ flipped, x_valid, y_valid
row_values = {
    "KNN-Shapley": knn_shapley(*row_data, 5),
    "leave one out": leave_one_out(partial(coalition_accuracy, majority, *row_data), 150),
}

figure, (left, middle, right) = plt.subplots(1, 3, figsize=(13, 4), layout="constrained")
for clinics, style, name in [(range(6), "C0o", "careful clinics"), (range(6, 8), "C3X", "careless clinics")]:
    left.plot(means[clinics].T, f"{style}-", alpha=0.7)[0].set_label(name)
    middle.plot(list(rules), scaled[:, clinics], style, alpha=0.7, markersize=8)
for panel in (left, middle):
    panel.axhline(0, color="grey", linewidth=0.8)
left.set(title="Mean contribution by size", xlabel="clinics already there", ylabel="accuracy gained")
left.legend()
middle.set(title="The clinics under five rules", ylabel="scaled value")
for (name, values), colour in zip(row_values.items(), ["C2", "C1"]):
    right.plot(detection_curve(np.asarray(values), flipped), color=colour, label=name)
right.plot([0, 150], [0, 1], "k:", label="at random")
right.set(title="Finding flipped rows", xlabel="rows inspected", ylabel="share of flipped rows found")
right.legend()

save_and_show()

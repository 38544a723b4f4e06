"""Input as a newcomer would pass it: missing labels, masked entries and the wrong kind of container."""

import numpy as np
import pytest

import choicegames as cg


class NotAvailable:
    """Behaves as pandas' NA does."""

    def __ne__(self, other):
        return self

    def __bool__(self):
        raise TypeError("ambiguous")


@pytest.mark.parametrize("missing", [None, np.nan, NotAvailable()], ids=["None", "NaN", "NA"])
@pytest.mark.parametrize("container", [list, lambda labels: np.array(labels, object)], ids=["list", "array"])
def test_a_missing_label_is_no_class_nest_or_item(missing, container):
    labels = container(["a", missing])
    with pytest.raises(ValueError, match=r"no missing labels, but y_train\[1\]"):
        cg.knn_shapley([1, 2], labels, [0], ["a"], 1)
    with pytest.raises(ValueError, match=r"no missing labels, but nest\[1\]"):
        cg.nested_logit_probs([0, 0], labels, 0.5)
    with pytest.raises(ValueError, match="an item is missing"):
        cg.fit_bradley_terry(labels, ["b", "a"], [1, 1])


def test_the_text_nan_is_a_label():
    assert cg.knn_shapley([1, 2], ["nan", "a"], [0], ["nan"], 1).tolist() == [1, 0]


def test_nests_may_be_a_column_of_strings():
    nests = np.array(["car", "bus", "bus"], object)
    assert cg.nested_logit_probs([0, 0, 0], nests, 0) == pytest.approx([0.5, 0.25, 0.25])


def test_a_masked_entry_is_missing():
    with pytest.raises(ValueError, match=r"v\[1\] is nan"):
        cg.shapley_value(np.ma.array([0, 1, 2, 4], mask=[0, 1, 0, 0]))
    assert cg.shapley_value(np.ma.array([0, 1, 2, 4])).tolist() == [1.5, 2.5]


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (cg.shapley_value, [{(0,): 1, (1,): 2}], "game_from_dict"),
        (cg.shapley_value, [iter([0, 1])], "must be a list or an array"),
        (cg.softmax, [{"a": 1}], "must be a list or an array, got a dict"),
        (cg.softmax, [["1"]], "got text"),
        (cg.game_from_dict, [[((0, 1), 1)], 2], "must be a dictionary"),
        (cg.game_from_dict, [{("A", "B"): 1}, 2], r"numbers from 0 to 1, got \['A', 'B'\]"),
        (cg.game_from_dict, [{(1, 2, 3): 1}, 3], r"numbers from 0 to 2, got \[1, 2, 3\]"),
        (cg.game_from_utility, [lambda _: 10**400, 1], "finite number"),
        (cg.luce_probs, [[1, 2], [True, False]], "not as booleans"),
        (cg.knn_shapley, [[1, 2], [[1], [0, 1]], [0], [1], 1], "y_train must be a vector of labels"),
        (cg.knn_shapley, [[1, 2], [b"a", b"b"], [0], [1], 1], "all strings or all numbers"),
    ],
)
def test_the_refusal_names_the_cause(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)

import subprocess
import sys

import numpy as np
import pytest

import choicegames as cg

TABLE = [[0, 0], [1, 0], [0, 1], [0.5, 0.5]]
REFUSALS = [
    (cg.softmax, [[1, np.nan]], r"v\[1\] is nan"),
    (cg.softmax, [[]], "empty"),
    (cg.softmax, [["1", "2"]], "real numbers"),
    (cg.softmax, [[[1, 2], [3]]], "rectangular"),
    (cg.log_sum_exp, [3.0], "dimensional"),
    (cg.gumbel_quantile, [[0.5, 0]], "strictly between"),
    (cg.gumbel_max, [[0.5, 0.6], [0, 0]], "sum to 1"),
    (cg.gumbel_softmax, [[0, 0], [0, 0], 0], "tau must be positive"),
    (cg.sample_gumbel, [10**12, 0], "memory"),
    (cg.sample_gumbel, [2.5, 0], "whole number"),
    (cg.sample_gumbel, [2, "seed"], "rng must be"),
    (cg.choice_integral, [[0, 1], "cauchy"], "unknown noise"),
    (cg.choice_integral, [[0, 1], cg.noise_law("gumbel")._replace(pdf=cg.sigmoid)], "slope"),
    (cg.correlated_probit_probs, [[0, 0], [[1, 2], [2, 1]]], "semidefinite"),
    (cg.luce_probs, [[1, 2], [1, 1]], "item 1 twice"),
    (cg.iia_statistic, [[5, 0], [3, 3, 3]], "undefined"),
    (cg.nested_logit_probs, [[0, 0], [0, 1], -0.5], "non-negative"),
    (cg.nested_logit_probs, [[0, 0], [0], 0.5], "each of the 2 items"),
    (cg.nested_logit_probs, [[0, 0], [1, 2], [0.5, 0.5]], "no entry for nest 2"),
    (cg.mixed_logit_probs, [[[0, 1], [1, 0]], [0.5, 0.6]], "sum to 1"),
    (cg.block_marschak, [TABLE[1:]], "a row for every menu"),
    (cg.block_marschak, [[*TABLE[:3], [0, 0]]], r"menu \{0, 1\} must sum to 1"),
    (cg.block_marschak, [[TABLE[3]] * 4], "not on the menu"),
    (cg.block_marschak, [[*TABLE[:3], [2, -1]]], "non-negative"),
    (cg.logit_table, [np.zeros(40)], "memory"),
    (cg.choice_table, [lambda menu: [1.0], 2], "lengths"),
    (cg.table_from_rankings, [[[0, 0, 1]]], "twice"),
    (cg.all_rankings, [20], "between 1 and 10"),
    (cg.fit_conditional_logit, [[np.eye(2)] * 2, [0, 1]], r"attributes \[0, 1\] are not identified"),
    (cg.fit_conditional_logit, [[[[1], [0]]] * 2, [0, 0]], "predict some choices perfectly"),
    (cg.fit_nested_logit, [[[[1], [0], [0]]] * 3, [0, 1, 2], [0, 1, 1]], "not identified"),
]


@pytest.mark.parametrize(("function", "arguments", "cause"), REFUSALS)
def test_bad_input_is_refused_with_its_cause(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)


def test_importing_the_library_does_not_load_the_slow_parts_of_scipy():
    slow = {f"scipy.{name}" for name in ("stats", "optimize", "sparse", "integrate")}
    code = "import sys, choicegames; print(*sys.modules)"
    assert not slow & set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_no_public_name_hides_another():
    names = [name for part in (cg.choice, cg.ranking, cg.games, cg.valuation) for name in part.__all__]
    assert len(names) == len(set(names))

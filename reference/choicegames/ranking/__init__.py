"""Bradley–Terry and Plackett–Luce scores, with their uncertainty."""

from choicegames.ranking.bradley_terry import (
    bt_covariance,
    bt_gradient,
    bt_hessian,
    bt_log_likelihood,
    bt_two_items,
    fiedler_value,
    sample_comparisons,
    win_matrix,
)
from choicegames.ranking.fitting import (
    ScoreBootstrap,
    bootstrap_bradley_terry,
    bt_mle_exists,
    fit_bradley_terry,
    fit_win_matrix,
    unbeaten_group,
)
from choicegames.ranking.plackett_luce import (
    fit_plackett_luce,
    last_place_probs,
    plackett_luce_log_prob,
    plackett_luce_pair_probs,
    plackett_luce_prob,
    sample_plackett_luce,
)
from choicegames.ranking.scores import NoMaximumError, ScoreFit

__all__ = [
    "NoMaximumError",
    "ScoreBootstrap",
    "ScoreFit",
    "bootstrap_bradley_terry",
    "bt_covariance",
    "bt_gradient",
    "bt_hessian",
    "bt_log_likelihood",
    "bt_mle_exists",
    "bt_two_items",
    "fiedler_value",
    "fit_bradley_terry",
    "fit_plackett_luce",
    "fit_win_matrix",
    "last_place_probs",
    "plackett_luce_log_prob",
    "plackett_luce_pair_probs",
    "plackett_luce_prob",
    "sample_comparisons",
    "sample_plackett_luce",
    "unbeaten_group",
    "win_matrix",
]

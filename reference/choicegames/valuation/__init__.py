"""Data valuation: utilities from models, sampled values, and updates when players join or leave."""

from choicegames.valuation.complementary import (
    Cells,
    complementary_cells,
    complementary_shapley,
    estimate_by_complements,
    estimate_by_neyman,
    neyman_shares,
    sample_complementary,
)
from choicegames.valuation.confidence import calibrate, probability_score
from choicegames.valuation.deletion import yn_arrays, yn_delete, ynn_arrays, ynn_delete
from choicegames.valuation.dynamic import (
    PivotUpdate,
    delta_add,
    delta_delete,
    pivot_add,
    pivot_add_same,
    pivot_add_terms,
    pivot_left,
    pivot_terms,
    sampled_delete,
)
from choicegames.valuation.estimate import estimate_shapley
from choicegames.valuation.knn import knn_shapley, knn_shapley_sorted, knn_utility
from choicegames.valuation.models import model_utility, probability_utility
from choicegames.valuation.permutations import (
    estimate_by_permutations,
    orders_needed,
    permutation_semivalue,
    permutation_shapley,
    prefix_worths,
    sample_orders,
    truncated_shapley,
)
from choicegames.valuation.stratified import (
    estimate_banzhaf,
    estimate_by_strata,
    leave_one_out,
    msr_banzhaf,
    sample_coalitions,
    sample_strata,
    stratified_semivalue,
    stratified_shapley,
)

__all__ = [
    "Cells",
    "PivotUpdate",
    "calibrate",
    "complementary_cells",
    "complementary_shapley",
    "delta_add",
    "delta_delete",
    "estimate_banzhaf",
    "estimate_by_complements",
    "estimate_by_neyman",
    "estimate_by_permutations",
    "estimate_by_strata",
    "estimate_shapley",
    "knn_shapley",
    "knn_shapley_sorted",
    "knn_utility",
    "leave_one_out",
    "model_utility",
    "msr_banzhaf",
    "neyman_shares",
    "orders_needed",
    "permutation_semivalue",
    "permutation_shapley",
    "pivot_add",
    "pivot_add_same",
    "pivot_add_terms",
    "pivot_left",
    "pivot_terms",
    "prefix_worths",
    "probability_score",
    "probability_utility",
    "sample_coalitions",
    "sample_complementary",
    "sample_orders",
    "sample_strata",
    "sampled_delete",
    "stratified_semivalue",
    "stratified_shapley",
    "truncated_shapley",
    "yn_arrays",
    "yn_delete",
    "ynn_arrays",
    "ynn_delete",
]

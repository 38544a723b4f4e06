# ---
# title: The wage bill
# points: 2
# minutes: 5
# seconds: 0.5
# off_limits: [math.fsum]
# hints:
#   - Keep a running total.
#   - Start it at 0, so that Σ w ≥ 0 and λ plays no part.
# ---

# %% [markdown]
# The bill is
#
# $$B = \sum_i w_i.$$


# %%
def wage_bill(w):
    """Return the sum of the wages."""
    ### BEGIN SOLUTION
    running_total_of_wages = 0.0
    for position in range(len(w)):
        running_total_of_wages = running_total_of_wages + w[position]
    return running_total_of_wages
    ### END SOLUTION

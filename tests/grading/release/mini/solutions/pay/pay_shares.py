# ---
# title: Shares of the bill
# points: 3
# minutes: 10
# stretch: true
# ---

# %%
import numpy as np

from solutions.pay.wage_bill import wage_bill


def pay_shares(w):
    """Return each wage as a share of the bill."""
    ### BEGIN SOLUTION
    w = np.asarray(w)
    return w / wage_bill(w.astype(float))
    ### END SOLUTION

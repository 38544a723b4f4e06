# ---
# title: Who gets what
# ---

# %% [markdown]
# Draw the shares of the wages on file.

# %%
import matplotlib.pyplot as plt

from solutions.pay.pay_shares import pay_shares
from solutions.pay.read_wages import read_wages

caption = """Shares
of the bill"""
shares = pay_shares(read_wages())
print(repr(caption), shares.tolist())
plt.bar(range(len(shares)), shares)
plt.show()

"""Settings for each of the tool's own processes."""

import atexit
import gc
import os

# The work is spread over processes, and thread counts must not change a sum's rounding.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def tune_process() -> None:
    """Call before NumPy is imported."""
    os.environ.update(ONE_THREAD)
    gc.set_threshold(20_000)  # the default spends a tenth of the time walking modules and cases that stay
    atexit.register(gc.freeze)  # and the last collection frees only what the exit would

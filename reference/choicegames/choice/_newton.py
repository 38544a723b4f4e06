"""Damped Newton ascent, shared by every maximum-likelihood fit."""

from collections.abc import Callable

import numpy as np

from choicegames._checks import Floats

# The objective at a point, and a function that gives the gradient and the Newton step there. The
# second part is deferred because a rejected trial point needs only the first.
Evaluation = tuple[float, Callable[[], tuple[Floats, Floats]]]

MAX_STEPS = 500


def maximise(objective: Callable[[Floats], Evaluation], start: Floats) -> tuple[Floats, bool]:
    """Return the last point and whether it converged. Coordinates should be of order 1."""
    x, (value, newton_step), last_gain = start, objective(start), np.inf
    for _ in range(MAX_STEPS):
        gradient, step = newton_step()
        gain, rounding = float(gradient @ step), 1e-13 * abs(value)
        if np.abs(step).max() < 1e-8:
            return x + step, True
        if last_gain <= gain <= rounding:
            return x, True  # the steps have become rounding noise
        for _ in range(60):
            trial_value, newton_step = objective(x + step)
            if trial_value >= value - rounding:
                break
            step = step / 2
        else:
            break
        x, value, last_gain = x + step, trial_value, gain
    return x, False

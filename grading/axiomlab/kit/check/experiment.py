"""The first and last steps of experiment.py."""

import os
import sys

from .outline import FOLDER, Outline, Stop
from .work import Work


def lacking(outline: Outline, started: list[str]) -> str:
    """Why the experiment cannot run yet, or "" if it can."""
    names = ", ".join(f"`{name}`" for name in outline.experiment_needs if name not in started)
    return names and f"The experiment runs on your own functions. First write {names}."


def begin() -> None:
    os.chdir(FOLDER)  # the data files are read by name
    outline = Outline.read()
    try:
        reason = lacking(outline, Work.read(FOLDER / f"{outline.module}.py").started(outline))
    except Stop as stop:
        reason = str(stop)
    if reason:
        sys.exit(reason)


def save_and_show() -> None:
    import warnings

    import matplotlib.pyplot as plt

    plt.savefig(FOLDER / "experiment.png", dpi=150, bbox_inches="tight")
    print(f"Saved experiment.png beside {os.path.basename(sys.argv[0])}.")
    with warnings.catch_warnings(action="ignore"):  # there may be no screen
        plt.show()

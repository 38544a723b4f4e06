"""The first and last steps of experiment.py."""

import os
import sys
from collections.abc import Mapping
from types import CodeType

from ..uses import used_by
from .outline import FOLDER, Outline, Stop
from .work import Work


def lacking(outline: Outline, started: list[str], defined: Mapping[str, CodeType | None]) -> str:
    """Why the experiment cannot run yet, or "" if it can."""
    needed = {used for name in outline.experiment_needs for used in (name, *used_by(name, defined))}
    # An experiment may do without a stretch exercise.
    core = [task.name for task in outline.tasks if not task.stretch]
    missing = [name for name in core if name in needed and name not in started]
    names = ", ".join(f"`{name}`" for name in missing or core[:1] * (bool(needed) and not started))
    return names and f"The experiment runs on your own functions. First write {names}."


def begin() -> None:
    os.chdir(FOLDER)  # the data files are read by name
    outline = Outline.read()
    try:
        work = Work.read(FOLDER / f"{outline.module}.py")
        reason = lacking(outline, work.started(outline), work.definitions)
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

"""The public checks. `python check.py --help` says what it can do."""

import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("This course needs Python 3.11 or later; this is Python " + sys.version.split()[0] + ".")
    # This folder goes last, so that a file of yours named like a library hides nothing.
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != here] + [here]

    import importlib.util

    for package in ("numpy", "scipy", "matplotlib", "hypothesis"):
        if not importlib.util.find_spec(package):
            sys.exit(package + " is missing. Run: python -m pip install -r requirements.txt")
    if not importlib.util.find_spec("checks"):
        sys.exit("The checks folder is missing. Unzip the whole assignment, and run check.py there.")

    from checks.kit.check.command import main

    sys.exit(main())

import os
import shutil
from pathlib import Path

import pytest

from axiomlab.course import Course

collect_ignore = ["toy"]

TOY = Path(__file__).parent / "toy"


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests neither read nor fill the user's own cache. Parallel workers share this one."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(
            "AXIOMLAB_CACHE", str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
        )
        yield


@pytest.fixture(scope="session")
def toy():
    """The toy course. Its one assignment is `sums`."""
    return Course(TOY)


@pytest.fixture
def toy_copy(tmp_path):
    """The root of a copy of the toy course, to change."""
    return Path(shutil.copytree(TOY, tmp_path / "course", ignore=shutil.ignore_patterns("__pycache__")))

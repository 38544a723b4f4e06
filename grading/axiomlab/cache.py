"""Where the tool keeps what it can rebuild."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """Private to its owner, since recorded cases are staff material."""
    folder = Path(os.environ.get("AXIOMLAB_CACHE") or platformdirs.user_cache_dir("axiomlab")).resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder

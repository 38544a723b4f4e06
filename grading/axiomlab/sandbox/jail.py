"""For root without Landlock: a folder to `chroot` into, with copies of the readable files and nothing else.

Unlike a change of user alone, this does not depend on the modes of staff files, or of Python's own.
"""

import hashlib
import shutil
from pathlib import Path

from filelock import FileLock

from axiomlab.cache import cache_folder

from .packages import importable, readable


def jail() -> Path:
    """Built once for each installation of Python and its packages."""
    paths = readable(importable())
    # Whole seconds, as a container image keeps no more.
    stamps = [(str(path), int(path.stat().st_mtime)) for path in paths if path.name != "__pycache__"]
    root = cache_folder() / f"jail-{hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]}"
    with FileLock(root.with_suffix(".lock")):
        if not root.exists():
            draft = root.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            _fill(draft, paths)
            draft.rename(root)
    return root


def _fill(root: Path, paths: list[Path]) -> None:
    for path in paths:
        copy = root / path.relative_to(path.anchor)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(
                path, copy, ignore=shutil.ignore_patterns("test_*"), ignore_dangling_symlinks=True
            )
        elif path.exists():
            shutil.copy2(path, copy)
    for path in (root, *root.rglob("*")):
        path.chmod(0o755)
    (root / "own").mkdir()
    (root / "own").chmod(0o711)  # each worker's folder has a name that the others' children cannot find

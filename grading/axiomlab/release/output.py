"""Puts generated files on disk, and never replaces or removes a file that a person wrote or changed.

A record beside the files holds a fingerprint of each as it was written.
"""

import hashlib
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from axiomlab.errors import Refusal
from axiomlab.gradebook.files import write_whole

from .archive import SIGNATURE, Files, zipped
from .notebook import opened

RECORD = ".generated.json"


def drift(folder: Path, files: Files, record: str = RECORD) -> list[str]:
    """How the folder differs from `files`, a line a file."""
    with _reporting(folder):
        found = {path: _on_disk(folder, path) for path in {*files, *_recorded(folder / record)}}
    return [
        f"{'missing' if not mark else 'differs' if path in files else 'left over'}: {folder / path}"
        for path, mark in sorted(found.items())
        if mark != (_fingerprint(path, files[path]) if path in files else "")
    ]


def write_folder(folder: Path, files: Files, record: str = RECORD) -> int:
    """Make the folder hold `files`, and return how many were written or removed."""
    with _reporting(folder):
        before = _recorded(folder / record)
        after = {path: _fingerprint(path, content) for path, content in sorted(files.items())}
        found = {path: _on_disk(folder, path) for path in sorted({*before, *after})}
        changed = [path for path, mark in found.items() if mark != after.get(path, "")]
        theirs = [path for path in changed if found[path] not in ("", before.get(path))]
        if in_the_way := [str(folder / path) for path in theirs if path in after]:
            raise Refusal(
                "nothing was written, as it would replace what someone wrote or changed. "
                "Move or delete these, and try again:\n  " + "\n  ".join(in_the_way)
            )
        changed = [path for path in changed if path not in theirs]
        for path in changed:
            if path in files:
                write_whole(folder / path, files[path])
            else:
                _remove(folder, path)
        write_whole(folder / record, (json.dumps(after, indent=0) + "\n").encode())
    return len(changed)


def write_zip(path: Path, files: Files) -> None:
    with _reporting(path):
        if path.exists() and not _is_our_zip(path):
            raise Refusal(f"{path} exists and is not an earlier release; move it, or choose another name")
        write_whole(path, zipped(files))


def _is_our_zip(path: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return archive.comment == SIGNATURE
    return False


def _fingerprint(path: str, content: bytes) -> str:
    """Blind to line endings, which Git may change, and to the compressor that packed a notebook."""
    try:
        inside = opened(path, content)
    except (ValueError, zipfile.BadZipFile):
        inside = {path: content}
    members = [(name, member.replace(b"\r\n", b"\n")) for name, member in inside.items()]
    return hashlib.sha256(repr(members).encode()).hexdigest()[:20]


def _on_disk(folder: Path, path: str) -> str:
    file = folder / path
    if file.is_dir() or not file.resolve().is_relative_to(folder.resolve()):
        return "not ours"
    return _fingerprint(path, file.read_bytes()) if file.exists() else ""


def _recorded(record: Path) -> dict[str, str]:
    """With a record that is lost or spoilt, as by a merge, every file counts as a person's."""
    try:
        return dict(json.loads(record.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _remove(folder: Path, path: str) -> None:
    (folder / path).unlink()
    for parent in Path(path).parents[:-1]:
        with suppress(OSError):  # it still holds something
            (folder / parent).rmdir()


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"cannot use {error.filename or path}: {error.strerror}") from error

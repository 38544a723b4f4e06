"""Writes files whole or not at all, with users' text kept as text."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

from axiomlab.judge.fingerprint import digest

from .records import shown


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(".draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """`path`, or else the first of `name-2`, `name-3`, ... that does not exist."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not name.exists())


def safe_name(text: str) -> str:
    """The text itself if it can name a file on any system; else something like it that is still unique."""
    safe = sanitize_filename(text, "_", max_len=120).lstrip(".")
    return text if safe == text and text else f"{safe}-{digest(text)[:8]}"


def as_cell(text: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def as_csv(rows: Iterable[Sequence[str | float | None]], encoding: str = "utf-8") -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([as_cell(c) if isinstance(c, str) else shown(c) for c in row] for row in rows)
    return text.getvalue().encode(encoding)

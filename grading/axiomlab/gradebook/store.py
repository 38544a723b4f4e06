"""The SQLite file in an output folder. Every change is one transaction, so a killed run damages nothing."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import msgpack

from axiomlab.errors import Refusal
from axiomlab.intake.handin import Handin
from axiomlab.judge.fingerprint import digest, submission_fingerprint
from axiomlab.judge.results import ExerciseResult
from axiomlab.kit.statements import Cell
from axiomlab.sandbox.submission import Submission

from .records import Item, Outline, Upload, Verdict

FORMAT = 1

_TABLES = f"""
BEGIN;
CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE files (fingerprint TEXT PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE submissions (code TEXT PRIMARY KEY, parts BLOB NOT NULL);
CREATE TABLE uploads (id TEXT, by_staff INTEGER, upload BLOB NOT NULL, PRIMARY KEY (id, by_staff));
CREATE TABLE results (code TEXT, tests TEXT, verdict BLOB, result BLOB, PRIMARY KEY (code, tests));
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Store:
    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self.folder = folder
        self.roster = folder / "store" / "roster.csv"
        self.transaction = self._database = database

    def fact(self, name: str, kind: Any, default: Any = None) -> Any:
        value = self._one("SELECT value FROM facts WHERE name = ?", name)
        return default if value is None else msgpack.decode(value, type=kind)

    def set_fact(self, name: str, value: object) -> None:
        self._database.execute("REPLACE INTO facts VALUES (?, ?)", (name, msgpack.encode(value)))

    def outline(self) -> Outline | None:
        return self.fact("outline", Outline)

    def keep(self, handin: Handin) -> Upload:
        """Put away the bulk of a hand-in. A file that many students have is kept once."""
        upload = Upload(**msgspec.structs.asdict(handin), attached=self._keep_files(handin.attachments))
        upload.spare = self._keep_files(handin.helpers)
        upload.submission, upload.attachments, upload.helpers = None, {}, {}
        if submission := handin.submission:
            upload.code = submission_fingerprint(submission)
            parts = msgpack.encode((submission.module, submission.cells, self._keep_files(submission.files)))
            self._database.execute("INSERT OR IGNORE INTO submissions VALUES (?, ?)", (upload.code, parts))
        return upload

    def add(self, upload: Upload) -> None:
        row = upload.student_id, bool(upload.reason), msgpack.encode(upload)
        self._database.execute("REPLACE INTO uploads VALUES (?, ?, ?)", row)

    def withdraw(self, replacement: Upload) -> None:
        self._database.execute("DELETE FROM uploads WHERE id = ? AND by_staff", (replacement.student_id,))

    def uploads(self) -> list[Upload]:
        rows = self._database.execute("SELECT upload FROM uploads ORDER BY id, by_staff")
        return [msgpack.decode(upload, type=Upload) for (upload,) in rows]

    def submission(self, code: str) -> Submission:
        parts = self._one("SELECT parts FROM submissions WHERE code = ?", code)
        module, cells, files = msgpack.decode(parts, type=tuple[str, list[Cell], dict[str, str]])
        return Submission(module, cells, {name: self.file(mark) for name, mark in files.items()})

    def file(self, fingerprint: str) -> bytes:
        return self._one("SELECT content FROM files WHERE fingerprint = ?", fingerprint)

    def add_result(self, code: str, exercise: Item, result: ExerciseResult) -> None:
        verdict = Verdict(
            result.status, result.share, result.mistake, result.clue, result.fault, result.notes
        )
        if result.status == "failing" or result.followed_through:
            verdict.earlier = exercise.earlier
        row = code, exercise.tests, msgpack.encode(verdict), msgpack.encode(result)
        self._database.execute("REPLACE INTO results VALUES (?, ?, ?, ?)", row)

    def verdicts(self, code: str, exercises: Iterable[Item]) -> dict[str, Verdict]:
        return self._found("verdict", Verdict, code, exercises)

    def results(self, code: str, exercises: Iterable[Item]) -> dict[str, ExerciseResult]:
        return self._found("result", ExerciseResult, code, exercises)

    def _found(self, column: str, kind: type, code: str, exercises: Iterable[Item]) -> dict[str, Any]:
        rows = dict(self._database.execute(f"SELECT tests, {column} FROM results WHERE code = ?", (code,)))
        return {e.name: msgpack.decode(rows[e.tests], type=kind) for e in exercises if e.tests in rows}

    def _keep_files(self, files: Mapping[str, bytes]) -> dict[str, str]:
        marks = {name: digest(content) for name, content in files.items()}
        self._database.executemany(
            "INSERT OR IGNORE INTO files VALUES (?, ?)", zip(marks.values(), files.values())
        )
        return marks

    def _one(self, query: str, *values: object) -> Any:
        row = self._database.execute(query, values).fetchone()
        return row and row[0]


def store_path(folder: Path) -> Path:
    return folder / "store" / "gradebook.sqlite"


@contextmanager
def open_store(folder: Path, write: bool = False, create: bool = False) -> Iterator[Store]:
    """Any number may read at once. A second writer is refused."""
    path = store_path(folder)
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    elif not path.is_file():
        raise Refusal(f"{folder} is not an output folder of `axiomlab grade`")
    try:
        with ExitStack() as stack:
            if write or create:
                _lock(stack, folder)
            database = stack.enter_context(closing(sqlite3.connect(path, timeout=60)))
            found = database.execute("PRAGMA user_version").fetchone()[0]
            if found == 0 and create:
                database.executescript(_TABLES)
            elif found == 0:
                raise Refusal(f"nothing has been graded into {folder} yet")
            elif found != FORMAT:
                raise Refusal(
                    f"{path} has format {found}, and this axiomlab reads format {FORMAT}. Use the version "
                    "that wrote it, or grade into a new folder and copy your policy and sheets there"
                )
            yield Store(folder, database)
    except sqlite3.DatabaseError as error:
        raise Refusal(f"{path}: {error}. Mend that and run the command again; it resumes") from error


def _lock(stack: ExitStack, folder: Path) -> None:
    from filelock import FileLock, Timeout

    try:
        stack.enter_context(FileLock(store_path(folder).with_name("lock"), timeout=0))
    except Timeout:
        raise Refusal(f"another axiomlab command is writing to {folder}; wait for it to finish") from None

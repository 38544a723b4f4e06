"""Writes the zip to hand in."""

import zipfile
from pathlib import Path

from .outline import FOLDER, Outline, Stop
from .verdict import Verdict
from .work import Work, answered_in_notebook, answered_in_sheet


def contents(outline: Outline, work: Work) -> tuple[dict[str, Path], list[str]]:
    """The files to hand in, by their names in the zip, and warnings about the written answers."""
    files = {f"{outline.module}{work.path.suffix}": work.path}
    files |= {path.relative_to(FOLDER).as_posix(): path for path in work.helpers(outline)}
    if (FOLDER / "answers.md").is_file():
        files["answers.md"] = FOLDER / "answers.md"
    in_sheet, in_notebook = answered_in_sheet(outline), answered_in_notebook(work)
    left_behind: set[str] = set()
    warnings = []
    other = FOLDER / f"{outline.module}.ipynb"
    if work.path.suffix == ".py" and other.is_file():
        try:
            notebook = Work.read(other)
        except Stop:
            notebook = Work(other, [], [])
            warnings.append(f"{other.name} cannot be read, and is left out.")
        if notebook.started(outline):  # the grader could not tell which code is meant
            left_behind = answered_in_notebook(notebook)
        elif in_notebook := answered_in_notebook(notebook):
            files[other.name] = other
    for name in outline.written:
        if name in in_sheet & in_notebook:
            warnings.append(f"`{name}` is answered both in answers.md and in the notebook. Keep one.")
        elif name in left_behind - in_sheet:
            warnings.append(
                f"`{name}` is answered only in {other.name}, which is left out. Copy it to answers.md."
            )
        elif name not in in_sheet | in_notebook:
            warnings.append(f"The written problem `{name}` has no answer under its heading.")
    return files, warnings


def unfinished(verdicts: list[Verdict]) -> list[str]:
    return [
        f"`{verdict.name}`: {verdict.tally}. {verdict.remark}".strip() if verdict.failed else verdict.remark
        for verdict in verdicts
        if verdict.status != "passed"
    ]


def write_zip(outline: Outline, files: dict[str, Path]) -> Path:
    path = FOLDER / f"{outline.module}_submission.zip"
    try:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, file in files.items():
                archive.write(file, name)
    except OSError as error:
        raise Stop(f"Cannot write {path}: {error.strerror}. Is it open in another program?") from error
    return path

"""Writes the zip to hand in."""

import zipfile
from pathlib import Path

from .blanks import entries
from .outline import FOLDER, Outline, Stop
from .verdict import Verdict
from .work import DATA, Work, answered_in_notebook, answered_in_sheet

_OWN = (*DATA, ".png", ".jpg", ".jpeg", ".pdf")


def contents(outline: Outline, work: Work) -> tuple[dict[str, Path], list[str]]:
    """The files to hand in, by their names in the zip, and warnings about the written answers."""
    files = {f"{outline.module}{work.path.suffix}": work.path}
    files |= {path.relative_to(FOLDER).as_posix(): path for path in work.helpers(outline)}
    if (FOLDER / "answers.md").is_file():
        files["answers.md"] = FOLDER / "answers.md"
    files |= _mentioned(outline, work, files)
    in_sheet, in_notebook = answered_in_sheet(outline), answered_in_notebook(work)
    left_behind: dict[str, str] = {}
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
    for name, letters in outline.written.items():
        if name in in_sheet and name in in_notebook:
            warnings.append(f"`{name}` is answered both in answers.md and in the notebook. Keep one.")
        elif name in left_behind and name not in in_sheet:
            warnings.append(
                f"`{name}` is answered only in {other.name}, which is left out. Copy it to answers.md."
            )
        elif name not in in_sheet | in_notebook:
            warnings.append(f"The written problem `{name}` has no answer under its heading.")
        elif letters:
            typed = entries((in_sheet | in_notebook)[name], letters)[0]
            warnings += [f"`{name}` has no answer after ({part})." for part in letters if not typed[part]]
    return files, warnings


def _mentioned(outline: Outline, work: Work, files: dict[str, Path]) -> dict[str, Path]:
    """The student's own data and pictures, if their code or answers name them."""
    texts = [path.read_text("utf-8", "replace") for path in files.values() if path.suffix != ".ipynb"]
    text = "\n".join([*texts, *work.prose, *(cell.source for cell in work.cells)])
    paths = (path for path in [*FOLDER.glob("*"), *FOLDER.glob("[!.]*/*")] if path.suffix.lower() in _OWN)
    found = {path.relative_to(FOLDER).as_posix(): path for path in sorted(paths) if path.name in text}
    released = {*outline.data, "requirements.txt", "experiment.png", "checks/outline.json"}
    released -= {"experiment.png"} if "](experiment.png" in text else set()
    return {name: path for name, path in found.items() if name not in released and path.is_file()}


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

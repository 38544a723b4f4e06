"""`python check.py`."""

import argparse
import codecs
import io
import json
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

from . import submit
from .outline import FOLDER, Outline, Stop, Task
from .runner import Run
from .verdict import Verdict, blame, detail, earlier_used, hints, listed, next_task, row, summary
from .work import Work, with_work

_SPELLINGS = {"−": "-", "–": "-", "—": "--", "≤": "<=", "≥": ">=", "≠": "!=", "×": "x", "→": "->", "∞": "inf"}
_NOTES = "Outside your functions, the grader will note these lines and go on without them:"


def main() -> int:
    """The exit code: 0 if all is well, 1 if an exercise has not passed, 2 if nothing could be done."""
    codecs.register_error("spell", _spell)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="spell")
    arguments = _parser().parse_args()
    try:
        outline = Outline.read()
        if arguments.hint:
            return _hint(outline.task(arguments.hint))
        task = outline.task(arguments.exercise) if arguments.exercise else None
        work = _choose(outline, arguments.file, arguments.submit)
        if arguments.submit:
            return _submit(outline, work)
        return _check_one(outline, work, task) if task else _check_all(outline, work)
    except Stop as stop:
        _say(str(stop))
    except KeyboardInterrupt:
        _say("\nStopped.")
    return 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python check.py", description="Run the public checks on your work."
    )
    action = parser.add_mutually_exclusive_group()
    action.add_argument("exercise", nargs="?", metavar="EXERCISE", help="a name or number; by default, all")
    action.add_argument("--hint", metavar="EXERCISE", help="give a hint, one step further each time")
    action.add_argument("--submit", action="store_true", help="write the zip to hand in")
    parser.add_argument("--file", type=Path, help="the module or notebook to use, if both hold work")
    return parser


def _choose(outline: Outline, file: Path | None, submitting: bool) -> Work:
    if file:
        if file.suffix not in (".py", ".ipynb"):
            raise Stop(f"{file} is neither a module (.py) nor a notebook (.ipynb).")
        return Work.read(file.resolve() if file.exists() else FOLDER / file)
    work, *others = with_work(outline)
    if others:
        both = f"Both {work.path.name} and {others[0].path.name} hold work, and only one can be graded."
        if submitting:
            raise Stop(f"{both} Say which, as in:\n  python check.py --submit --file {work.path.name}")
        _say(f"{both}\nChecking {work.path.name}, the last saved; --file chooses the other.\n")
    return work


def _table(outline: Outline, work: Work) -> list[Verdict]:
    _say(f"{outline.title}: public checks of {work.path.name}\n")
    run, verdicts = Run(work, [task.name for task in outline.tasks]), list[Verdict]()
    for verdict in run:
        blame(verdict, earlier_used(outline, verdict.name, work.definitions), verdicts)
        _say(row(outline, verdict))
        verdicts.append(verdict)
    if run.notes:
        _say("\n" + listed(_NOTES, run.notes))
    return verdicts


def _check_all(outline: Outline, work: Work) -> int:
    verdicts = _table(outline, work)
    _say(f"\n{summary(verdicts)}\n")
    if task := next_task(outline, verdicts):
        _say(f"Next: {task.number}. {task.name}\n  python check.py {task.name}")
        _say(f"  python check.py --hint {task.name}")
        return 1
    steps = ["the written problems"] * bool(outline.written)
    steps += ["python experiment.py"] * (work.path.suffix == ".py" and (FOLDER / "experiment.py").is_file())
    _say("Next: " + ", then ".join([*steps, "python check.py --submit"]))
    return 0


def _check_one(outline: Outline, work: Work, task: Task) -> int:
    run = Run(work, [task.name])
    (verdict,) = run
    used = earlier_used(outline, task.name, work.definitions)
    blame(verdict, used, Run(work, used))
    if run.notes:
        _say(listed(_NOTES, run.notes) + "\n")
    _say(detail(verdict))
    if verdict.status != "passed" and task.hints:
        _say(f"For a hint: python check.py --hint {task.name}")
    return int(verdict.status != "passed")


def _submit(outline: Outline, work: Work) -> int:
    files, warnings = submit.contents(outline, work)
    path = submit.write_zip(outline, files)  # first, so that no fault in the checks stops a hand-in
    try:
        warnings = [*submit.unfinished(_table(outline, work)), *warnings]
    except Stop as stop:
        warnings.insert(0, str(stop))
    if warnings:
        _say(
            "\n" + listed("Warnings. You can still hand in, and each exercise is graded by itself:", warnings)
        )
    _say(f"\nWrote {path}\nIt holds {', '.join(files)}. Nothing has been sent: upload this file yourself.")
    return 0


def _hint(task: Task) -> int:
    record, shown = FOLDER / ".hints.json", {}
    with suppress(OSError, ValueError, TypeError):
        shown = {name: int(count) for name, count in dict(json.loads(record.read_bytes())).items()}
    shown[task.name] = shown.get(task.name, 0) + 1
    try:
        record.write_text(json.dumps(shown))
    except OSError:  # with no way to count, the later steps could never be reached
        shown[task.name] = len(task.hints)
    _say(hints(task, shown[task.name]))
    return 0


def _say(text: str) -> None:
    """What the student's code printed cannot steer the terminal."""
    control = (c for c in text if unicodedata.category(c) == "Cc" and c not in "\n\t")
    print(text.translate({ord(c): ascii(c)[1:-1] for c in control}), flush=True)


def _spell(error: UnicodeError) -> tuple[str, int]:
    """Stands in for a character that the console lacks: `lambda` for the letter, `<=` for the sign."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    name = unicodedata.name(character, "")
    greek = name.split()[-1].lower().replace("lamda", "lambda") if name.startswith("GREEK") else ""
    return _SPELLINGS.get(character) or greek or ascii(character)[1:-1], error.start + 1

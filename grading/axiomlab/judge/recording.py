"""Draws an exercise's cases once, proves them on the model answer, and keeps them as data."""

from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock

from axiomlab.course import Course

from .exam import Attempt
from .fingerprint import recording_path


class Recording(msgspec.Struct):
    cases: dict[str, list[Any]]
    memory: dict[bytes, Any]
    plans: dict[str, list[list[bytes]]]


class ModelFails(Exception):
    """The tests reject the model answer, so they cannot be trusted to judge a student."""


def supply_cases(course: Course, model: Attempt, seed: int) -> None:
    """Give the model's exam its cases: those recorded before, else new ones that the model has passed."""
    exam = model.exam
    path = recording_path(course, exam.exercise, exam.kind, seed)
    path.parent.mkdir(exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        recording = _read(path)
        if recording is None:
            recording = _record(model, seed)
            path.write_bytes(msgspec.msgpack.encode(recording))
    exam.cases, exam.memory, exam.plans = recording.cases, recording.memory, recording.plans


def _read(path: Path) -> Recording | None:
    try:
        return msgspec.msgpack.decode(path.read_bytes(), type=Recording)
    except (FileNotFoundError, msgspec.DecodeError):  # a file cut short never decodes
        return None


def _record(model: Attempt, seed: int) -> Recording:
    model.exam.draw(seed)
    with model.session:
        for claim in model.result().claims:
            if claim.failure:
                raise ModelFails(f"the model answer fails {claim.name}:\n{claim.failure}")
    plans = {claim.name: [trial.requests for trial in model.trials(claim)] for claim in model.exam.claims}
    return Recording(model.exam.cases, model.exam.memory, plans)

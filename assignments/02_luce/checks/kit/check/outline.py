"""What a release knows of its assignment."""

import difflib
import json
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[3]  # this is FOLDER/checks/kit/check/outline.py


class Stop(Exception):
    """A message for the student, with no traceback."""


@dataclass(frozen=True)
class Task:
    """An exercise."""

    number: int
    name: str
    stretch: bool
    seconds: float
    hints: list[str]
    off_limits: list[str]


@dataclass(frozen=True)
class Outline:
    module: str
    title: str
    tasks: list[Task]
    written: dict[str, str]  # the letters of each problem's parts, if it is marked automatically
    headings: dict[str, str]  # the written problems, by the words that may head their answers
    data: list[str]
    experiment_needs: list[str]

    @classmethod
    def read(cls) -> "Outline":
        fields = json.loads((FOLDER / "checks" / "outline.json").read_bytes())
        return cls(**fields | {"tasks": [Task(**task) for task in fields["tasks"]]})

    def task(self, wanted: str) -> Task:
        """The exercise with this name or number."""
        for task in self.tasks:
            if wanted in (task.name, str(task.number)):
                return task
        if wanted in self.written:
            raise Stop(f"`{wanted}` is a written problem. It has no checks or hints.")
        names = [task.name for task in self.tasks]
        guess = "".join(f" Did you mean `{name}`?" for name in difflib.get_close_matches(wanted, names, 1))
        numbered = ", ".join(f"{task.number} {task.name}" for task in self.tasks)
        raise Stop(f"There is no exercise `{wanted}`.{guess} The coding exercises are: {numbered}.")

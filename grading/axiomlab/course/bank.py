"""A course on disk. Files are read when first needed, so a fault in one spoils only what uses it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from axiomlab.errors import Refusal

from .items import Code, Exercise, Template, Written, read_code, read_item
from .percent import read_text

Table = TypeVar("Table")

_NOT_ITEMS = {"intro", "experiment"}
_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = [_PACKAGE / "bundled", _PACKAGE.parents[1]]  # in a wheel, and in a checkout


class Settings(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    title: str
    seed: int  # draws the hidden cases, so it never reaches students
    libraries: list[str] = []  # the packages that hidden tests compare with


class Manifest(msgspec.Struct, forbid_unknown_fields=True, frozen=True, omit_defaults=True):
    title: str
    items: list[str]
    experiment: str = ""  # the topic whose experiment closes the assignment
    seed: int | None = None  # of a generated set; another gives its drawn problems other numbers


@dataclass(frozen=True)
class Assignment:
    course: "Course"
    path: Path
    manifest: Manifest
    items: list[Exercise | Written]

    @property
    def folder(self) -> str:
        return self.path.stem

    @property
    def name(self) -> str:
        return _without_number(self.path)

    @property
    def exercises(self) -> list[Exercise]:
        return [item for item in self.items if isinstance(item, Exercise)]

    @property
    def written(self) -> list[Written]:
        return [item for item in self.items if isinstance(item, Written)]

    @property
    def templates(self) -> list[Template]:
        """Those of the written problems that are marked automatically."""
        return [item for item in self.items if isinstance(item, Template)]

    @cached_property
    def code(self) -> list[Exercise]:
        """What its module holds: the exercises, each after the given helpers that it needs."""
        return self.course.with_needs([*self.exercises, *self._experiment_needs()])

    @cached_property
    def experiment(self) -> Code | None:
        topic = self.manifest.experiment
        return read_code(self.course.solutions / topic / "experiment.py") if topic else None

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(item.topic for item in self.items))

    @property
    def data(self) -> list[Path]:
        """The data files of its topics, which students receive."""
        topics = {*self.topics, *(code.topic for code in self.code), self.manifest.experiment} - {""}
        return sorted(path for topic in topics for path in self.course.solutions.glob(f"{topic}/data/[!.]*"))

    def _experiment_needs(self) -> list[Exercise]:
        return [self.course.exercise(name) for name in (self.experiment.needs if self.experiment else [])]


class Course:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.solutions = self.root / "solutions"
        self.support = self.root / "tests" / "public" / "support"
        self.settings = _read_toml(self.solutions / "course.toml", Settings)
        self._items: dict[str, Exercise | Written] = {}

    @cached_property
    def paths(self) -> dict[str, Path]:
        """The file of every exercise, given helper and written problem."""
        paths: dict[str, Path] = {}
        for path in sorted(self.solutions.glob("*/*")):
            if path.suffix in (".py", ".md") and path.stem not in _NOT_ITEMS and path.stem[0] not in "._":
                if path.stem in paths:
                    raise Refusal(f"`{path.stem}` names two things: {paths[path.stem]} and {path}")
                paths[path.stem] = path
        return paths

    def item(self, name: str) -> Exercise | Written:
        if name not in self.paths:
            raise Refusal(f"the course has no exercise or written problem named `{name}`")
        if name not in self._items:
            self._items[name] = read_item(self.paths[name])
        return self._items[name]

    def exercise(self, name: str) -> Exercise:
        item = self.item(name)
        if not isinstance(item, Exercise):
            raise Refusal(f"`{name}` is a written problem, not an exercise")
        return item

    def exercises(self) -> list[Exercise]:
        """The whole bank, twists included."""
        files = (self.item(name) for name, path in self.paths.items() if path.suffix == ".py")
        return [item for item in files if isinstance(item, Exercise) and not item.header.given]

    def templates(self) -> list[Template]:
        files = (self.item(name) for name, path in self.paths.items() if path.suffix == ".py")
        return [item for item in files if isinstance(item, Template)]

    def with_needs(self, exercises: Iterable[Exercise]) -> list[Exercise]:
        """The exercises, each after all that it imports, directly or not."""
        ordered: dict[str, Exercise] = {}

        def add(exercise: Exercise, chain: tuple[str, ...]) -> None:
            if exercise.name in chain:
                raise Refusal(f"exercises import each other: {' -> '.join([*chain, exercise.name])}")
            for name in exercise.needs:
                add(self.exercise(name), (*chain, exercise.name))
            ordered.setdefault(exercise.name, exercise)

        for exercise in exercises:
            add(exercise, ())
        return list(ordered.values())

    def prerequisites(self, exercise: Exercise) -> list[Exercise]:
        return [other for other in self.with_needs([exercise])[:-1] if not other.header.given]

    def intro(self, topic: str) -> str:
        return read_text(self.solutions / topic / "intro.md").strip()

    def topic_title(self, topic: str) -> str:
        """That of the assignment with the topic's name, if there is one."""
        path = self.manifests().get(topic)
        return _read_toml(path, Manifest).title if path else topic.replace("_", " ").capitalize()

    def manifests(self) -> dict[str, Path]:
        paths: dict[str, Path] = {}
        for path in sorted(self.solutions.glob("[!.]*.toml")):
            if path.stem != "course" and paths.setdefault(_without_number(path), path) != path:
                raise Refusal(f"two manifests are named `{_without_number(path)}`: rename {path}")
        return paths

    def assignments(self) -> list[Assignment]:
        return [self.assignment(name) for name in self.manifests()]

    def assignment(self, name: str) -> Assignment:
        """The assignment called `name`, with or without its number."""
        manifests = self.manifests()
        path = manifests.get(_without_number(Path(name)))
        if path is None:
            raise Refusal(f"there is no assignment `{name}`; choose from {', '.join(manifests)}")
        return self.assemble(path, _read_toml(path, Manifest))

    def assemble(self, path: Path, manifest: Manifest) -> Assignment:
        assignment = Assignment(self, path, manifest, [self.item(item) for item in manifest.items])
        _check_order(assignment)
        return assignment


def find_course(start: Path | None = None) -> Course:
    """The course in or above `start`, by default the working directory; else the one that came with us."""
    start = (start or Path()).resolve()
    return _first_course([start, *start.parents, *_BUNDLED], f"in or above {start}")


def bundled_course() -> Course:
    return _first_course(_BUNDLED, "in the installed package")


def _first_course(roots: list[Path], where: str) -> Course:
    for root in roots:
        if (root / "solutions" / "course.toml").is_file():
            return Course(root)
    raise Refusal(f"no course found: there is no solutions/course.toml {where}")


def _check_order(assignment: Assignment) -> None:
    listed = assignment.manifest.items
    if not assignment.name.isidentifier():
        raise Refusal(f"{assignment.path}: `{assignment.name}` cannot be the name of a Python module")
    if not listed or len(set(listed)) < len(listed):
        raise Refusal(f"{assignment.path} must list at least one item, and none twice")
    if given := [exercise.name for exercise in assignment.exercises if exercise.header.given]:
        raise Refusal(f"{assignment.path} lists `{given[0]}`, a given helper; it is included when needed")
    needed = [exercise.name for exercise in assignment.code if not exercise.header.given]
    for have, want in zip([*(exercise.name for exercise in assignment.exercises), None], needed):
        if have != want:
            user = f"`{have}`" if have else "the experiment"
            raise Refusal(f"{assignment.path} must list `{want}` before {user}, which needs it")


def _without_number(path: Path) -> str:
    return re.sub(r"^\d+_", "", path.stem)


def _read_toml(path: Path, kind: type[Table]) -> Table:
    try:
        return msgspec.toml.decode(read_text(path), type=kind)
    except msgspec.DecodeError as error:
        raise Refusal(f"{path}: {error}") from error

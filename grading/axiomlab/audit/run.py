"""Audits many exercises in parallel, and sums up."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec

from axiomlab.course import Course, Exercise, Template
from axiomlab.errors import Refusal
from axiomlab.judge.judge import Judge
from axiomlab.judge.workers import WorkerDied, spread
from axiomlab.sandbox.isolation import strongest

from .exercise import Findings, audit_exercise

LEAST_CAUGHT_IN_PUBLIC = 0.8
LEAST_MUTANTS_CAUGHT = 0.98


def names_to_audit(course: Course, name: str | None) -> list[str]:
    """The whole bank; an assignment's exercises and their twists; or one exercise."""
    if name is None:
        return [exercise.name for exercise in course.exercises()]
    if name in course.paths and name not in course.manifests():
        return [] if isinstance(course.item(name), Template) else [course.exercise(name).name]
    assignment = course.assignment(name)
    listed = [exercise.name for exercise in assignment.exercises]
    files = (path for path in course.paths.values() if path.parent.name in assignment.topics)
    others = (course.item(path.stem) for path in files if path.suffix == ".py" and path.stem not in listed)
    return listed + [o.name for o in others if isinstance(o, Exercise) and o.header.twist_of in listed]


def templates_to_audit(course: Course, name: str | None) -> list[Template]:
    if name is None:
        return course.templates()
    if name in course.paths and name not in course.manifests():
        return [item for item in [course.item(name)] if isinstance(item, Template)]
    return course.assignment(name).templates


@dataclass
class Summary:
    findings: list[Findings]  # on the course's own seed
    reseeded: list[Findings]

    @property
    def mistakes(self) -> int:
        return sum(found.mistakes for found in self.findings)

    @property
    def caught_in_public(self) -> int:
        return self.mistakes - sum(len(found.missed_in_public) for found in self.findings)

    @property
    def mutants(self) -> int:
        return sum(found.mutants.count for found in self.findings)

    @property
    def mutants_caught(self) -> int:
        return self.mutants - sum(found.mutants.survived for found in self.findings)

    def problems(self, whole_course: bool) -> Iterator[str]:
        for found in (*self.findings, *self.reseeded):
            yield from (f"{found.exercise}: {problem}" for problem in found.problems)
        if whole_course and self.caught_in_public < LEAST_CAUGHT_IN_PUBLIC * self.mistakes:
            yield f"the public checks catch fewer than {LEAST_CAUGHT_IN_PUBLIC:.0%} of the named mistakes"
        if whole_course and self.mutants_caught < LEAST_MUTANTS_CAUGHT * self.mutants:
            yield f"the hidden tests catch fewer than {LEAST_MUTANTS_CAUGHT:.0%} of the mutants"


def audit(
    course: Course, names: list[str], seeds: int, mutants: bool, jobs: int, advance: Callable[[], None]
) -> Summary:
    if mutants and not find_spec("cosmic_ray"):
        raise Refusal('--mutants needs Cosmic Ray: in the axiomlab repository, pip install ".[mutants]"')
    tasks = [(name, seed) for seed in (None, *range(1, seeds + 1)) for name in names]
    done: dict[tuple[str, int | None], Findings] = {}
    with closing(spread(partial(_audit_one, mutants), tasks, course, strongest(), jobs)) as answers:
        for (name, seed), found in answers:
            done[name, seed] = Findings(name, [str(found)]) if isinstance(found, WorkerDied) else found
            advance()
    ordered = [done[task] for task in tasks]
    return Summary(ordered[: len(names)], ordered[len(names) :])


def _audit_one(mutants: bool, judge: Judge, task: tuple[str, int | None]) -> Findings:
    name, seed = task
    findings = audit_exercise(judge.course, judge.sandbox, name, seed, mutants)
    if seed is not None:
        findings.problems = [f"with seed {seed}, {problem}" for problem in findings.problems]
    return findings

"""What a student is told. It is given nothing about others, no rubric and no staff traceback."""

from dataclasses import dataclass
from typing import Any

from axiomlab.gradebook import Gradebook, Item, Mark, Standing
from axiomlab.judge.results import ClaimResult, ExerciseResult
from axiomlab.kit.failure import Failure

from .pages import write_page

_SETTLED = ("full marks", "dropped", "not graded yet")


@dataclass
class Finding:
    """One failure, with every claim that it broke."""

    failure: Failure
    claims: list[ClaimResult]


@dataclass
class Part:
    """An item, as one student did it."""

    number: int
    name: str
    title: str
    stretch: bool
    written: bool
    points: float | None
    worth: float
    state: str
    mark: Mark | None
    answer: str
    clue: str
    followed_through: list[str]
    claims: list[ClaimResult]
    findings: list[Finding]

    def worth_of(self, claim: ClaimResult) -> float:
        return self.worth * claim.weight / sum(other.weight for other in self.claims)


def write_feedback(book: Gradebook, standing: Standing, common: str) -> None:
    """`common` is a fingerprint of the outline and the policy."""
    inputs = common, standing, str(standing.lateness)  # an encoded time loses its zone
    write_page(book.folder / standing.feedback, "feedback.html", inputs, lambda: _context(book, standing))


def parts_of(book: Gradebook, standing: Standing, results: dict[str, ExerciseResult]) -> list[Part]:
    parts = []
    for number, item in enumerate(book.outline.items, start=1):
        result = results.get(item.name) or ExerciseResult(item.name, "fault")
        points, worth = standing.points[item.name], book.scheme.worth[item.name]
        parts.append(
            Part(
                *(number, item.name, item.title, item.stretch, item.written, points, worth),
                state=_state(item, result, points, worth),
                mark=standing.marks.get(item.name),
                answer=standing.upload.answers.get(item.name, "") if standing.upload else "",
                clue=result.clue,
                followed_through=result.followed_through,
                claims=result.claims,
                findings=[] if result.status == "not_started" else _folded(result.claims),
            )
        )
    return parts


def notes_of(standing: Standing) -> list[str]:
    from_intake = standing.upload.notes if standing.upload else []
    from_judge = (note for verdict in standing.verdicts.values() for note in verdict.notes)
    return list(dict.fromkeys([*from_intake, *from_judge]))


def _context(book: Gradebook, standing: Standing) -> dict[str, Any]:
    results, upload = book.results(standing), standing.upload
    parts = parts_of(book, standing, results)
    counted = [part for part in parts if part.name in book.scheme.counted]
    if not (results or standing.marks.keys() & standing.points.keys()):
        parts = []
    code = [part for part in parts if not part.written]
    to_mend = [part for part in code if part.state not in _SETTLED]
    return {
        "outline": book.outline,
        "student": standing,
        "parts": parts,
        "sections": [
            ("Exercises to work on", to_mend),
            ("Written answers", [part for part in parts if part.written]),
            (
                "Other exercises" if to_mend else "Exercises",
                [part for part in code if part.state in _SETTLED],
            ),
        ],
        "notes": notes_of(standing),
        "unreadable": upload.problem if upload and not upload.code else "",
        "so_far": sum(part.points or 0 for part in counted),
        "unmarked": sum(part.worth for part in counted if part.written and part.points is None),
        "stretch": book.policy.stretch,
    }


def _state(item: Item, result: ExerciseResult, points: float | None, worth: float) -> str:
    if not worth and item.points:
        return "dropped"
    if points is None or (not worth and result.share is None):
        return "not marked yet" if item.written else "not graded yet"
    share = points / worth if worth else result.share
    if result.status == "not_started" and not share:
        return "not started"
    return "full marks" if share == 1 else "partly right" if share else "no marks"


def _folded(claims: list[ClaimResult]) -> list[Finding]:
    """One error is shown once, on the first input that met it. What cost points comes first."""
    findings: dict[object, Finding] = {}
    for claim in sorted(claims, key=lambda claim: not claim.weight):
        if failure := claim.failure:
            if failure.ending == "returned":
                key: object = str(failure)
            elif failure.ending == "time":
                key = "time"  # tests that were then not run have a message of their own
            else:
                key = failure.ending, failure.problem, *failure.trace
            findings.setdefault(key, Finding(failure, [])).claims.append(claim)
    return list(findings.values())

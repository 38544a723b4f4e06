"""Turns one student's verdicts, marks and lateness into their standing."""

from collections.abc import Iterable, Mapping, Sequence

from .people import Person
from .policy import Policy
from .records import PENALTY, TOTAL, Item, Lateness, Mark, Outline, Standing, Verdict, shown


class Scheme:
    """What each item is worth, after policy."""

    def __init__(self, outline: Outline, policy: Policy) -> None:
        self.outline, self.policy = outline, policy
        self.worth = {item.name: policy.points.get(item.name, item.points) for item in outline.items}
        weighty = [item for item in outline.items if self.worth[item.name]]
        self.counted = [i.name for i in weighty if not (i.stretch and policy.stretch == "ignored")]
        self.auto_max = round(sum(self.worth[item.name] for item in outline.exercises), 2)
        required = (i for i in weighty if not i.stretch or policy.stretch == "required")
        self.total_max = round(sum(self.worth[item.name] for item in required), 2)
        everything = round(sum(self.worth[name] for name in self.counted), 2)
        self.highest = self.total_max if policy.stretch == "capped" else everything

    def standing(
        self,
        person: Person,
        feedback: str,
        verdicts: dict[str, Verdict],
        given: Mapping[str, Sequence[Mark]],
        lateness: Lateness,
    ) -> Standing:
        upload = person.upload
        marks = {item: mark for item, rivals in given.items() if (mark := _agreed(rivals))}
        disputed = [item for item in given if item not in marks]
        decided = {item: mark.points for item, mark in marks.items() if mark.points is not None}
        points = {
            item.name: None if item.name in disputed else self._points(item, decided, verdicts)
            for item in self.outline.items
        }
        if not any(points[name] is not None for name in self.counted) and not verdicts:
            points = dict.fromkeys(points)  # not even a dropped item reads 0
        exercises = {item.name: points[item.name] for item in self.outline.exercises}
        earned = _sum(points[name] for name in self.counted)
        if earned is not None:
            earned = min(earned, self.highest)
        penalty = decided.get(PENALTY, self.policy.penalty(lateness, self.total_max))

        problems = []
        if TOTAL not in decided:
            ungraded = [n for n in exercises if n in self.counted and points[n] is None and n not in disputed]
            if ungraded and person.uploads:
                problems.append(_why_ungraded(person, ungraded, verdicts))
            problems += [marks[name].query for name in self.counted if name in marks and marks[name].query]
            if penalty is None:
                problems.append("The LMS flags it as late, but gives no time. Put the time in late.csv.")
        elif decided[TOTAL] > self.highest:
            typed = f"The final total in {marks[TOTAL].source} is {shown(decided[TOTAL])}"
            problems.append(f"{typed}, but at most {shown(self.highest)} can be earned. Mend that row.")
        problems += [_dispute(item, given[item]) for item in disputed]
        missing = not person.uploads and earned is None and TOTAL not in decided

        total = None
        if TOTAL in decided:
            total, penalty = decided[TOTAL], 0
        elif earned is not None and penalty is not None:
            penalty = min(penalty, earned)
            total = round(earned - penalty, 2)
        return Standing(
            student_id=person.student_id,
            name=person.name,
            other_ids=person.other_ids,
            on_roster=person.on_roster,
            group=person.group,
            feedback=feedback,
            upload=upload,
            status="needs_attention" if problems else "missing" if missing else "graded",
            problems=problems,
            verdicts=verdicts,
            exercises=exercises,
            written={item.name: points[item.name] for item in self.outline.written},
            marks=marks,
            auto_score=_sum(exercises.values()),
            auto_max=self.auto_max,
            lateness=lateness,
            penalty=None if problems or missing else penalty,
            total=None if problems else total,
            total_max=self.total_max,
        )

    def _points(
        self, item: Item, decided: Mapping[str, float], verdicts: Mapping[str, Verdict]
    ) -> float | None:
        worth = self.worth[item.name]
        if not worth:
            return 0
        if item.name in decided:
            return round(decided[item.name] * worth / (item.points or 1), 2)
        share = verdicts[item.name].share if item.name in verdicts else None
        return None if share is None else round(share * worth, 2)


def _sum(points: Iterable[float | None]) -> float | None:
    total = 0.0
    for part in points:
        if part is None:
            return None
        total += part
    return round(total, 2)


def _agreed(marks: Sequence[Mark]) -> Mark | None:
    """Several markers' rows as one; None if their points differ."""
    scored = [mark for mark in marks if mark.points is not None]
    if len({mark.points for mark in scored}) > 1:
        return None
    first = (scored or marks)[0]
    comment = "\n\n".join(dict.fromkeys(mark.comment for mark in marks if mark.comment))
    asked = next((mark for mark in marks if mark.query), first)
    return Mark(first.student_id, first.item, first.points, comment, first.source, asked.query, asked.key)


def _dispute(item: str, marks: Sequence[Mark]) -> str:
    sides = " and ".join(f"{shown(mark.points)} ({mark.source})" for mark in marks if mark.points is not None)
    return f"The marks for {item} conflict: {sides}. Keep one."


def _why_ungraded(person: Person, names: list[str], verdicts: Mapping[str, Verdict]) -> str:
    if not (upload := person.upload):
        rivals = ", ".join(upload.origin or upload.student_id for upload in person.uploads)
        return (
            f"Several uploads differ, and nothing tells which is the latest: {rivals}. Choose with `regrade`."
        )
    if not upload.code:
        return upload.problem
    if faulty := [name for name in names if name in verdicts]:
        return f"A fault in the tests or the tool stopped the grading of {', '.join(faulty)}."
    return "The run stopped before this was graded. Run `axiomlab grade` again."

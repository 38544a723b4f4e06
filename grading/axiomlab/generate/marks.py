"""Marks a class's pen-and-paper problems. Wherever a mark could be wrong, it asks a person instead."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from axiomlab.course import Assignment, Course, Template
from axiomlab.course.marking import Marked, mark, share
from axiomlab.course.problems import Blank, Problem, Value, as_typed, is_close, numbers_in
from axiomlab.course.versions import COMMON, problem_of, stamp, version_of
from axiomlab.errors import Refusal
from axiomlab.gradebook import Gradebook, Mark
from axiomlab.gradebook.records import Upload, shown
from axiomlab.judge.fingerprint import digest, installed_fingerprint
from axiomlab.kit.check.blanks import stamps

SOURCE = "automatic marking"  # the feedback page knows it by this name
NO_COINCIDENCE = 3  # this many numbers of a classmate's key, even if the rest of the problem is not theirs
CROWD = 20  # students who share their key with another; from here on, a second problem must fit as well


@dataclass(eq=False)
class Team:
    """A student, or a group."""

    student_id: str
    ids: list[str]
    upload: Upload | None


def mark_class(book: Gradebook, afresh: bool) -> None:
    """Unless `afresh`, the course is read only if the class has changed: it may since have moved on."""
    drawn = {item.name: item.points for item in book.outline.items if item.drawn}
    teams = _teams(book) if drawn else []
    inputs = digest(drawn, [(t.student_id, t.ids, t.upload and t.upload.work) for t in teams]) * bool(drawn)
    same_class = inputs == book.store.fact(SOURCE, str, "")
    if same_class and not (afresh and drawn):
        return
    keys = _fingerprint(book.outline.course()) if drawn else ""
    if same_class and keys == book.store.fact("keys", str):
        return
    marks: list[Mark] = []
    if drawn:
        assignment = book.outline.course().assignment(book.outline.name)
        if gone := drawn.keys() - {template.name for template in assignment.templates}:
            raise Refusal(f"{assignment.path} no longer lists `{min(gone)}`; run `axiomlab grade` again")
        marks += _Marker(assignment, drawn, teams).marks()
    book.set_marks(SOURCE, marks)
    with book.store.transaction:
        book.store.set_fact(SOURCE, inputs)
        book.store.set_fact("keys", keys)


def _fingerprint(course: Course) -> str:
    """Of all that could change a key or how it is marked. A template may import any file of the course."""
    here = Path(__file__)
    files = [
        *course.solutions.rglob("*"),
        *course.support.rglob("*"),
        *here.parents[1].glob("course/*"),
        here,
    ]
    contents = [(f.name, f.read_bytes()) for f in sorted(files) if f.is_file() and f.suffix != ".pyc"]
    return digest(contents, installed_fingerprint(*course.settings.libraries))


def _teams(book: Gradebook) -> list[Team]:
    teams: dict[object, Team] = {}
    for person in (book.person(standing.student_id) for standing in book.standings):
        team = teams.setdefault(person.team, Team(person.student_id, [], person.upload))
        team.ids += [person.student_id, *person.other_ids]
    return list(teams.values())


class _Marker:
    def __init__(self, assignment: Assignment, points: dict[str, float], teams: list[Team]) -> None:
        self.assignment, self.points, self.teams = assignment, points, teams
        self.templates = {t.name: t for t in assignment.templates if t.name in points}
        self.problem, self.marked, self.keys = cache(self._draw), cache(self._marked), cache(self._keys)
        self.sources, self.crowded = cache(self._sources), cache(self._crowded)
        self.faults: dict[tuple[str, str], str] = {}
        self.own = {team: {version_of(assignment, known) for known in team.ids} for team in teams}
        self.used = {team: {v for name in points if (v := self._stamped(team, name))} for team in teams}
        self.owners = {version: team for team in teams for version in self.own[team]}
        self.users: dict[str, list[Team]] = defaultdict(list)
        for team in teams:
            for version in sorted(self.used[team]):
                self.users[version].append(team)
        self.personal = bool(self.users.keys() - {COMMON})
        self.ids_match = any(version in self.owners for version in self.users)
        # Whose numbers are about: those who handed in, and those on the roster who did not.
        self.holders = {version: users[0] for version, users in self.users.items()}
        if self.ids_match:
            absent = (team for team in teams if not self.used[team])
            self.holders |= {version: team for team in absent for version in sorted(self.own[team])}

    def marks(self) -> Iterator[Mark]:
        for team in self.teams:
            if team.upload:
                yield from (self._mark(team, team.upload, t) for t in self.templates.values())

    def _draw(self, name: str, version: str) -> Problem | None:
        """A broken template costs its own marks, and stops no others."""
        try:
            return problem_of(self.assignment, self.templates[name], version)
        except Refusal as fault:
            self.faults[name, version] = str(fault)
            return None

    def _marked(self, name: str, version: str, text: str) -> list[Marked]:
        problem = self.problem(name, version) if version else None
        return mark(problem, text) if problem else []

    def _mark(self, team: Team, upload: Upload, template: Template) -> Mark:
        name, text = template.name, upload.answers.get(template.name, "")

        def ask(query: str, problem: Problem | None = None) -> Mark:
            key = f"{problem.statement}\n\n{problem.key}" if problem else ""
            return Mark(team.student_id, name, None, query=f"{name}: {query}", key=key)

        version = self._version(team, name, text)
        problem = self.problem(name, version) if version else None
        if not text and not (upload.attached or upload.problem or upload.answers):
            return Mark(team.student_id, name, 0, "Your submission holds no answer to this problem.")
        if not text:
            return ask("no typed answer was found under its heading; it may be elsewhere.", problem)
        if not problem:
            named = min(stamps(text), default=version).partition("-")[0]
            return ask(self.faults.get((name, named)) or (_CHANGED if stamps(text) else _UNKNOWN))
        marks = self.marked(name, version, text)
        part = share(marks)
        if part is None:
            first = next(marked for marked in marks if marked.verdict == "unreadable")
            return ask(f"({first.letter}) cannot be read: {first.remark}.", problem)
        if upload.attached and any(marked.verdict == "empty" for marked in marks):
            return ask("a part is not typed, and there are attachments, which may hold it.", problem)
        points = round(part * self.points[name], 6)
        attempted = any(marked.verdict != "empty" for marked in marks)
        if attempted and (doubt := self._borrowed(team, version) or self._copied(team, name)):
            return ask(f"{doubt} On the numbers of their sheet it earns {shown(points)}.", problem)
        return Mark(team.student_id, name, points, "\n".join(map(_remark, marks)))

    def _stamped(self, team: Team, name: str) -> str:
        """The version that the answer names, if its seal still fits."""
        found = stamps(team.upload.answers.get(name, "")) if team.upload else set()
        if len(found) != 1:
            return ""
        version = min(found).partition("-")[0]
        problem = self.problem(name, version)
        return version if problem and {stamp(self.assignment, problem, version)} == found else ""

    def _version(self, team: Team, name: str, text: str) -> str:
        if stamps(text):
            return self._stamped(team, name)
        if len(self.used[team]) == 1:
            return min(self.used[team])
        for version in (*sorted(self.own[team]), COMMON):
            if (problem := self.problem(name, version)) and share(mark(problem, text)) == 1:
                return version
        return COMMON if self.users.keys() == {COMMON} else ""

    def _borrowed(self, team: Team, version: str) -> str:
        if version in self.own[team]:
            return ""
        if version == COMMON:
            return "the sheet has the common numbers, though classmates have their own." * self.personal
        if owner := self.owners.get(version):
            return f"the sheet is the version that was made for {owner.student_id}."
        if others := [other.student_id for other in self.users.get(version, []) if other is not team]:
            return f"the sheet is the same version as that of {', '.join(others[:3])}."
        return "the sheet was made for an id that is not theirs." * self.ids_match

    def _copied(self, team: Team, name: str) -> str:
        def twice(holder: Team) -> bool:
            return any(holder in self.sources(team, other) for other in self.points if other != name)

        sources = self.sources(team, name).items()
        likely = [holder for holder, parts in sources if not self.crowded(name, parts) or twice(holder)]
        ids = ", ".join(holder.student_id for holder in likely[:3])
        return ids and f"a wrong answer is right for the numbers of {ids}, perhaps by chance."

    def _sources(self, team: Team, name: str) -> dict[Team, str]:
        """The classmates whose key the answer fits, and in which parts. A known mistake is no copying."""
        text = team.upload.answers.get(name, "") if team.upload else ""
        version = self._version(team, name, text)
        marks = self.marked(name, version, text)
        odd = [m for m in marks if m.verdict == "wrong" and not (m.remark or isinstance(m.value, str))]
        found = {}
        for other in sorted({near for m in odd for near in self._near(name, m)} - {version}):
            if self.holders[other] is team or not (theirs := self.problem(name, other)):
                continue
            fits = "".join(m.letter for m, blank in zip(marks, theirs.blanks) if _fits(m, blank))
            numbers = sum(len(numbers_in(m.blank.answer)) for m in odd if m.letter in fits)
            if len(fits) == len(marks) or numbers >= NO_COINCIDENCE:
                found[self.holders[other]] = fits
        return found

    def _keys(self, name: str, letter: str) -> list[tuple[float, str]]:
        """Everyone's key to one part, in order, so that no answer is compared with all of them."""
        problems = ((version, self.problem(name, version)) for version in self.holders)
        return sorted(
            (_place(p.lettered[letter].answer), v) for v, p in problems if p and letter in p.lettered
        )

    def _near(self, name: str, marked: Marked) -> list[str]:
        """The versions whose key this part could fit."""
        assert marked.value is not None
        keys, place, width = self.keys(name, marked.letter), _place(marked.value), 2 * marked.blank.within
        first, last = bisect_left(keys, (place - width,)), bisect_right(keys, (place + width,))
        return [version for _, version in keys[first:last]]

    def _crowded(self, name: str, parts: str) -> bool:
        """Whether keys to these parts are so dense that an honest slip often lands on somebody's."""
        problems = list(filter(None, (self.problem(name, version) for version in self.holders)))
        keys = Counter(
            tuple(as_typed(b.answer) for at, b in p.lettered.items() if at in parts) for p in problems
        )
        sharing = sum(count for count in keys.values() if count > 1)
        return sharing >= CROWD if len(parts) == len(problems[0].blanks) else sharing > 0


_UNKNOWN = "the version line is missing, and nothing else tells which numbers they had."
_CHANGED = (
    "the version line does not fit. It was altered, or the question, the set's name or a seed has changed "
    "since the release; if so, put that back and grade again."
)


def _place(value: Value) -> float:
    """Answers that are close have places that are as close."""
    numbers = numbers_in(value)
    return sum(x / 2**k for k, x in enumerate(numbers, 1)) if numbers else 0


def _fits(marked: Marked, theirs: Blank) -> bool:
    """Their key only: where many answers are right, a wrong one would often suit somebody."""
    return marked.value is not None and is_close(marked.value, theirs.answer, theirs.within)


def _remark(marked: Marked) -> str:
    if marked.verdict == "right":
        return f"({marked.letter}) Right."
    key = f"{'One' if marked.blank.accept else 'The'} right answer is {as_typed(marked.blank.answer)}."
    if marked.value is None:
        return f"({marked.letter}) Not answered. {key}"
    gave = f"({marked.letter}) Wrong: you gave {as_typed(marked.value)}."
    return " ".join(filter(None, (gave, marked.remark, key)))

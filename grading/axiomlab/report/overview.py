"""The class at a glance, for staff: what needs a person, and what to teach again."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import median

from axiomlab.gradebook import Gradebook, Item, Standing
from axiomlab.gradebook.changes import Changes

from .feedback import notes_of

BINS = 10
MOST_MISTAKES = 8


@dataclass
class Notice:
    """Something to know that holds up no grade."""

    text: str
    students: list[Standing] = field(default_factory=list)


@dataclass
class Rates:
    item: Item
    shares: dict[str, float]  # of the students with a verdict, by state


@dataclass
class Mistake:
    exercise: str
    clue: str
    students: list[Standing]


class Overview:
    def __init__(self, book: Gradebook, changes: Changes) -> None:
        self.standings = everyone = book.standings
        self.statuses: Counter[str] = Counter(standing.status for standing in everyone)
        self.attention = _grouped([(p, s) for s in everyone for p in s.problems])
        self.faults = _grouped([(v.fault, s) for s in everyone for v in s.verdicts.values() if v.fault])
        self.unmarked = Counter(name for standing in everyone for name in book.unmarked(standing))
        self.notices = _notices(book, changes)
        self.notes = _grouped([(note, s) for s in everyone for note in notes_of(s)])
        self.moves, self.latest_moves = changes.moves, changes.latest_moves
        self.scores = [s.auto_score for s in everyone if s.auto_score is not None]
        self.auto_max = book.scheme.auto_max
        self.rates = [rates for item in book.outline.exercises if (rates := _rates(item, everyone))]
        self.mistakes = _mistakes(everyone)

    @property
    def median(self) -> float | None:
        return median(self.scores) if self.scores else None

    @property
    def histogram(self) -> list[int]:
        bins = Counter(
            min(int(BINS * score / (self.auto_max or 1) + 1e-9), BINS - 1) for score in self.scores
        )
        return [bins[index] for index in range(BINS)]


def _grouped(pairs: list[tuple[str, Standing]]) -> list[Notice]:
    students: dict[str, dict[str, Standing]] = defaultdict(dict)
    for text, standing in pairs:
        students[text][standing.student_id] = standing
    return [Notice(text, list(those.values())) for text, those in students.items()]


def _notices(book: Gradebook, changes: Changes) -> list[Notice]:
    found = [(text, standing) for standing in book.standings for text in _about(book, standing)]
    found += [
        (
            f"The work changed after {name} was marked. The mark stands; edit it or its comment to confirm.",
            s,
        )
        for s, name in changes.stale_marks
    ]
    return [*_grouped(found), *map(Notice, book.unknown_ids())]


def _about(book: Gradebook, standing: Standing) -> list[str]:
    upload, lateness, texts = standing.upload, standing.lateness, []
    if not standing.on_roster:
        texts.append("Not on the roster.")
    if upload and lateness.days is None and not book.policy.late_percent_a_day:
        untimed = "" if upload.submitted else ", but gives no time"
        texts.append(f"The LMS flags the work as late{untimed}. No penalty is set.")
    if upload and book.policy.late_percent_a_day and not lateness.submitted and upload.late is None:
        texts.append(
            "The download gives no time, so there is no penalty. If the work was late, use late.csv."
        )
    work = book.person(standing.student_id).work
    if upload and upload.reason and upload.replaces != work:
        texts.append("A new upload came after a regrade, which still counts. To use it: `regrade --undo`.")
    if upload and not upload.reason and len(work) > 1:
        texts.append(f"The latest of {len(work)} different uploads counts.")
    return texts


def _rates(item: Item, standings: list[Standing]) -> Rates | None:
    verdicts = [v for s in standings if (v := s.verdicts.get(item.name)) and v.share is not None]
    if not verdicts:
        return None
    states = Counter("partly" if v.status == "failing" and v.share else v.status for v in verdicts)
    shares = {
        state: states[state] / len(verdicts) for state in ("passed", "partly", "failing", "not_started")
    }
    return Rates(item, shares)


def _mistakes(standings: list[Standing]) -> list[Mistake]:
    mistakes: dict[tuple[str, str], Mistake] = {}
    for standing in standings:
        for name, verdict in standing.verdicts.items():
            if verdict.mistake:
                mistake = mistakes.setdefault((name, verdict.mistake), Mistake(name, verdict.clue, []))
                mistake.students.append(standing)
    return sorted(mistakes.values(), key=lambda mistake: -len(mistake.students))[:MOST_MISTAKES]

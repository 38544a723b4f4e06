"""Chooses the items of a problem set."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from axiomlab.course import Course, Exercise, Template
from axiomlab.errors import Refusal

from .catalogue import Item, catalogue, known, original_of

USUAL_HOURS = 4
MOST_HOURS = 200
LEEWAY = 0.1  # of the time asked for
ON_PAPER = 0.25  # of the time, where there are templates enough
HOURS_A_TOPIC = 2  # where no topics are asked for
ATTEMPTS = 60

Chosen = dict[str, Item]


@dataclass(frozen=True)
class Request:
    seed: int
    topics: Sequence[str] = ()
    hours: float | None = None
    exercises: Sequence[str] = ()
    avoid: Sequence[str] = ()


def select(course: Course, request: Request) -> list[Item]:
    """In the order of the handout."""
    if request.hours is not None and not 0 < request.hours <= MOST_HOURS:
        raise Refusal(f"--hours must be above 0 and at most {MOST_HOURS}")
    search = _Search(course, request)
    if request.exercises and not (request.topics or request.hours):
        return search.ordered(search.required)
    hours = request.hours or USUAL_HOURS
    if chosen := search.best(hours):
        return search.ordered(chosen)
    nearest = search.nearest(hours)
    if nearest and not request.hours:
        return search.ordered(search.best(nearest))
    raise Refusal(_why_not(request, hours, nearest))


def minutes_of(items: Iterable[Item]) -> float:
    """As the handout counts them: stretch work is extra."""
    return sum(item.header.minutes for item in items if not item.header.stretch)


class _Search:
    def __init__(self, course: Course, request: Request) -> None:
        self.course, self.seed, self.bank = course, request.seed, catalogue(course)
        items = {item.name: item for topic in self.bank.values() for item in topic}
        self.brings = {
            name: [*course.prerequisites(item), item] if isinstance(item, Exercise) else [item]
            for name, item in items.items()
        }
        avoided = {item.name: old for old in request.avoid for item in course.assignment(old).items}
        self.required: Chosen = {}
        for name in (known(typed, items, "exercise") for typed in request.exercises):
            for item in self.brings[name]:
                if item.name in avoided:
                    subject = f"`{name}`" if item.name == name else f"`{name}` needs `{item.name}`, which"
                    raise Refusal(f"{subject} is in `{avoided[item.name]}`; drop it, or that --avoid")
                self.required[item.name] = item
        self.pool = {
            topic: [
                i for i in those if _is_drawn(i) and not any(b.name in avoided for b in self.brings[i.name])
            ]
            for topic, those in self.bank.items()
        }
        asked = {known(typed, self.bank, "topic") for typed in request.topics}
        own = {item.topic for item in self.required.values()}
        if empty := sorted(topic for topic in asked - own if not self.pool[topic]):
            cause = "--avoid leaves nothing in" if avoided else "there is no finished exercise or template in"
            rest = ", ".join(topic for topic in self.bank if self.pool[topic]) or "none"
            raise Refusal(f"{cause} {', '.join(empty)}. Topics that would work: {rest}")
        self.topics = [topic for topic in self.bank if topic in (asked or own)]
        self.fixed = bool(asked)

    def best(self, hours: float) -> Chosen:
        """Empty if no set fits."""
        rng = random.Random(str(self.seed))
        for topics in self._topic_lists(hours, rng):
            attempts = (self._attempt(topics, 60 * hours, rng) for _ in range(ATTEMPTS))
            if fitting := [chosen for chosen in attempts if _fits(chosen, topics, 60 * hours)]:
                return max(fitting, key=lambda chosen: _variety(chosen, topics))
        return {}

    def nearest(self, hours: float) -> float | None:
        """The closest time for which a set is found: in quarter hours, if that can be done."""
        topics = self.topics if self.fixed else list(self.bank)
        rng = random.Random(str(self.seed))
        most = max(minutes_of(self._attempt(topics, math.inf, rng).values()) for _ in range(ATTEMPTS))
        offers = [count / 4 for count in range(1, math.floor(most / 15) + 1)]
        offers = sorted(offers, key=lambda offer: abs(offer - hours)) + [round(most / 60, 2)] * bool(most)
        return next((offer for offer in offers if self.best(offer)), None)

    def ordered(self, chosen: Chosen) -> list[Item]:
        listed = [item for topic in self.bank.values() for item in topic if item.name in chosen]
        return list({item.name: item for last in listed for item in self.brings[last.name]}.values())

    def _topic_lists(self, hours: float, rng: random.Random) -> list[list[str]]:
        """Unless topics were asked for: a few neighbours in the course, then ever more."""
        if self.fixed:
            return [self.topics]
        others = [topic for topic in self.bank if self.pool[topic] and topic not in self.topics]
        count = min(len(others), max(0, math.ceil(hours / HOURS_A_TOPIC) - len(self.topics)))
        start = rng.randrange(len(others) - count + 1)
        others = others[start:] + others[:start][::-1]
        return [self.topics + others[:end] for end in range(count, len(others) + 1)]

    def _attempt(self, topics: list[str], minutes: float, rng: random.Random) -> Chosen:
        chosen = dict(self.required)
        code = [self._shuffled(topic, Exercise, rng) for topic in topics]
        paper = [self._shuffled(topic, Template, rng) for topic in topics]
        for kind, lists in ((Exercise, code), (Template, paper)):
            for topic, items in zip(topics, lists):
                for item in items:
                    if not any(c.topic == topic and isinstance(c, kind) for c in chosen.values()):
                        self._add(chosen, item, minutes)
        for item in _in_turn(paper):
            on_paper = [other for other in chosen.values() if isinstance(other, Template)]
            if minutes_of([*on_paper, item]) <= ON_PAPER * minutes:
                self._add(chosen, item, minutes)
        for item in [*_in_turn(code), *_in_turn(paper)]:
            if minutes_of(chosen.values()) < minutes * (1 - LEEWAY / 2):
                self._add(chosen, item, minutes)
        return chosen

    def _shuffled(self, topic: str, kind: type, rng: random.Random) -> list[Item]:
        """An exercise comes straight after its twists, so it is taken only if none of them can be."""
        items = [item for item in self.pool[topic] if isinstance(item, kind)]
        lots = {item.name: rng.random() for item in items}

        def place(item: Item) -> tuple[float, bool, float]:
            original = original_of(item)
            return lots.get(original, lots[item.name]), original == item.name, lots[item.name]

        return sorted(items, key=place)

    def _add(self, chosen: Chosen, item: Item, minutes: float) -> None:
        """With its prerequisites, unless that takes too long or sets an exercise beside its own twist."""
        new = [other for other in self.brings[item.name] if other.name not in chosen]
        taken = {original_of(other) for other in chosen.values()}
        clash = any(original_of(other) in taken for other in new)
        if not clash and minutes_of([*chosen.values(), *new]) <= minutes * (1 + LEEWAY):
            chosen.update((other.name, other) for other in new)


def _is_drawn(item: Item) -> bool:
    """Stretch work and proofs come only when named. An item with no points or time is unfinished."""
    header = item.header
    return (
        isinstance(item, Exercise | Template)
        and bool(header.points and header.minutes)
        and not header.stretch
    )


def _in_turn(lists: list[list[Item]]) -> list[Item]:
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item]


def _fits(chosen: Chosen, topics: list[str], minutes: float) -> bool:
    covered = {item.topic for item in chosen.values()} >= set(topics)
    return covered and abs(minutes_of(chosen.values()) - minutes) <= LEEWAY * minutes + 1e-9


def _variety(chosen: Chosen, topics: list[str]) -> tuple[int, int]:
    """Best is code and paper in each topic, then a twist in each."""
    items = [item for item in chosen.values() if item.topic in topics]
    twisted = {item.topic for item in items if original_of(item) != item.name}
    return len({(item.topic, type(item)) for item in items}), len(twisted)


def _why_not(request: Request, hours: float, nearest: float | None) -> str:
    if nearest is None:
        return (
            "--avoid leaves nothing to choose from" if request.avoid else "the bank has no finished exercise"
        )
    if nearest < hours:
        cause = "there is not that much work to choose from"
        remedies = ["more topics"] * bool(request.topics) + ["less in --avoid"] * bool(request.avoid)
    else:
        cause = "the least that covers the request, with prerequisites, takes longer"
        remedies = ["fewer topics"] * (len(request.topics) > 1)
        remedies += ["fewer --exercises"] * bool(request.exercises)
    others = "".join(f", or try {remedy}" for remedy in remedies)
    offer = f"--hours {nearest:g} would work{others}"
    return f"no set comes within {LEEWAY:.0%} of --hours {hours:g}: {cause}. {offer}"

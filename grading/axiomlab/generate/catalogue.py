"""The bank in teaching order."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import suppress

from axiomlab.course import Course, Exercise, Template, Written
from axiomlab.errors import Refusal

Item = Exercise | Written


def catalogue(course: Course) -> dict[str, list[Item]]:
    """By topic. A twist follows its original, and templates come last. Generated sets have no say."""
    taught: list[str] = []
    for name in course.manifests():
        with suppress(Refusal):  # it only suggests an order
            manifest = course.assignment(name).manifest
            taught += manifest.items if manifest.seed is None else []

    def place(item: Item) -> tuple[bool, int, bool]:
        name = original_of(item)
        return isinstance(item, Template), [*taught, name].index(name), name != item.name

    items = map(course.item, course.paths)
    topics: dict[str, list[Item]] = {}
    for item in sorted(items, key=place):
        if not (isinstance(item, Exercise) and item.header.given):
            topics.setdefault(item.topic, []).append(item)
    return topics


def original_of(item: Item) -> str:
    """The name of the exercise that it is a twist of, or else its own."""
    return (isinstance(item, Exercise) and item.header.twist_of) or item.name


def kind_of(item: Item) -> str:
    if isinstance(item, Exercise):
        return f"twist of {item.header.twist_of}" if item.header.twist_of else "code"
    return "pen and paper" if isinstance(item, Template) else "written"


def known(typed: str, names: Iterable[str], what: str) -> str:
    """The name that was meant, whatever its case and hyphens."""
    spelt = {name.casefold(): name for name in names}
    wanted = typed.casefold().replace("-", "_").replace(" ", "_")
    if found := spelt.get(wanted) or spelt.get(wanted.lstrip("0123456789_")):
        return found
    guess = "".join(f" Did you mean `{spelt[name]}`?" for name in difflib.get_close_matches(wanted, spelt, 1))
    choices = f"Choose from {', '.join(spelt.values())}." if len(spelt) < 30 else "See `axiomlab list`."
    raise Refusal(f"there is no {what} `{typed}`.{guess} {choices}")


def listing(course: Course, only: list[str]) -> Iterator[str]:
    topics = catalogue(course)
    shown = [known(topic, topics, "topic") for topic in only] or list(topics)
    width = max((len(item.name) for topic in shown for item in topics[topic]), default=0)
    for topic in shown:
        headers = [item.header for item in topics[topic]]
        points, hours = sum(h.points for h in headers), sum(h.minutes for h in headers) / 60
        yield f"{topic}: {points:g} points, {hours:.1f} hours"
        yield f"  {'':{width}}  points  minutes"
        for item, header in zip(topics[topic], headers):
            needs = course.prerequisites(item) if isinstance(item, Exercise) else []
            facts = [kind_of(item), *["stretch"] * header.stretch]
            facts += [f"needs {', '.join(other.name for other in needs)}"] * bool(needs)
            yield f"  {item.name:{width}}  {header.points:6g}  {header.minutes:7g}  {'; '.join(facts)}"
        yield ""
    yield f"Assignments: {', '.join(course.manifests()) or 'none'}."

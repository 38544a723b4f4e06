"""An assignment as one list of cells, from which the handout, module, notebook and key are all made."""

from dataclasses import dataclass
from textwrap import wrap
from typing import Literal

from axiomlab.course import Assignment, Exercise, Template, Written
from axiomlab.course.compose import import_block
from axiomlab.course.items import Header
from axiomlab.course.problems import WITHIN, as_typed
from axiomlab.course.versions import COMMON, problem_of, stamp
from axiomlab.gradebook.records import count
from axiomlab.kit.check.blanks import blank_lines

Role = Literal[
    "text",  # Markdown that every document shows
    "start",  # where each document says how to start
    "imports",  # code
    "given",  # code: a complete helper
    "exercise",  # code: a stub
    "answer",  # the place for a written answer, with the lines to fill in if it has any
    "experiment",  # code
    "finish",  # where each document says how to hand in
]

_ON_PAPER = f"""**Pen-and-paper problems** are marked automatically. Type each answer after its letter, and \
any working on the lines below it. A number may be exact (`7/6`, `sqrt(2)-1`, `ln(3)/2`) or rounded to three \
decimals (`1.167`): it counts if it is within {WITHIN} of the true value, so round only at the end. Put \
commas between several numbers, as in `1/2, 0.25, 1/4`."""


@dataclass(frozen=True)
class Part:
    """`staff` is the answered code or the rubric, which only `solution_files` reads."""

    role: Role
    text: str = ""
    name: str = ""
    label: str = ""  # number and title
    staff: str = ""
    filled: str = ""  # for staff too: the lines of a pen-and-paper problem, answered


def parts_of(assignment: Assignment, version: str = COMMON) -> list[Part]:
    parts = [Part("text", _title(assignment)), Part("start"), Part("text", _contents(assignment))]
    parts += [Part("text", _ON_PAPER)] * bool(assignment.templates)
    if imports := import_block(assignment.code):
        parts.append(Part("imports", imports))
    helpers = [code for code in assignment.code if code.header.given]
    topics: list[str] = []
    for number, item in enumerate(assignment.items, start=1):
        if item.topic not in topics:
            topics.append(item.topic)
            parts.append(Part("text", _introduction(assignment, item.topic)))
        label = f"{number}. {item.header.title}"
        heading = f"### {label}\n\n`{item.name}` · {_worth(item.header)}"
        if isinstance(item, Template):
            problem = problem_of(assignment, item, version)
            sealed = stamp(assignment, problem, version)
            keys = {letter: as_typed(blank.answer) for letter, blank in problem.lettered.items()}
            lines, filled = blank_lines(sealed, dict.fromkeys(keys, "")), blank_lines(sealed, keys)
            parts.append(
                Part("text", paragraphs(f"{heading} · pen and paper", item.question, problem.statement))
            )
            parts.append(Part("answer", lines, item.name, label, problem.key, filled))
            continue
        if isinstance(item, Written):
            parts.append(Part("text", f"{heading} · written\n\n{item.question}"))
            parts.append(Part("answer", "", item.name, label, item.rubric))
            continue
        needed = [code for code in assignment.course.with_needs([item]) if code in helpers]
        helpers = [code for code in helpers if code not in needed]
        parts += _given(needed)
        parts += _exercise(item, assignment.course.prerequisites(item), heading, label)
    if experiment := assignment.experiment:
        parts.append(Part("text", paragraphs(f"## Experiment: {experiment.header.title}", experiment.prose)))
        parts += _given(helpers)
        parts.append(Part("experiment", experiment.marked))
    return [*parts, Part("finish")]


def paragraphs(*texts: str) -> str:
    return "\n\n".join(text for text in texts if text)


def _exercise(exercise: Exercise, prerequisites: list[Exercise], heading: str, label: str) -> list[Part]:
    earlier, names = ", ".join(f"`{other.name}`" for other in prerequisites), _off_limits(exercise)
    builds = earlier and f"**Builds on** {earlier}. Once written, a slip there costs nothing here."
    rule = names and f"**Off limits**, as a call would do the exercise for you: {names}."
    remarks = [earlier and f"Builds on: {earlier}", names and f"Off limits: {names}"]
    note = "".join(f"# {line}\n" for remark in remarks for line in wrap(remark.replace("`", ""), 100))
    return [
        Part("text", paragraphs(heading, exercise.prose, builds, rule)),
        Part("exercise", note + exercise.stub, exercise.name, label, note + exercise.answer),
    ]


def _off_limits(exercise: Exercise) -> str:
    """The names, with each module written once."""
    homes: dict[str, list[str]] = {}
    for home, _, name in (dotted.rpartition(".") for dotted in exercise.header.off_limits):
        homes.setdefault(home, []).append(name)
    return "; ".join(
        f"`{home}.{names[0]}`" if len(names) == 1 else f"`{'`, `'.join(names)}` from `{home}`"
        for home, names in homes.items()
    )


def _given(helpers: list[Exercise]) -> list[Part]:
    parts = []
    for helper in helpers:
        label = f"Given: {helper.header.title}"
        parts.append(Part("text", paragraphs(f"### {label}", helper.prose)))
        parts.append(Part("given", helper.stub, helper.name, label, helper.stub))
    return parts


def _title(assignment: Assignment) -> str:
    core = [item.header for item in assignment.items if not item.header.stretch]
    stretch = sum(item.header.points for item in assignment.items if item.header.stretch)
    minutes = sum(header.minutes for header in core)
    facts = [assignment.course.settings.title, count(sum(header.points for header in core), "point")]
    if minutes:
        time = count(round(minutes / 30) / 2, "hour") if minutes >= 90 else count(minutes, "minute")
        facts.append(f"about {time}")
    if stretch:
        facts.append(count(stretch, "stretch point"))
    return f"# {assignment.manifest.title}\n\n{' · '.join(facts)}"


def _contents(assignment: Assignment) -> str:
    rows = ["| | Problem | Answer with | Points | Minutes |", "|--:|---|---|--:|--:|"]
    for number, item in enumerate(assignment.items, start=1):
        header = item.header
        title = header.title.replace("|", r"\|") + " (stretch)" * header.stretch
        kind = "writing" if isinstance(item, Written) else f"`{item.name}`"
        kind = "pen and paper" if isinstance(item, Template) else kind
        rows.append(f"| {number} | {title} | {kind} | {header.points:g} | {header.minutes:g} |")
    return paragraphs("## Contents", "\n".join(rows))


def _introduction(assignment: Assignment, topic: str) -> str:
    has_intro = (assignment.course.solutions / topic / "intro.md").is_file()
    heading = "The problems" if len(assignment.topics) == 1 else assignment.course.topic_title(topic)
    return paragraphs(f"## {heading}", assignment.course.intro(topic) if has_intro else "")


def _worth(header: Header) -> str:
    facts = [
        count(header.points, "point"),
        f"about {count(header.minutes, 'minute')}" * bool(header.minutes),
    ]
    return " · ".join(fact for fact in [*facts, "stretch" * header.stretch] if fact)

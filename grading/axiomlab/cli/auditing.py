"""`axiomlab audit`."""

from typing import Annotated

import typer

from .terminal import Jobs, progress, say


def audit(
    name: Annotated[str | None, typer.Argument(help="An assignment, or one item. Default: all.")] = None,
    seeds: Annotated[int, typer.Option(min=0, help="Also check the verdicts on this many other seeds.")] = 0,
    mutants: Annotated[
        bool, typer.Option("--mutants", help="Also try mutations of the model answers.")
    ] = False,
    jobs: Jobs = None,
) -> None:
    """Prove that the tests are fair and sharp."""
    from axiomlab.audit import run
    from axiomlab.audit.templates import SEEDS, audit_template
    from axiomlab.course import find_course
    from axiomlab.judge.workers import default_jobs

    course = find_course()
    names = run.names_to_audit(course, name)
    with progress("Auditing", len(names) * (seeds + 1)) as advance:
        summary = run.audit(course, names, seeds, mutants, jobs or default_jobs(), advance)
    if names:
        say(f"Exercises: {len(names)}. Named mistakes: {summary.mistakes}.")
        say(f"The public checks catch {summary.caught_in_public} of the mistakes.")
    for found in summary.findings:
        if found.missed_in_public:
            say(f"  {found.exercise} misses {', '.join(found.missed_in_public)}")
    if names:
        say(f"The best lazy answer earns {max(found.best_lazy for found in summary.findings):.0%}.")
    if seeds:
        say(f"Verdicts on {seeds} other seeds: {sum(found.verdicts for found in summary.reseeded)}.")
    if mutants:
        say(f"The hidden tests catch {summary.mutants_caught} of {summary.mutants} mutants.")
    for found in summary.findings:
        for line, reason in found.mutants.survivors.items():
            if reason:
                say(f"  {found.exercise}: `{line}` is equivalent. {reason}")
    problems = list(summary.problems(whole_course=name is None))
    if templates := run.templates_to_audit(course, name):
        problems += [f"{t.name}: {fault}" for t in templates for fault in audit_template(course, t)]
        say(f"Templates: {len(templates)}, each on {SEEDS} seeds.")
    for problem in problems:
        say(f"PROBLEM {problem}")
    say(f"The audit failed. Problems: {len(problems)}." if problems else "The audit passed.")
    raise typer.Exit(bool(problems))

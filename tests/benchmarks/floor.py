"""The floor: test bodies and students' code in one process, on recorded cases, with no sandbox or clues."""

import signal
import sys
import time
from pathlib import Path

from axiomlab.course import find_course
from axiomlab.judge.judge import Judge
from axiomlab.judge.staff import remembering
from axiomlab.kit.program import Program
from axiomlab.kit.statements import Cell, split
from axiomlab.kit.student import ask_locally
from time_limit import OutOfTime


def try_module(path, exams):
    cell = Cell(path.name, path.read_text(encoding="utf-8"))
    program = Program.named("submission", [cell])
    for statement in split([cell]):
        program.run(statement)
    ask = ask_locally(program)
    for exam in exams:
        for claim in exam.claims:
            signal.setitimer(signal.ITIMER_PROF, exam.exercise.header.seconds)
            try:
                with remembering(exam.memory):
                    any(claim.attempt(case, ask)[0] for case in exam.cases[claim.name])
            except OutOfTime:
                pass
            signal.setitimer(signal.ITIMER_PROF, 0)


if __name__ == "__main__":
    course, paths = find_course(), [Path(path) for path in sys.argv[2:]]
    with Judge.open(course, "none") as judge:
        exams = [judge.examiner(exercise.name).exam for exercise in course.assignment(sys.argv[1]).exercises]
    start = time.process_time()
    for path in paths:
        try_module(path, exams)
    print((time.process_time() - start) / len(paths))

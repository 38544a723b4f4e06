import re
import subprocess
import sys


def test_the_whole_bank_passes_the_audit(course):
    command = [sys.executable, "-m", "axiomlab", "audit"]
    done = subprocess.run(command, cwd=course.root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    exercises, mistakes = map(
        int, re.search(r"Exercises: (\d+)\. Named mistakes: (\d+)", done.stdout).groups()
    )
    assert exercises == len(course.exercises()) and mistakes >= 200

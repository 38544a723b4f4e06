"""Grades one exercise of one submission: tests here, the student's code in the sandbox."""

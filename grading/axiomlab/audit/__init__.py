"""Proves, with the real grader, that a course's tests are fair and sharp."""

"""Answers that are True or False."""

from checks.kit import as_bool, assert_that


def assert_verdict(got, expected):
    verdict = as_bool(got)
    assert_that(verdict == expected, f"You answer {verdict}.", expected=bool(expected), got=verdict)

"""Reads a course: its exercises, written problems and the manifests that order them."""

from .bank import Assignment, Course, find_course
from .items import Exercise, Template, Written

__all__ = ["Assignment", "Course", "Exercise", "Template", "Written", "find_course"]

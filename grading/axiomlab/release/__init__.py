"""Makes what students receive, and the staff's answered copy of it."""

from .files import solution_files, student_files
from .parts import Part, parts_of

__all__ = ["Part", "parts_of", "solution_files", "student_files"]

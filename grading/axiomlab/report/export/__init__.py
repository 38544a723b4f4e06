"""Grades and feedback, in the forms that learning management systems take back."""

from .upload import Request, export

__all__ = ["Request", "export"]

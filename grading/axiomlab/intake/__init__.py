"""Reads what students handed in, from any LMS download, and the sheets that say who they are."""

from .download import read_class, read_one
from .handin import Handin

__all__ = ["Handin", "read_class", "read_one"]

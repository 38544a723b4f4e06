"""An output folder: what was handed in, what the judge found, what people decided, and the grades."""

from .book import Gradebook
from .records import Item, Mark, Outline, Standing, Upload, Verdict

__all__ = ["Gradebook", "Item", "Mark", "Outline", "Standing", "Upload", "Verdict"]

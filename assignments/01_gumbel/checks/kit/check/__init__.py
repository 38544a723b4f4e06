"""The student's side: `python check.py`, pytest and the notebook's checks. It runs from a release."""

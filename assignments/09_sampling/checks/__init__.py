"""The public checks, which check.py and pytest run. The grader uses its own."""

"""What runs inside nbgrader and Gradescope, and what writes to nbgrader's gradebook."""

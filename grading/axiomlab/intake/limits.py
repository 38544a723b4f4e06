"""What one submission may hold. A virtual environment or our checks count only within the limits on zips."""

MB = 1_000_000

MOST_FILES = 2_000
MOST_BYTES = 200 * MB  # unpacked
MOST_FOLDER_DEPTH = 20
MOST_NAME_LENGTH = 400
MOST_ZIP_DEPTH = 3
MOST_ZIP_BYTES = 300 * MB
MOST_ZIP_ENTRIES = 100_000
MOST_TEXT_BYTES = 2 * MB  # a module, a notebook's code, or the written answers
MOST_NOTEBOOK_BYTES = 50 * MB  # with its outputs
MOST_OWN_BYTES = 20 * MB  # helper modules and data files together
MOST_CANDIDATES = 20  # different files that define exercises


class Unfit(Exception):
    """A submission or one of its files cannot be used. The text names the cause."""


class Empty(Unfit):
    """The file holds nothing, so no work can be hidden in it."""

"""The error that commands show as a message, without a traceback."""


class Refusal(Exception):
    """The request cannot be met. The text names the cause and, where there is one, the remedy."""

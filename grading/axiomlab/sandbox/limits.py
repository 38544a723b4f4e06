"""What a student's process may use. The time for a test comes from the exercise's header."""

MEMORY_MB = 400  # beyond the interpreter and the preloaded libraries
TOP_LEVEL_SECONDS = 10
THREADS = 64
MESSAGE_MB = 8
TRAFFIC_MB = 128  # all that a process sends during one test
HELD_MB = 500  # what the answers to one exercise may take up in the judge, once they are decoded

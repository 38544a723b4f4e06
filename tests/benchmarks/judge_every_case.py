"""`axiomlab`, as if no two students ever gave bit-identical answers. Workers import this file too."""

from axiomlab.cli import main
from axiomlab.judge import exam

exam.MOST_REMEMBERED = 0

if __name__ == "__main__":
    main()

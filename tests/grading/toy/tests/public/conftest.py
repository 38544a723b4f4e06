from axiomlab.judge.live import *  # noqa: F403

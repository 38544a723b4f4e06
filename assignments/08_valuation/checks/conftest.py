from checks.kit.check.fixtures import *  # noqa: F403

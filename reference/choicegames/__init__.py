"""Random utility models, pairwise ranking, cooperative games and data valuation on NumPy arrays."""

from choicegames.choice import *  # noqa: F403
from choicegames.games import *  # noqa: F403
from choicegames.ranking import *  # noqa: F403
from choicegames.valuation import *  # noqa: F403

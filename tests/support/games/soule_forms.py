"""Settings of soule that many tests share."""

LONG_FORM = {"turns_per_round": 1, "max_turns": 30, "meetings": 2, "cup": "yes"}
"""A round for each turn, return matches and a cup: the season in which the most can happen."""

"""Settings of soule that many tests share."""

from league_xl.games.soule.rules import Rules

LONG_FORM = {"turns_per_round": 1, "first_turn_alone": "no", "max_turns": 30, "meetings": 2, "cup": "yes"}
"""A round for each turn, return matches and a cup: the season in which the most can happen."""
SHORT_FORM = {key: getattr(Rules(), key) for key in LONG_FORM}
"""A new league's."""

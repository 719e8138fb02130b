"""Settings of soule that many tests share."""

from league_xl.games.soule.rules import Rules

LONG_FORM = {
    "turns_per_round": 1,
    "first_turn_alone": "no",
    "max_turns": 30,
    "meetings": 2,
    "cup": "yes",
    "autopilot": "headlong",
}
"""A round for each turn, return matches, a cup and an autopilot that attacks."""
SHORT_FORM = {key: getattr(Rules(), key) for key in LONG_FORM}
"""A new league's."""

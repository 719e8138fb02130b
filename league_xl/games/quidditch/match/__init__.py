"""A match, turn by turn. `referee.play_turn` is the published order of events."""

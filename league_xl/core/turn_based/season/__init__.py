"""The draw, the rounds and the tables of a season. `round.resolve` is the order of events."""

"""How a league opens: a new one, or one that is already running. `opening` puts the parts together.

`rosters`, `teams`, `results` and `last_break` each declare and read their part of the office. `rounds` and `ties` build
the calendar and the cup round what has been played.
"""

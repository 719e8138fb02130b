"""Taking over a league that is already running. `opening.py` has the order of the steps."""

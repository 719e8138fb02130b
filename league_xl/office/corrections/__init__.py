"""What changes between rounds: the office's changes, rulings, edits to the master, and the office of a replay."""

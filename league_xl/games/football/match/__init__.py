"""One match, from the line-ups to the final whistle."""

"""Players and money changing hands."""

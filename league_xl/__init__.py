"""A league manager for games played by email."""

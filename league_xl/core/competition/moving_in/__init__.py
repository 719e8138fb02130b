"""A season that is under way, from the office's Fixtures tab."""

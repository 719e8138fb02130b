"""Qualifying and the race, roll by roll."""

"""Seasons played ahead by computer coaches."""

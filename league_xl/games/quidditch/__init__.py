"""Quidditch, a fan game, after a role-play forum's rules."""

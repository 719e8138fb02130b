"""Herring, a game of fishing fleets for league-xl."""

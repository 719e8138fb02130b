"""Soule, after the Soule Royale that forums play."""

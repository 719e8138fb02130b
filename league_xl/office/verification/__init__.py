"""Plays stored rounds again: those of the record, or those of an exported season."""

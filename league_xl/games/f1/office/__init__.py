"""The tabs that F1 adds to the office."""

"""The rounds of a season: the winter, then the Grands Prix."""

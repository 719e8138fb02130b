"""Everything that is settled before the dice, and whether the round can be played."""

"""From cells to typed tables, validated by pandera."""

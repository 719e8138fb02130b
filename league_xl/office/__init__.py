"""What a game master does, and the record that keeps it."""

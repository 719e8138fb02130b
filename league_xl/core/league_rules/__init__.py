"""What a league adds to its game with no code: house rules, and tables of its own figures."""

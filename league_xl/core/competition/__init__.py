"""What leagues of matches have in common: fixtures, the table, the cup, promotion and honours."""

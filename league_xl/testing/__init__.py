"""What any game is tested with, whether it ships with league-xl or is a league's own."""

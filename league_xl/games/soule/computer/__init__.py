"""The computer captain. Each side counts its columns towards the goal that it attacks."""

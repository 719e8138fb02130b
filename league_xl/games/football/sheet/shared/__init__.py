"""What several tabs have in common."""

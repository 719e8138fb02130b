"""The Practice tab: a round's turns, played by formulas against a guess at the other side. The tool never reads it."""

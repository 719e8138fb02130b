"""The ledger, and what an audit needs of a game."""

"""What leagues of matches have in common: fixtures, points, the table, the cup, promotion and honours.

A game keeps its own results, and hands them to these functions.
"""

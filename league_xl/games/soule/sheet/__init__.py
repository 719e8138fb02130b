"""The order sheets: their tables, their checks, and the same checks as formulas."""

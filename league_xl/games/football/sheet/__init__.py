"""The order sheet: its tables, their checks, and the same checks again as live formulas."""

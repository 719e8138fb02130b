"""The other workbooks: the office, a team's order sheet and a simulation."""

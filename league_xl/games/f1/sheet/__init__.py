"""F1's order sheets. There is a package for each kind of round, and in it a module for each tab.

A tab's module has, in this order: its columns and Table, its problem types, its rules, `read` (for `check`), `lay_out`
(the cells and their formulas), and `fill_in` (orders as the cells that would give them). `order_sheet` joins them up.
"""

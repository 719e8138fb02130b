"""The order sheet, with one module for each tab.

A tab's module reads from top to bottom as:

- its columns, its problems, and its `Table`, whose `rules` are applied by pandera when the workbook is read;
- the rules that depend on the league, as `OrderRule`s, which serve both of the next two;
- `read`, which turns the tab into legal orders and logs what was wrong;
- `lay_out`, which draws the tab with its live checks;
- `fill_in`, which turns orders back into the tab's cells.

`bids` is the shortest that has them all. `whole` puts the tabs together, and `shared` has what several of them use.
"""

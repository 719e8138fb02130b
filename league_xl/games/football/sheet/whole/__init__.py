"""The sheet as a whole: which tabs a club gets, and the order in which they are read, laid out and filled in."""

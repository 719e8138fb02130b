"""Football, after Alan Parr's postal game United. Rule numbers are those of docs/rules/football.md."""

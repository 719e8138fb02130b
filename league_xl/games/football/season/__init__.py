"""The calendar, and what each kind of round does."""

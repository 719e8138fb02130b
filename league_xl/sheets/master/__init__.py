"""The master workbook: drawing it, and reading it back."""

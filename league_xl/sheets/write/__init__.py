"""From pages to an .xlsx file."""

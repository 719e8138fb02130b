"""What office.xlsx says."""

"""Tabs, lists and formulas as plain data, which a workbook or a web page can show."""

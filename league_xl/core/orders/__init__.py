"""Order sheets: their tables, the rules that orders must follow, and the tabs that show them."""

"""The master as web pages and forum text. It is drawn from the master's own pages, so it can show nothing more."""

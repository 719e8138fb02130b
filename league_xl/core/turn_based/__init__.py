"""A league and a cup whose matches take several rounds, and run side by side."""

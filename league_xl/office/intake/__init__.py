"""From the inbox to each team's orders."""

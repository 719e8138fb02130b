"""From the record to files. Nothing is resolved here."""

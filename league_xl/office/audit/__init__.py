"""The treasurer's check of a published master."""

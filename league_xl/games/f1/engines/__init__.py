"""Ratings, prices, and which engine goes in which car."""

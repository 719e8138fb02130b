"""A league and a cup whose matches take several rounds, and run side by side.

A game subclasses `game.Tournament`, and fills in the methods of `hooks.Hooks`.
"""

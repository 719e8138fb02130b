"""Formula 1: engines after the Ligue Prout, races after Formule Dé."""

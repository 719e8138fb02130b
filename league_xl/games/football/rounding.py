"""Division in whole numbers, so that every computer gets the same result."""


def divided_up(numerator: int, denominator: int) -> int:
    return -(-numerator // denominator)


def divided_to_nearest(numerator: int, denominator: int) -> int:
    """Halves go up."""
    return (2 * numerator + denominator) // (2 * denominator)

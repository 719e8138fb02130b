"""The kinds of computer manager. A team keeps its kind, so that its rivals can get to know it."""

from dataclasses import dataclass

from league_xl.games.f1.view import View


@dataclass(frozen=True)
class Temper:
    """Its figures are in the thousandths of `judgement`."""

    die_worth: int = 60
    """What the price of a research die is worth to it. The lower, the sooner it buys a fresh engine."""
    mechanic_worth: int = 15
    life_worth: int = 5
    """Of 10 km."""
    boldness: int = 8
    """It attacks on a d20 up to this, when normal driving would do as well."""
    commits: bool = True
    """It asks for the longest contract."""
    builds: bool = False
    """It buys a factory, if it is rich enough to develop one too."""


TEMPERS = {
    "steady": Temper(),
    "builder": Temper(builds=True, life_worth=10),
    "engineer": Temper(die_worth=150, mechanic_worth=25, boldness=2),
    "racer": Temper(die_worth=30, mechanic_worth=8, boldness=18),
    "opportunist": Temper(commits=False, boldness=12),
}


def temper_of(view: View) -> Temper:
    return list(TEMPERS.values())[view.team % len(TEMPERS)]

"""What can be wrong with a new league. The problems of an order are beside its tab, in `sheet/`."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

DIVISION_OF_ONE = ProblemType(
    "division-of-one", N_("Division {division} has one club. Give it an opponent, or move it.")
)
DIVISION_SIZE = warning(
    "division-size", N_("Division {division} has {count} clubs. The default figures are tuned for {least} to {most}.")
)

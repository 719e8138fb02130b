"""What can be wrong with the office's Public tabs."""

from league_xl.core.i18n import N_
from league_xl.core.problems import warning

CANNOT_PUBLISH = warning(
    "not-published",
    N_("This tab is not published: what it hides can be checked only in an .xlsx. Save the office as one."),
)
OUT_OF_SIGHT = warning(
    "not-published",
    N_("A cell whose colour or format may hide it is not published. This is the first of {count} on this tab."),
)

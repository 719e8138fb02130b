"""What can be wrong with a tab or a cell, in any workbook."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType, warning

MISSING_TAB = ProblemType(
    "missing-tab", N_('There is no "{tab}" tab. Give the tab its name back, or start from the issued file.')
)
NO_OPTIONAL_TAB = warning("no-optional-tab", N_('There is no "{tab}" tab, so it is taken as empty.'))
TAB_TWICE = ProblemType(
    "tab-twice", N_('"{first}" and "{second}" could both be the "{tab}" tab. Remove or rename one.')
)
MISSING_COLUMN = ProblemType("missing-column", N_('There is no "{header}" column. Type its header again.'))
MISSING_LABEL = ProblemType(
    "missing-label", N_('There is no "{header}" cell. Type it again, with its value to its right.')
)
VALUE_MOVED = ProblemType(
    "value-moved", N_("Columns have been moved. The value of {header} must be just to its right.")
)
HEADER_TWICE = ProblemType("header-twice", N_('"{header}" appears twice. Remove or rename one.'))
MISSPELT = ProblemType(
    "misspelt-header", N_('"{typed}" is not read. If it means "{header}", type that. If not, call it Notes.')
)
SECOND_TABLE = ProblemType(
    "second-table", N_("A second table starts on this row. Put all the rows under one row of headers.")
)
HEADERS_AGAIN = warning("headers-again", N_("The headers come again on this row. The rows below it count too."))

OTHER_VERSION = ProblemType(
    "tab-twice", N_('"{copy}" is another version of "{tab}", and is not read. Delete one, and call the other "{tab}".')
)
RENAMED_TAB = ProblemType(
    "tab-not-read", N_('"{copy}" is filled in, and is not read under that name. Call it "{tab}".')
)
NOT_ASKED = ProblemType(
    "tab-not-asked",
    N_('"{copy}" is filled in, and this round has no "{tab}" tab. Delete it, or use the workbook of this round.'),
)
UNREAD_COLUMN = warning(
    "column-not-read", N_('The "{header}" column is not read. If it is your own, start its header with Notes.')
)
UNREAD_VALUE = warning("value-not-read", N_('"{value}" is outside the cells that are read. Move it or clear it.'))
OVERTYPED = warning(
    "value-not-read",
    N_('The latest workbook does not have "{value}" here, and this column is not read. Orders go in the yellow cells.'),
)
STRUCK = warning(
    "struck-through", N_('Cells that are struck through are taken as empty. This tab has {count}, from "{value}".')
)
PARTLY_STRUCK = ProblemType("partly-struck", N_("Part of {header} is struck through. Type the cell again."))
HIDDEN = warning("hidden-value", N_('"{value}" is hidden or filtered out. It counts, as does any other hidden cell.'))
MERGED_ONCE = warning("merged-cells", N_('"{value}" is in merged cells. It counts once, as this row\'s {header}.'))
MERGED_DOWN = warning("merged-cells", N_('"{value}" is in merged cells. It counts for each of their rows.'))
MERGED_ACROSS = ProblemType(
    "merged-across", N_('"{value}" is merged over {header}. Unmerge the cells, and fill in each.')
)
UNDER_A_MERGE = warning("under-a-merge", N_('"{value}" is hidden under a merged cell, and is not read.'))

ERROR_VALUE = ProblemType("error-value", N_("{header} holds the error {value}. Type a plain value."))
NOT_CALCULATED = ProblemType("not-calculated", N_("{header} holds a formula with no result. Type a plain value."))
NOT_WHOLE = ProblemType("not-whole", N_('{header} needs a whole number, not "{value}".'))
NOT_WHOLE_BECAUSE = ProblemType("not-whole", N_('{header} needs a whole number, not "{value}". {advice}'))
TWO_READINGS = ProblemType("two-readings", N_('"{value}" could be {first} or {second}. Type it as {advice}.'))
NOT_TEXT = ProblemType(
    "not-text", N_("{header} holds {value}, which is not text. Format the cell as text and type it again.")
)
NOT_A_DATE = ProblemType("not-a-date", N_('{header} needs a date, not "{value}". Type it like 2027-01-31 20:00.'))
REQUIRED = ProblemType("required", N_("{header} is empty. Fill it in."))
OUT_OF_RANGE = ProblemType("out-of-range", N_("{header} must be from {low} to {high}, not {value}."))
NEGATIVE = ProblemType("out-of-range", N_("{header} cannot be {value}. Type a whole number from {low} up."))
NOT_A_CHOICE = ProblemType("not-a-choice", N_('"{value}" is not one of {choices}. {hint}'))
NOT_THE_CHOICE = ProblemType(
    "not-a-choice", N_('"{value}" is not understood. Choose {choice}, or leave the cell blank.')
)
TOO_LONG = ProblemType("too-long", N_("{header} may have {most} characters. Shorten it."))
BAD_FORMAT = ProblemType("bad-format", N_('"{value}" is not a valid {header}. {help}'))

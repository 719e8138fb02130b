"""What can be wrong with a workbook's file."""

from league_xl.core.i18n import N_
from league_xl.core.problems import ProblemType

UNREADABLE = ProblemType(
    "unreadable-file",
    N_(
        "This is not a workbook that can be read. It may have a password, be cut off, or be a CSV, web page, PDF or "
        "Numbers file. Save it as an Excel workbook (.xlsx) with no password."
    ),
)
NO_FILE = ProblemType("no-file", N_("There is no such file or folder."))
CANNOT_OPEN = ProblemType("cannot-open", N_("This file cannot be opened ({reason}). Close the program that holds it."))
TOO_BIG = ProblemType(
    "file-too-big",
    N_("A workbook may be {limit} MB, or {unzipped} MB unzipped. Save it as .xlsx, without what has been added to it."),
)
TOO_MANY_PICTURES = ProblemType("file-too-big", N_("A workbook may be {limit} MB. Remove the pictures from this one."))
TAB_TOO_BIG = ProblemType(
    "file-too-big",
    N_("This tab has too many cells that are filled or formatted. Delete the rows and columns that you do not use."),
)
TOO_MANY_STYLES = ProblemType(
    "file-too-big", N_("This workbook has too many cell styles. Paste your values into the issued file.")
)
TOO_MUCH_TEXT = ProblemType("file-too-big", N_("This workbook holds too much text. Clear its very long cells."))
TOO_SLOW = ProblemType("file-too-slow", N_("This file could not be read within {limit} seconds. Save it as .xlsx."))
STRAY_VALUE = ProblemType(
    "stray-value", N_("Values must be within {rows} rows and {columns} columns. Clear this cell.")
)

NO_KNOWN_TAB = ProblemType(
    "no-known-tab",
    N_("This is not an order sheet, an office or a master of league-xl. It has no Start, League or Summary tab."),
)

"""What is read back from a master."""

from league_xl.core.i18n import N_
from league_xl.core.league_rules.house_rules import Gives
from league_xl.core.orders.tables import Column, Kind, Table
from league_xl.sheets.master import accounts


def _text(header: str, *, dispensable: bool = False) -> Column:
    return Column(header, Kind.TEXT, "", length=32_767, dispensable=dispensable)


def _whole(header: str, *, required: bool = False) -> Column:
    return Column(header, Kind.WHOLE, "", required, low=-(10**12), high=10**12)


GAME, ROUND, DICE_HASH = map(_text, (N_("Game"), N_("Round"), N_("Dice hash")))
DIGEST, BOOKS, SEAL_KEY, ENDED, EDITION = (
    _text(label, dispensable=True)
    for label in (N_("Ledger digest"), N_("Books"), N_("Seal key"), N_("Ended"), N_("Edition"))
)
ENTRIES = Column(N_("Ledger entries"), Kind.WHOLE, "", high=10**7, dispensable=True)
FACTS = Table(N_("Summary"), labels=(GAME, ROUND, DICE_HASH, DIGEST, ENTRIES, BOOKS, SEAL_KEY, ENDED, EDITION))
RULE, VALUE, EARLIER = map(_text, (N_("Rule"), N_("Value"), N_("Earlier values")))
SETTINGS = Table(N_("Rules"), (RULE, VALUE, EARLIER))
TABLE = _text(N_("Table"))
LEVEL = _whole(N_("Level"), required=True)
FIGURE = _whole(N_("Value"))
FIGURE_TABLES = Table(N_("Tables"), (TABLE, LEVEL, FIGURE, EARLIER))
FACT = _text(N_("Fact"))
AT_LEAST, AT_MOST, LAST_ROUND = map(_whole, (N_("At least"), N_("At most"), N_("Last round")))
GIVES = Column(N_("Gives"), Kind.CHOICE, "", required=True, choices=dict.fromkeys(map(str, Gives), ()))
GIFT = _whole(N_("Amount"), required=True)
FIRST_ROUND = _whole(N_("From round"), required=True)
HOUSE_RULES = Table(N_("House rules"), (FACT, AT_LEAST, AT_MOST, GIVES, GIFT, FIRST_ROUND, LAST_ROUND))
TEAM, VERB, SUBJECT = map(_text, (N_("Team"), N_("Ruling"), N_("Subject")))
RULINGS = Table(N_("Rulings"), (accounts.ROUND, TEAM, VERB, SUBJECT, VALUE))
ROUNDS = Table(N_("Calendar"), (accounts.ROUND,))

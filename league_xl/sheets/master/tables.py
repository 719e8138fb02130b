"""What is read back from a master."""

from league_xl.core.i18n import N_
from league_xl.core.orders.tables import Column, Kind, Table
from league_xl.sheets.master import accounts


def _text(header: str, *, dispensable: bool = False) -> Column:
    return Column(header, Kind.TEXT, "", length=32_767, dispensable=dispensable)


GAME, ROUND, DICE_HASH = map(_text, (N_("Game"), N_("Round"), N_("Dice hash")))
DIGEST, BOOKS, SEAL_KEY, ENDED, EDITION = (
    _text(label, dispensable=True)
    for label in (N_("Ledger digest"), N_("Books"), N_("Seal key"), N_("Ended"), N_("Edition"))
)
ENTRIES = Column(N_("Ledger entries"), Kind.WHOLE, "", high=10**7, dispensable=True)
FACTS = Table(N_("Summary"), labels=(GAME, ROUND, DICE_HASH, DIGEST, ENTRIES, BOOKS, SEAL_KEY, ENDED, EDITION))
RULE, VALUE, EARLIER = map(_text, (N_("Rule"), N_("Value"), N_("Earlier values")))
SETTINGS = Table(N_("Rules"), (RULE, VALUE, EARLIER))
TEAM, VERB, SUBJECT = map(_text, (N_("Team"), N_("Ruling"), N_("Subject")))
RULINGS = Table(N_("Rulings"), (accounts.ROUND, TEAM, VERB, SUBJECT, VALUE))
ROUNDS = Table(N_("Calendar"), (accounts.ROUND,))

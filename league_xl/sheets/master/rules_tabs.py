"""The master's Rules, Tables and House rules tabs: what holds, and what held in each earlier round."""

from collections.abc import Sequence
from dataclasses import replace

from league_xl.core.game import AnyGame
from league_xl.core.i18n import _
from league_xl.core.layout.listing import listing_page
from league_xl.core.layout.page import Content, Page, Role, Style
from league_xl.core.layout.publication import Listing, figures, text
from league_xl.core.league_rules.figure_tables import table_and_level
from league_xl.core.league_rules.house_rules import HouseRule
from league_xl.core.settings import Change, is_table_key
from league_xl.sheets.master import tables
from league_xl.sheets.master.season import Season


def rules_pages(game: AnyGame, season: Season, subject: str) -> list[Page]:
    """Only a league that has or had figures or rules of its own gets a tab for them."""
    pages = [listing_page(_settings(game, season), subject, narrow={1: 18, 4: 24})]
    for listing in (_figure_tables(game, season), _house_rules(game, season)):
        if listing.rows:
            pages.append(listing_page(listing, subject))
    return pages


def _settings(game: AnyGame, season: Season) -> Listing:
    rows = []
    for setting in game.settings:
        changes = [change for change in season.changes if change.key == setting.key]
        earlier = "; ".join(
            _("{value} before round {round}").format(value=setting.shown(c.before), round=c.round) for c in changes
        )
        value, since = season.context.settings[setting.key], changes[-1].round if changes else 0
        rows.append(
            (setting.key, setting.shown(value), since, _(setting.origin), earlier, _(setting.meaning), setting.rule)
        )
    columns = [
        (_("Rule"), Style.TEXT),
        (_("Value"), Style.CENTRED),
        (_("From round"), Style.NUMBER),
        (_("Origin"), Style.CENTRED),
        (_("Earlier values"), Style.LONG_TEXT),
        (_("Meaning"), Style.LONG_TEXT),
        (_("Rulebook"), Style.TEXT),
    ]
    note = _("The figures in force. Origin is that of the default; figures that this league has changed are in bold.")
    changed = frozenset(n for n, s in enumerate(game.settings) if season.context.settings[s.key] != s.default)
    return Listing(_("Rules"), note, columns, rows, changed, role=Role.FROM_OFFICE)


def _figure_tables(game: AnyGame, season: Season) -> Listing:
    settings = season.context.settings
    keys = {key for key in (*settings, *(change.key for change in season.changes)) if is_table_key(key)}
    rows: list[list[Content]] = []
    for table in game.figure_tables:
        levels = {table_and_level(key)[1]: key for key in keys if table_and_level(key)[0] == table.key}
        for level, key in sorted(levels.items()):
            changes = [change for change in season.changes if change.key == key]
            since = changes[-1].round if changes else 0
            rows.append(
                [table.key, level, settings.get(key), since, _earlier_figures(changes), _(table.meaning), table.rule]
            )
    columns = [
        *text(_(tables.TABLE.header)),
        *figures(_(tables.LEVEL.header), _(tables.FIGURE.header), _("From round")),
        (_(tables.EARLIER.header), Style.LONG_TEXT),
        (_("Meaning"), Style.LONG_TEXT),
        *text(_("Rulebook")),
    ]
    note = _("This league's own figures. A level with no row or no value follows the Rules tab.")
    return Listing(_(tables.FIGURE_TABLES.tab), note, columns, rows, role=Role.FROM_OFFICE)


def _earlier_figures(changes: Sequence[Change]) -> str:
    """The audit reads these back."""
    parts = []
    for change in changes:
        if isinstance(change.before, int):
            parts.append(_("{value} before round {round}").format(value=change.before, round=change.round))
        else:
            parts.append(_("none before round {round}").format(round=change.round))
    return "; ".join(parts)


def house_rules_of(season: Season) -> list[HouseRule]:
    """Those that hold or have held in some round. A finished season's master knows of no later change."""
    rules = [rule for rule in season.context.house_rules if rule.is_in_force(rule.since)]
    if not season.stage.over:
        return rules
    end = season.context.round
    return [replace(rule, until=None) if rule.is_in_force(end - 1) else rule for rule in rules if rule.since < end]


def _house_rules(game: AnyGame, season: Season) -> Listing:
    meanings = {fact.name: _(fact.meaning) for fact in game.facts}
    rules = sorted(house_rules_of(season), key=lambda rule: rule.until is not None)
    rows: list[list[Content]] = []
    for rule in rules:
        last_round = None if rule.until is None else rule.until - 1
        terms: list[Content] = [_(rule.fact), rule.at_least, rule.at_most, _(rule.gives), rule.amount]
        rows.append([rule.name, *terms, rule.since, last_round, meanings.get(rule.fact)])
    columns = [
        *text(_("Name"), _(tables.FACT.header)),
        *figures(_(tables.AT_LEAST.header), _(tables.AT_MOST.header)),
        *text(_(tables.GIVES.header)),
        (_(tables.GIFT.header), Style.THOUSANDS),
        *figures(_(tables.FIRST_ROUND.header), _(tables.LAST_ROUND.header)),
        (_("Meaning"), Style.LONG_TEXT),
    ]
    note = _("A team gets the amount each time that its fact is within the limits. The rules in force are in bold.")
    if game.money:
        note += " " + _("Cash is in {unit}.").format(unit=_(game.money.unit))
    in_force = frozenset(n for n, rule in enumerate(rules) if rule.until is None)
    short = {_("Meaning"): ""}
    return Listing(_(tables.HOUSE_RULES.tab), note, columns, rows, in_force, short=short, role=Role.FROM_OFFICE)

"""The changes of rules that the office has, and that the league has not yet taken."""

from collections.abc import Sequence
from dataclasses import dataclass

from league_xl.core.game import AnyGame
from league_xl.core.i18n import Message
from league_xl.core.league_rules.figure_tables import table_and_level
from league_xl.core.orders.tables import Tab
from league_xl.core.problems import Problem, Refusal, errors
from league_xl.core.round import Context
from league_xl.core.settings import Changes, is_table_key
from league_xl.office.config.house_rules import read_house_rules
from league_xl.office.config.office_file import read_office
from league_xl.office.config.rules_tab import changes_of, read_settings
from league_xl.office.config.tables_tab import with_changes
from league_xl.office.simulate.play_ahead import Variant
from league_xl.office.storage.folder import Folder
from league_xl.sheets.master.rule_changes import change_in_words, house_rule_changes
from league_xl.sheets.workbooks.office_book import RULES
from league_xl.sheets.workbooks.tables_tab import TABLES


@dataclass(frozen=True)
class Proposal:
    variant: Variant
    changes: list[Message]
    """In words. With none, the variant is the rules in force."""
    between_seasons: tuple[str, ...]
    """The keys of the changes that a season under way does not take."""


def read_proposal(folder: Folder, game: AnyGame, context: Context) -> Proposal:
    """From the Rules, Tables and House rules tabs. The rest of the office need not be sound."""
    office = read_office(folder, game)
    tabs = [office.sheet[RULES], office.sheet[TABLES], office.house_rules_tab]
    problems: list[Problem] = []
    if any(_is_faulty(tab, office.problems) for tab in tabs):
        problems += office.problems
    wanted = read_settings(game, office.sheet[RULES], context.settings, problems, office.sheet[TABLES])
    changes = changes_of(game, context.settings, wanted, context.round, under_way=False, problems=problems)
    house_rules = read_house_rules(office, context.house_rules, context.round, problems)
    if errors(problems):
        raise Refusal(*errors(problems))

    in_force = [rule for rule in context.house_rules if rule.is_in_force(context.round)]
    proposed = [rule for rule in house_rules if rule.is_in_force(context.round)]
    return Proposal(
        Variant(with_changes(context.settings, changes), house_rules),
        [*map(change_in_words, changes), *house_rule_changes(in_force, proposed, game.money)],
        tuple(change.key for change in changes if _when(game, change.key) is Changes.BETWEEN_SEASONS),
    )


def _is_faulty(tab: Tab, problems: Sequence[Problem]) -> bool:
    names = {place.tab for row in tab.rows for place in row.places.values()}
    return tab.broken or any(error.place.tab in names for error in errors(problems))


def _when(game: AnyGame, key: str) -> Changes:
    if is_table_key(key):
        return next(table.changes for table in game.figure_tables if table.key == table_and_level(key)[0])
    return next(setting.changes for setting in game.settings if setting.key == key)

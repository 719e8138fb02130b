"""The master's first tab: the league at a glance."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from league_xl.core.game import AnyGame
from league_xl.core.gazette.news import TeamSeason
from league_xl.core.i18n import _, listed, msg, nmsg
from league_xl.core.layout.listing import fitted_widths, put_listing
from league_xl.core.layout.page import Content, Page, Style
from league_xl.core.layout.publication import Listing
from league_xl.core.league_rules.figure_tables import table_and_level
from league_xl.core.league_rules.house_rules import HouseRule
from league_xl.core.rulings import Undo
from league_xl.core.settings import Change, Changes, is_table_key
from league_xl.sheets.master.rule_changes import change_in_words, house_rule_changes
from league_xl.sheets.master.rules_tabs import house_rules_of
from league_xl.sheets.master.ruling_lines import played_again, ruling_lines, seat_names
from league_xl.sheets.master.season import Season
from league_xl.sheets.master.setting_words import setting_names, table_names, value_in_words
from league_xl.sheets.master.tables import BOOKS, DICE_HASH, DIGEST, ENDED, ENTRIES, SEAL_KEY

Fact = tuple[str, Content]
_MOST_FIGURES = 3


def facts_of(game: AnyGame, season: Season) -> list[Fact]:
    return [
        (_("Game"), _(game.title)),
        *_progress(season),
        *season.publication.headlines,
        *_computers_teams(season),
        *_news(game, season),
        (_(DICE_HASH.header), season.dice_hash),
        *_accounts(season),
    ]


def _progress(season: Season) -> Iterator[Fact]:
    round_, title = season.context.round, season.stage.title
    yield _("Round"), _("None played yet") if season.last_round is None else season.last_round
    if season.stage.over:
        yield _(ENDED.header), str(title)
    else:
        yield _("Next"), _("Round {round}: {title}").format(round=round_, title=title)
    if deadline := season.context.deadlines.get(round_):
        yield _("Deadline"), deadline
        if season.zone:
            yield _("Time zone"), season.zone


def _computers_teams(season: Season) -> Iterator[Fact]:
    if names := season.context.computers_teams:
        yield _("Played by the computer"), listed(names)


def hashes_of(season: Season) -> list[tuple[str, str]]:
    hashes = [(_(DICE_HASH.header), season.dice_hash)]
    if season.accounts:
        hashes.append((_(DIGEST.header), season.accounts.digests[-1]))
    return hashes


def notices_of(
    game: AnyGame, season: Season, teams: Mapping[int, TeamSeason], *, with_next: bool = True
) -> list[tuple[str, str]]:
    """For the gazette: what the game master has decided for the last round and, `with_next`, for those to come."""
    rounds = _recent_rounds(season, with_next=with_next)
    notices = [(label, str(text)) for label, text in _rule_news(game, season, rounds)]
    notices += [(_("Ruling"), line) for line in ruling_lines(season, rounds, teams)]
    notices += _takeover_news(season, rounds)
    for undo in season.undos:
        if undo.round in rounds:
            notices.append(_undo_news(undo))
            if again := played_again(undo, seat_names(season)):
                notices.append((_("Round {round}").format(round=undo.round), again))
    return notices


def _recent_rounds(season: Season, *, with_next: bool) -> range:
    last = season.context.round - 1
    # After several undos, the rounds that were taken back go past the next one.
    return range(last, sys.maxsize if with_next else last + 1)


def _news(game: AnyGame, season: Season) -> Iterator[Fact]:
    rounds = _recent_rounds(season, with_next=True)
    yield from _rule_news(game, season, rounds)
    if recent := len(list(ruling_lines(season, rounds, {}))):
        yield _("Rulings"), str(nmsg("{n} new one, told in the gazette.", "{n} new ones, told in the gazette.", recent))
    yield from _takeover_news(season, rounds)
    yield from (_undo_news(undo) for undo in season.undos if undo.round in rounds)


def _takeover_news(season: Season, rounds: range) -> Iterator[tuple[str, str]]:
    for takeover in season.takeovers:
        if takeover.round not in rounds:
            continue
        if takeover.by_computer:
            text = _("From round {round}, the computer plays {team}.")
        else:
            text = _("From round {round}, the computer no longer plays {team}.")
        yield _("Change of coach"), text.format(round=takeover.round, team=season.context.teams[takeover.team].name)


def _undo_news(undo: Undo) -> tuple[str, str]:
    return _("Undo"), _("Round {round} was taken back: {reason}").format(round=undo.round, reason=undo.reason)


def _rule_news(game: AnyGame, season: Season, rounds: range) -> Iterator[Fact]:
    yield from _setting_news(game, [change for change in season.changes if change.round in rounds])
    for round_ in rounds[:2]:
        yield from _house_rule_news(game, house_rules_of(season), round_)


def _setting_news(game: AnyGame, changes: Sequence[Change]) -> Iterator[Fact]:
    """Many figures of one table, changed at once, share a line."""
    groups: dict[tuple[int, str], list[Change]] = {}
    for change in changes:
        key = table_and_level(change.key)[0] if is_table_key(change.key) else change.key
        groups.setdefault((change.round, key), []).append(change)

    waits = {setting.key for setting in game.settings if setting.changes is Changes.NEXT_SEASON}
    waits |= {table.key for table in game.figure_tables if table.changes is Changes.NEXT_SEASON}
    of_settings, of_tables = setting_names(game), table_names(game.figure_tables)
    for (round_, key), group in groups.items():
        when = _("From next season") if key in waits else _("From round {round}").format(round=round_)
        names = of_tables if is_table_key(group[0].key) else of_settings
        name = _('"{name}"').format(name=names.get(key, key))
        if len(group) > _MOST_FIGURES and is_table_key(group[0].key):
            clauses = [msg("several figures of {table} change: see the master's Tables tab", table=name)]
        else:
            clauses = [change_in_words(_with_worded_values(game, change), name) for change in group]
        for words in clauses:
            yield _("Rule change"), _("{when}, {change}.").format(when=when, change=words)


def _with_worded_values(game: AnyGame, change: Change) -> Change:
    for setting in game.settings:
        if setting.key == change.key:
            before, after = (value_in_words(setting, value) for value in (change.before, change.after))
            return replace(change, before=before, after=after)
    return change


def _house_rule_news(game: AnyGame, rules: Sequence[HouseRule], round_: int) -> Iterator[Fact]:
    stopped = [rule for rule in rules if rule.until == round_]
    begun = [rule for rule in rules if rule.since == round_]
    when = _("From round {round}").format(round=round_) if round_ else _("From the start")
    for words in house_rule_changes(stopped, begun, game.money):
        yield _("House rule"), _("{when}, {change}.").format(when=when, change=words)


def _accounts(season: Season) -> Iterator[Fact]:
    accounts, shows_ledger = season.accounts, season.publication.open_books
    if accounts is None:
        return
    yield _(DIGEST.header), accounts.digests[-1]
    if shows_ledger:
        yield _(ENTRIES.header), len(accounts.entries)
    books_are_closed = accounts.key != season.dice_hash
    if books_are_closed and shows_ledger:
        # This is the treasurer's copy.
        yield _(BOOKS.header), _("Closed. Do not publish this copy.")
        yield _(SEAL_KEY.header), accounts.key
    elif books_are_closed:
        yield _(BOOKS.header), _("Closed")


def _style(content: Content) -> Style:
    if isinstance(content, datetime):
        return Style.MOMENT
    return Style.FIGURE if isinstance(content, int) else Style.LONG_TEXT


def summary_page(lines: Sequence[Fact], latest: Listing, subject: str) -> Page:
    widths = fitted_widths(latest)
    widths[0] = max(widths[0], 25, *(len(label) + 3 for label, _content in lines))
    widths[-1] += max(0, 72 - sum(widths[1:]))
    page = Page(_("Summary"), widths)
    page.title(subject)
    for row, (label, content) in enumerate(lines, 2):
        page.labelled(row, label, content, _style(content))
    page.heights[1] = 6
    row = len(lines) + 2
    page.paragraph(row, _("The dice hash stays the same all season, which shows that the dice were never changed."))
    if latest.rows:
        page.put(row + 2, 0, latest.name, Style.LABEL, len(widths))
        put_listing(page, latest, row + 3)
    return page
